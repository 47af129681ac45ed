// The panes and tabs of a board too large for a phone. Its style sheet says when only the current pane shows.

import { all, byId, closest, placeAnywhere } from "../lib/dom.js";
import { revealHead } from "./viewport.js";

document.addEventListener("click", (event) => {
  const tab = closest(event.target, "[data-tab]");
  if (!tab) return;
  showPane(tab.dataset.tab ?? "");
  for (const pane of all("[data-pane][data-current]")) revealHead(pane);
});

/**
 * A pane whose tab is hidden is always in sight, so turning to it changes nothing.
 * @param {string} name
 */
export function showPane(name) {
  if (!all("[data-tab]").some((tab) => tab.dataset.tab === name && tab.offsetParent)) return;
  for (const pane of all("[data-pane]")) pane.toggleAttribute("data-current", pane.dataset.pane === name);
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
}

/**
 * Shows the pane of a new decision from its head, however far the last pane was scrolled.
 * @param {string} name
 */
export function turnToPane(name) {
  const [before] = all("[data-pane][data-current]");
  showPane(name);
  if (before && !before.hasAttribute("data-current")) byId("table").scrollTo({ top: 0 });
}

/** @param {string} id A target or a place. */
export function showPaneOf(id) {
  const pane = closest(placeAnywhere(id) ?? null, "[data-pane]");
  if (pane) showPane(pane.dataset.pane ?? "");
}

/** Flags the tabs behind which there is something to choose. */
export function markTabs() {
  for (const tab of all("[data-tab]")) {
    tab.toggleAttribute("data-choices", all(`[data-pane="${tab.dataset.tab}"] [data-legal]`).length > 0);
  }
}
