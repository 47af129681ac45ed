// The panel that tells a returning player what has happened since their last move.

/** @import {Update} from "../lib/types.js" */
import { reveal } from "../board/viewport.js";
import { all, byId, closest, place } from "../lib/dom.js";

const panel = byId("recap");
// Whether the log may hold something that the player hasn't watched happen.
let wasAway = true;

/** @param {Update} update */
export function recap(update) {
  const lines = update.since === null || update.over ? [] : all("#log li").slice(update.since);
  if (!lines.length) panel.hidden = true;
  else if (wasAway) {
    byId("recap-lines").replaceChildren(...lines.map((line) => line.cloneNode(true)));
    panel.hidden = false;
  }
  wasAway = document.hidden;
}

/** The places on the board that the recap speaks of, while it is open. */
export function recapped() {
  const lines = panel.hidden ? [] : all("#recap-lines li");
  const ids = lines.flatMap((line) => /** @type {string[]} */ (JSON.parse(line.dataset.places ?? "[]")));
  return [...new Set(ids)].flatMap((id) => place(id) ?? []);
}

export function forgetRecap() {
  panel.hidden = true;
  byId("recap-lines").replaceChildren();
}

function close() {
  panel.hidden = true;
  // The head of the board may have been scrolled away to make room.
  byId("table").scrollTo({ top: 0 });
  reveal(all("[data-legal]"));
}

document.addEventListener("visibilitychange", () => (wasAway = document.hidden));
document.addEventListener("pointerdown", (event) => {
  if (!closest(event.target, "#recap")) panel.hidden = true;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !panel.hidden) close();
});
byId("recap-close").addEventListener("click", close);
