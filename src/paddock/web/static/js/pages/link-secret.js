// A link's key follows its "#", which browsers send to nobody. This hands it to the page's form.

const field = /** @type {HTMLInputElement} */ (document.getElementById("key"));

field.value = location.hash.slice(1);
if (field.form?.hasAttribute("data-automatic")) {
  history.replaceState(null, "", location.pathname);
  field.form.submit();
}

export {};
