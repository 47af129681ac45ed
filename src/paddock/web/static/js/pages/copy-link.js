// The buttons that copy a link.

import { all } from "../lib/dom.js";

for (const button of all("[data-copy]")) {
  const link = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  link.addEventListener("focus", () => link.select());
  button.addEventListener("click", () => {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    // The newer clipboard API does not exist over plain HTTP.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
}
