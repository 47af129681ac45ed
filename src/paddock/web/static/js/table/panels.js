// Opens and closes the log, and closes Options.

import { all, byId, closest } from "../lib/dom.js";

const menu = /** @type {HTMLDetailsElement} */ (byId("menu"));
// There is none if the game has the log on its board.
const logToggles = all("#log-toggle");

/** @param {boolean} isOpen */
function showLog(isOpen) {
  document.body.toggleAttribute("data-log", isOpen);
  for (const toggle of logToggles) toggle.setAttribute("aria-expanded", String(isOpen));
}

for (const toggle of logToggles) {
  toggle.addEventListener("click", () => {
    if (!byId("rulebook").hidden) byId("rulebook-close").click();
    byId("recap").hidden = true;
    showLog(!document.body.hasAttribute("data-log"));
  });
}
byId("rules-link").addEventListener("click", () => showLog(false));
document.addEventListener("pointerdown", (event) => {
  if (!closest(event.target, "header")) menu.open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  showLog(false);
  if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu.open = false;
});
