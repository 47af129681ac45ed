// What the tests ask of a table in Firefox and WebKit.

function shown(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
}

// WebKit's driver has no log to read.
window.errors = [];
addEventListener("error", (event) => window.errors.push(event.message));
addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => window.errors.push(event.violatedDirective));

/** The ways on, by kind: the main button alone if there is one. There is none while the buttons ignore a double press. */
window.waysOn = () => {
  if (shown("#buttons .busy").length) return [];
  const buttons = shown("#buttons button[aria-disabled=false]").filter((button) => !/^(Undo|Restart)/.test(button.innerText));
  const main = buttons.filter((button) => button.matches(".primary"));
  if (main.length) return [main];
  const targets = shown("[data-legal]");
  const onBoard = targets.length ? targets : shown("[data-tab][data-choices]");
  return [buttons, onBoard].filter((ways) => ways.length);
};

/**
 * The regions that have no height though their content and styles give them one.
 * A browser may keep a style that no longer applies, with no error, until the board is put in afresh.
 */
window.flatRegions = () => {
  const table = document.getElementById("table");
  const withHeight = () => [...table.querySelectorAll("[data-region]")].filter((region) => region.getBoundingClientRect().height);
  const before = withHeight();
  table.replaceChildren(...table.childNodes);
  return withHeight().filter((region) => !before.includes(region)).map((region) => region.dataset.region);
};
