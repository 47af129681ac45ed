// Shows a suggested move on the board.

import { all, clearClass, make, piece, place } from "./dom.js";
import { showPaneOf } from "./panes.js";
import { reveal } from "./viewport.js";

/**
 * @param {string[]} targets
 * @param {string} label
 */
export function mark(targets, label, ghost = "", bringIntoView = false) {
  for (const id of targets) {
    place(id)?.classList.add("hinted");
    if (ghost) place(id)?.append(make("span", "ghost landed suggested", piece(ghost)));
  }
  if (!targets.length) return;
  place(targets[0])?.append(make("span", "hint-number", label));
  if (!bringIntoView) return;
  showPaneOf(targets[0]);
  reveal(targets.flatMap((id) => place(id) ?? []));
}

export function clearMarks() {
  for (const shown of all(".suggested, .hint-number")) shown.remove();
  clearClass("hinted");
}
