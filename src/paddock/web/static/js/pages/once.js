// Someone who comes Back to a form and sends it again wants another table, and not the last one.

addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const field of document.getElementsByName("once")) field.setAttribute("value", crypto.getRandomValues(new Uint32Array(4)).join(""));
});
