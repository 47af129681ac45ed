// The frame around the board: how much of the board the bar and the sheets cover.

import { all, byId, closest } from "../lib/dom.js";
import { makeNamesBreakable } from "../lib/long-words.js";

const table = byId("table");
const bar = byId("bar");
const overlays = all("#bar, .sheet-of-frame");
const watcher = new ResizeObserver(measure);
// How much longer the board is than its content.
let slack = 0;
// A scrolled board would slide if it grew shorter, so it doesn't between a touch and the next decision.
let isHeld = false;

makeNamesBreakable(document);
for (const element of [table, ...overlays]) watcher.observe(element, { box: "border-box" });
document.addEventListener("pointerdown", (event) => (isHeld = Boolean(closest(event.target, "#table"))), true);
addEventListener("resize", () => settleFrame(true));

/** Lengthens the board by what covers its foot, so that all of it can be scrolled into sight, and returns the height covered. */
export function measure() {
  const board = table.getBoundingClientRect();
  const boxes = overlays.map((element) => element.getBoundingClientRect());
  const tops = boxes.filter((box) => box.height && box.left < board.right - 1 && box.top > board.top + 1).map((box) => box.top);
  const covered = Math.floor(board.bottom - Math.min(board.bottom, ...tops));
  slack = isHeld && table.scrollTop > 0 ? Math.max(slack, covered) : covered;
  // A custom property would be inherited, and so have the whole board styled again.
  table.style.scrollPaddingBottom = `${covered}px`;
  byId("slack").style.height = `${slack}px`;
  return covered;
}

/**
 * Once the bar is filled, notes whether it has room for an aside.
 * @param {boolean} isNew Whether the decision is a new one.
 */
export function settleFrame(isNew) {
  if (isNew) isHeld = false;
  bar.removeAttribute("data-crowded");
  const least = parseFloat(getComputedStyle(bar).minHeight);
  bar.toggleAttribute("data-crowded", bar.offsetHeight > least + 1);
  measure();
}

/**
 * Moves the bar's tip to the top of the window if it would cover what it speaks of, which must stay under the finger.
 * @param {HTMLElement} element
 */
export function keepClear(element) {
  const [box, cover] = [element.getBoundingClientRect(), bar.getBoundingClientRect()];
  const isBelow = cover.left < table.getBoundingClientRect().right - 1;
  bar.toggleAttribute("data-lifted", isBelow && box.bottom > cover.top);
}
