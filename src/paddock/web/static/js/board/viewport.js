// Keeps what the player must act on in sight, and zooms a board whose squares are small.

import { all, byId, closest } from "../lib/dom.js";
import { measure } from "../table/frame.js";
import { canMove } from "./motion.js";

const MARGIN = 6;

document.addEventListener("click", (event) => {
  const toggle = closest(event.target, "[data-zoom]");
  if (!toggle) return;
  toggle.setAttribute("aria-pressed", String(document.body.toggleAttribute("data-zoomed")));
  (all(".armed")[0] ?? all("[data-good]")[0])?.scrollIntoView({ block: "nearest", inline: "center" });
});

// A phone that is turned has its bar in another place.
addEventListener("resize", () => reveal(all(".hinted, .spoken-of, .beacon")));

/**
 * Scrolls no further than it takes to show all of these. If they can't all be shown, any one will do.
 * @param {HTMLElement[]} elements
 */
export function reveal(elements) {
  const boxes = elements.filter((element) => element.offsetParent).map((element) => element.getBoundingClientRect());
  if (!boxes.length) return;
  const table = byId("table");
  const board = table.getBoundingClientRect();
  const from = board.top + (parseFloat(getComputedStyle(table).scrollPaddingTop) || 0);
  const to = board.bottom - measure();
  const above = Math.min(...boxes.map((box) => box.top)) - from;
  const below = Math.max(...boxes.map((box) => box.bottom)) - to;
  const areTooFarApart = below > above;
  if (areTooFarApart && boxes.some((box) => box.top >= from && box.bottom <= to)) return;
  let top = 0;
  if (areTooFarApart) top = above - MARGIN;
  else if (above < 0) top = Math.max(above - MARGIN, below);
  else if (below > 0) top = Math.min(below + MARGIN, above);
  if (top) table.scrollBy({ top, behavior: canMove() ? "smooth" : "auto" });
}
