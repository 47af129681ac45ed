// Keeps what the player must act on in sight, and zooms a board whose squares are small.

import { all, byId, closest } from "../lib/dom.js";
import { canMove } from "./motion.js";

const MARGIN = 6;

document.addEventListener("click", (event) => {
  const toggle = closest(event.target, "[data-zoom]");
  if (!toggle) return;
  toggle.setAttribute("aria-pressed", String(document.body.toggleAttribute("data-zoomed")));
  (all(".armed")[0] ?? all("[data-good]")[0])?.scrollIntoView({ block: "nearest", inline: "center" });
});

/**
 * Scrolls no further than it takes to show all of these. If they can't all be shown, any one will do.
 * @param {HTMLElement[]} elements
 */
export function reveal(elements) {
  const boxes = elements.filter((element) => element.offsetParent).map((element) => element.getBoundingClientRect());
  if (!boxes.length) return;
  const bar = byId("bar").getBoundingClientRect();
  const clearOfBar = bar.top > innerHeight / 2 ? [0, bar.top] : [bar.bottom, innerHeight];
  const [from, to] = bar.left > 0 ? [0, innerHeight] : clearOfBar;
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const above = Math.min(...boxes.map((box) => box.top)) - from - covered;
  const below = Math.max(...boxes.map((box) => box.bottom)) - to;
  if (below > above && boxes.some((box) => box.top >= from && box.bottom <= to)) return;
  const top = above < 0 || below > above ? above - MARGIN : below > 0 ? Math.min(below + MARGIN, above) : 0;
  if (top) scrollBy({ top, behavior: canMove() ? "smooth" : "auto" });
}
