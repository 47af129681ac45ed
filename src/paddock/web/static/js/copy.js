// The button that copies an invitation's link.

const link = document.getElementById("link");
const button = document.getElementById("copy");

if (link instanceof HTMLInputElement && button) {
  link.addEventListener("focus", () => link.select());
  button.addEventListener("click", () => {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    // The newer clipboard API does not exist over plain HTTP.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
}
