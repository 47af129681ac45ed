// Measures what the style sheet needs in order to fit the rules between the bar and the board.

import { byId } from "../lib/dom.js";

const [bar, table, panel] = ["bar", "table", "rulebook"].map(byId);
const watcher = new ResizeObserver(() => requestAnimationFrame(measure));

for (const kind of ["scroll", "resize"]) addEventListener(kind, measure, { passive: true });

/** @param {boolean} isOpen */
export function layOutRules(isOpen) {
  document.body.toggleAttribute("data-rulebook", isOpen);
  watcher.disconnect();
  if (isOpen) for (const element of [bar, table]) watcher.observe(element);
  measure();
}

function measure() {
  if (panel.hidden) return;
  const { top, bottom } = bar.getBoundingClientRect();
  panel.style.setProperty("--bar-top", `${top}px`);
  panel.style.setProperty("--bar-bottom", `${bottom}px`);
  // A board that needs more width than is left is shrunk to fit.
  table.style.setProperty("--shrink", String(Math.min(1, panel.offsetLeft / table.offsetWidth) || 1));
  table.style.setProperty("--tall", `${table.offsetHeight}px`);
}
