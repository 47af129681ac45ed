// The frame around the board: opening the log, and how much of the board the bar and the sheets cover.

import { all, byId } from "../lib/dom.js";

const table = byId("table");
const overlays = all("#bar, .sheet-of-frame");
const watcher = new ResizeObserver(measure);

for (const element of [table, ...overlays]) watcher.observe(element, { box: "border-box" });
for (const toggle of all("#log-toggle")) {
  toggle.addEventListener("click", () => toggle.setAttribute("aria-expanded", String(document.body.toggleAttribute("data-log"))));
}

/** Lengthens the board by what covers its foot, so that all of it can be scrolled into sight, and returns that height. */
export function measure() {
  const board = table.getBoundingClientRect();
  const boxes = overlays.map((element) => element.getBoundingClientRect());
  const tops = boxes.filter((box) => box.height && box.left < board.right - 1 && box.top > board.top).map((box) => box.top);
  const covered = Math.floor(board.bottom - Math.min(board.bottom, ...tops));
  table.style.setProperty("--covered", `${covered}px`);
  return covered;
}
