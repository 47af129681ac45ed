// Follows one pointer across the grid, and reports every square on its way.

import { closest } from "../lib/dom.js";

const STEP_PX = 4;

/**
 * @typedef {object} StrokeListener
 * @property {(square: string) => void} begin
 * @property {(square: string) => void} enter
 * @property {(byTouch: boolean) => void} end
 * @property {() => void} cancel The browser took the pointer for a scroll or a pinch.
 */

/**
 * @param {HTMLElement} table
 * @param {StrokeListener} listener
 */
export function watchStrokes(table, listener) {
  /** @type {{id: number, x: number, y: number, square: string} | null} */
  let last = null;

  function cancel() {
    if (last) listener.cancel();
    last = null;
  }

  table.addEventListener("pointerdown", (event) => {
    const square = closest(event.target, "[data-at]")?.dataset.target;
    cancel();
    if (!square || !event.isPrimary || event.button) return;
    last = { id: event.pointerId, x: event.clientX, y: event.clientY, square };
    listener.begin(square);
  });
  document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (last?.id !== pointerId) return;
    // A quick hand passes several squares between two events.
    const steps = Math.ceil(Math.hypot(x - last.x, y - last.y) / STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const under = document.elementFromPoint(last.x + ((x - last.x) * step) / steps, last.y + ((y - last.y) * step) / steps);
      const square = closest(under, "[data-at]")?.dataset.target;
      if (square && square !== last.square) listener.enter((last.square = square));
    }
    Object.assign(last, { x, y });
  });
  document.addEventListener("pointerup", (event) => {
    if (last?.id !== event.pointerId) return;
    last = null;
    listener.end(event.pointerType === "touch");
  });
  document.addEventListener("pointercancel", cancel);
}
