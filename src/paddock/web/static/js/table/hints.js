// The Hint button, and the moves that it brings: listed, and marked on the board.

/** @import {Hint, Update} from "../lib/types.js" */
import { showPaneOf } from "../board/panes.js";
import { clearMarks, mark, outline, preview, taken } from "../board/suggested-move.js";
import { reveal } from "../board/viewport.js";
import { all, byId, closest, make } from "../lib/dom.js";
import { breakable } from "../lib/long-words.js";
import { inspect } from "./bar.js";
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
  button.setAttribute("aria-expanded", "false");
}

/**
 * Previews one hint on the board. The others are only outlined, since their pieces might lie on top of each other.
 * @param {number} chosen
 */
function markHints(chosen, turnsToIt = true) {
  clearMarks();
  if (turnsToIt) showPaneOf(hints[chosen].targets[0] ?? "");
  for (const [index, hint] of hints.entries()) {
    outline(hint, String(index + 1));
    const key = all("#buttons button").find((element) => element.firstChild?.textContent === hint.button);
    if (key) mark(key, String(index + 1));
  }
  preview(hints[chosen]);
  if (!turnsToIt) return;
  // All of them if there is room, and the chosen one in any case.
  reveal(all("#table .hinted"));
  reveal(taken(hints[chosen]));
}

/**
 * @param {Hint} hint
 * @param {number} index
 */
function entry(hint, index) {
  const go = make("button", "button", "Play it");
  go.setAttribute("aria-label", `Play it: ${hint.label}`);
  go.setAttribute("aria-description", spoken(hint));
  go.addEventListener("click", () => play(hint.actions));
  const label = make("b", "", ...breakable(`${hint.label}.`));
  const reason = make("span", "reason", ...breakable(` ${hint.reason}`));
  const why = make("span", "cause", ...breakable(` ${hint.why}`));
  const standing = hint.standing && make("span", "standing", ...breakable(` ${hint.standing}`), why);
  const item = make("li", "", make("i", "", String(index + 1)), make("p", "", label, reason, standing), go);
  for (const kind of ["pointerenter", "focusin"]) item.addEventListener(kind, () => hints.length && markHints(index));
  // A small screen has room to say why only one hint stands where it does: the one last tapped.
  item.classList.toggle("explained", index === 0);
  item.addEventListener("click", () => {
    for (const other of list.children) other.classList.toggle("explained", other === item);
    if (hints.length) markHints(index);
  });
  return item;
}

/** @param {Hint} hint */
function spoken({ reason, standing, why }) {
  return [reason, standing, why].filter(Boolean).join(" ");
}

/**
 * On a small screen the list makes way for a preview, and its marks stay on the board.
 * @param {boolean} isFolded
 */
function fold(isFolded) {
  panel.classList.toggle("folded", isFolded);
  button.setAttribute("aria-expanded", String(panel.offsetParent !== null));
}

/** Brings the list back, in place of whatever the last tap said. */
function unfold() {
  inspect();
  fold(false);
}

listen((message) => {
  if (message.type === "refused") button.removeAttribute("aria-busy");
  if (message.type !== "hints" || message.decision !== decision) return;
  button.removeAttribute("aria-busy");
  hints = message.hints;
  list.replaceChildren(...hints.map(entry));
  panel.hidden = false;
  fold(false);
  markHints(0);
  if (button.matches(":focus-visible")) list.querySelector("button")?.focus();
  else announce(`Hint: ${hints[0].label}. ${spoken(hints[0])}`);
}, closeHints);

byId("table").addEventListener("click", (event) => closest(event.target, "[data-target], [data-tip]") && !panel.hidden && fold(true));
byId("hints-close").addEventListener("click", closeHints);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeHints());
button.addEventListener("click", () => {
  // A button that sends a move may go, and leave this one under the finger as it lifts.
  if (document.body.dataset.mood === "sent") return;
  if (panel.offsetParent) closeHints();
  else if (!panel.hidden) unfold();
  else if (!button.hasAttribute("aria-busy") && send({ type: "hint", decision })) button.setAttribute("aria-busy", "true");
});
