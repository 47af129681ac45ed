// The Hint button, and the moves that it brings: listed, and marked on the board.

/** @import {Hint, Update} from "../lib/types.js" */
import { bringIntoView, clearMarks, outline, preview } from "../board/suggested-move.js";
import { byId, make } from "../lib/dom.js";
import { announce } from "./log.js";
import { listen, send } from "./table-socket.js";

const button = byId("hint");
const panel = byId("hints");
const list = byId("hint-list");
let decision = "";
/** @type {Hint[]} */
let hints = [];
/** @type {(actions: string[]) => void} */
let play = () => {};

/**
 * @param {Update} update
 * @param {(actions: string[]) => void} move
 */
export function offerHints({ turn, has_hints }, move) {
  play = move;
  button.hidden = !turn || turn.confirming || !has_hints;
  if (turn?.decision !== decision) closeHints();
  else if (hints.length) markHints(0, false);
  decision = turn?.decision ?? "";
}

export function closeHints() {
  if (hints.length) clearMarks();
  hints = [];
  list.replaceChildren();
  panel.hidden = true;
  button.removeAttribute("aria-busy");
}

/**
 * Previews one hint on the board. The others are only outlined, since their pieces might lie on top of each other.
 * @param {number} chosen
 */
function markHints(chosen, turnsToIt = true) {
  clearMarks();
  if (turnsToIt) bringIntoView(hints[chosen]);
  hints.forEach((hint, index) => outline(hint, String(index + 1)));
  preview(hints[chosen]);
}

/**
 * @param {Hint} hint
 * @param {number} index
 */
function entry(hint, index) {
  const go = make("button", "button", "Play it");
  go.setAttribute("aria-label", `Play it: ${hint.label}`);
  go.setAttribute("aria-description", hint.reason);
  go.addEventListener("click", () => play(hint.actions));
  const item = make("li", "", make("i", "", String(index + 1)), make("p", "", make("b", "", `${hint.label}.`), ` ${hint.reason}`), go);
  for (const kind of ["pointerenter", "focusin"]) item.addEventListener(kind, () => hints.length && markHints(index));
  return item;
}

listen((message) => {
  if (message.type === "refused") button.removeAttribute("aria-busy");
  if (message.type !== "hints" || message.decision !== decision) return;
  button.removeAttribute("aria-busy");
  hints = message.hints;
  list.replaceChildren(...hints.map(entry));
  panel.hidden = false;
  markHints(0);
  if (button.matches(":focus-visible")) list.querySelector("button")?.focus();
  else announce(`Hint: ${hints[0].label}. ${hints[0].reason}`);
}, closeHints);

// On a phone the list is swiped sideways.
list.addEventListener("scrollend", () => hints.length && markHints(Math.round((list.scrollLeft / list.scrollWidth) * hints.length)));
byId("hints-close").addEventListener("click", closeHints);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeHints());
button.addEventListener("click", () => {
  if (!panel.hidden) closeHints();
  else if (!button.hasAttribute("aria-busy") && send({ type: "hint", decision })) button.setAttribute("aria-busy", "true");
});
