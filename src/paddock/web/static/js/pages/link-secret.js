// Copies a private link's secret into the page's form. It follows the "#", which browsers send to nobody.

const field = /** @type {HTMLInputElement} */ (document.getElementById("key"));

field.value = location.hash.slice(1);
if (field.form?.hasAttribute("data-automatic")) {
  history.replaceState(null, "", location.pathname);
  field.form.submit();
}

export {};
