// Shows a suggested move on the board.

/** @import {Suggestion} from "../lib/types.js" */
import { all, clearClass, make, piece, place, placeAnywhere } from "../lib/dom.js";
import { showPaneOf } from "./panes.js";
import { ghost } from "./stamp.js";
import { reveal } from "./viewport.js";

/**
 * Outlines all that the move would take up, and labels it.
 * @param {Suggestion} move
 * @param {string} label
 */
export function outline(move, label) {
  for (const element of taken(move)) element.classList.add("hinted");
  const first = place(move.targets[0] ?? "");
  if (first) mark(first, label);
}

/**
 * Outlines and labels one element. Moves that start on it share a label.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function mark(element, label) {
  element.classList.add("hinted");
  const earlier = element.querySelector(":scope > .hint-number");
  if (earlier) return earlier.append(` ${label}`);
  const number = make("span", "hint-number", label);
  number.setAttribute("aria-hidden", "true");
  element.append(number);
}

/** @param {Suggestion} move */
export function preview(move) {
  if (!move.piece) return;
  for (const id of move.targets) {
    const shown = move.covers.length ? ghost(move, [0, 0]) : make("span", "ghost", piece(move.piece));
    shown.classList.add("landed", "suggested");
    place(id)?.append(shown);
  }
}

/** @param {Suggestion} move */
export function bringIntoView(move) {
  if (move.targets.length) showPaneOf(move.targets[0]);
  reveal(taken(move));
}

export function clearMarks() {
  for (const shown of all(".suggested, .hint-number")) shown.remove();
  clearClass("hinted");
  clearClass("misplayed");
}

/** @param {Suggestion} move */
export function taken({ targets, covers }) {
  const elements = targets.flatMap((id) => placeAnywhere(id) ?? []);
  if (!covers.length || !elements.length) return elements;
  const [x, y] = (elements[0].dataset.at ?? "").split(" ").map(Number);
  return covers.flatMap(([dx, dy]) => all(`[data-at="${x + dx} ${y + dy}"]`));
}
