// Painting on the editor's grids: by click, by drag, or with the arrow keys and Space.

import { ARROWS, all, closest } from "../lib/dom.js";

/**
 * @param {HTMLElement} within
 * @param {(grid: HTMLElement, brush: string, squares: string[]) => void} paint
 */
export function paintGrids(within, paint) {
  /** @type {HTMLElement[]} */
  let stroke = [];

  /** @param {EventTarget | null} target */
  const cellAt = (target) => closest(target, "[data-square]:enabled");
  /** @param {HTMLElement} cell */
  const gridOf = (cell) => /** @type {HTMLElement} */ (closest(cell, "[data-grid]"));

  /** @param {HTMLElement | null} cell */
  function touch(cell) {
    if (!cell || stroke.includes(cell) || (stroke.length && gridOf(cell) !== gridOf(stroke[0]))) return;
    stroke.push(cell);
    cell.classList.add("wet");
  }

  function lift() {
    if (!stroke.length) return;
    const grid = gridOf(stroke[0]);
    const brush = /** @type {HTMLInputElement} */ (all(`[name="${grid.dataset.grid}"]:checked`, within)[0]);
    paint(grid, brush.value, stroke.map((cell) => cell.dataset.square ?? ""));
    stroke = [];
  }

  within.addEventListener("pointerdown", (event) => touch(event.button ? null : cellAt(event.target)));
  within.addEventListener("pointermove", (event) => {
    if (!stroke.length) return;
    // A quick hand passes over squares between two events.
    for (let back = 1; back >= 0; back -= 0.125) {
      const [x, y] = [event.clientX - back * (event.movementX || 0), event.clientY - back * (event.movementY || 0)];
      touch(cellAt(document.elementFromPoint(x, y)));
    }
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  within.addEventListener("click", (event) => {
    if (event.detail) return;
    touch(cellAt(event.target));
    lift();
  });
  within.addEventListener("keydown", (event) => {
    const [cell, step] = [cellAt(event.target), ARROWS[event.key]];
    if (!cell || !step) return;
    event.preventDefault();
    const [x, y] = (cell.dataset.square ?? "").split(",").map(Number);
    all(`[data-square="${x + step[0]},${y + step[1]}"]`, gridOf(cell))[0]?.focus();
  });
}
