// Keeps what the player must act on in sight, and zooms a board whose squares are small.

import { all, byId, closest } from "../lib/dom.js";
import { measure } from "../table/frame.js";
import { canMove } from "./motion.js";

export const MARGIN = 6;

document.addEventListener("click", (event) => {
  const toggle = closest(event.target, "[data-zoom]");
  if (!toggle) return;
  toggle.setAttribute("aria-pressed", String(document.body.toggleAttribute("data-zoomed")));
  (all(".armed")[0] ?? all("[data-good]")[0])?.scrollIntoView({ block: "nearest", inline: "center" });
});

// A phone that is turned has its bar in another place.
addEventListener("resize", () => reveal(all("#table .hinted, .spoken-of, .beacon")));

/**
 * Scrolls no further than it takes to show all of these. If they can't all be shown, any one will do.
 * @param {HTMLElement[]} elements
 */
export function reveal(elements) {
  const shown = elements.filter((element) => element.offsetParent);
  if (!shown.length) return;
  const behavior = canMove() ? "smooth" : "auto";
  const table = byId("table");
  const top = distanceDown(shown);
  const panner = pannerOf(shown[0]);
  const left = panner ? distanceAcross(shown, panner) : 0;
  // A second smooth scroll of one element would stop the first.
  if (panner === table && left) return table.scrollBy({ top, left, behavior });
  if (left) panner?.scrollBy({ left, behavior });
  if (top) table.scrollBy({ top, behavior });
}

/**
 * Brings a pane into sight, unless it begins in the upper half of what can be seen.
 * @param {HTMLElement} pane
 */
export function revealHead(pane) {
  const { from, to } = sight();
  const { top } = pane.getBoundingClientRect();
  if (top < from - MARGIN || top > (from + to) / 2) reveal([pane]);
}

/** The heights between which nothing covers the board. */
export function sight() {
  const table = byId("table");
  const board = table.getBoundingClientRect();
  return { from: board.top + (parseFloat(getComputedStyle(table).scrollPaddingTop) || 0), to: board.bottom - measure() };
}

/** @param {HTMLElement[]} elements */
function distanceDown(elements) {
  const { from, to } = sight();
  const spans = elements.map((element) => element.getBoundingClientRect()).map((box) => ({ start: box.top, end: box.bottom }));
  return distance(spans, from, to);
}

/**
 * A pane's right scroll margin is the width of whatever stays in sight over it.
 * @param {HTMLElement[]} elements
 * @param {HTMLElement} panner
 */
function distanceAcross(elements, panner) {
  const frame = panner.getBoundingClientRect();
  const pane = closest(elements[0], "[data-pane]") ?? panner;
  const covered = parseFloat(getComputedStyle(pane).scrollMarginRight) || 0;
  const boxes = elements.filter((element) => pane.contains(element)).map((element) => element.getBoundingClientRect());
  const spans = boxes.map((box) => ({ start: box.left, end: box.right }));
  return distance(spans, frame.left, frame.right - covered);
}

/**
 * How far to scroll along one axis, for these spans to lie between `from` and `to`.
 * @param {{start: number, end: number}[]} spans
 * @param {number} from
 * @param {number} to
 */
function distance(spans, from, to) {
  const before = Math.min(...spans.map((span) => span.start)) - from;
  const beyond = Math.max(...spans.map((span) => span.end)) - to;
  const areTooFarApart = beyond > before;
  if (areTooFarApart) return spans.some((span) => span.start >= from && span.end <= to) ? 0 : before - MARGIN;
  if (before < 0) return Math.max(before - MARGIN, beyond);
  return beyond > 0 ? Math.min(beyond + MARGIN, before) : 0;
}

/**
 * What scrolls an element sideways, as a magnified board does.
 * @param {HTMLElement} element
 * @returns {HTMLElement | null}
 */
function pannerOf(element) {
  const holder = element.parentElement;
  if (!holder) return null;
  const pans = getComputedStyle(holder).overflowX === "auto" && holder.scrollWidth > holder.clientWidth;
  return pans ? holder : pannerOf(holder);
}
