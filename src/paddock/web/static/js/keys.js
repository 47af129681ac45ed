// The keyboard. Each `data-arrows` group is one tab stop, within which the arrows go by the layout.

import { press } from "./bar.js";
import { all, closest } from "./dom.js";

const STOPS = "[data-target], [data-tip]";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let usingKeys = false;

document.addEventListener("pointerdown", () => (usingKeys = false));
document.addEventListener("focusin", (event) => {
  const group = closest(event.target, "[data-arrows]");
  if (group && closest(event.target, STOPS)) setTabStop(group, /** @type {HTMLElement} */ (event.target));
});
document.addEventListener("keydown", (event) => {
  usingKeys = true;
  if (!isShortcut(event)) return;
  const stop = closest(event.target, STOPS);
  if (event.key in ARROWS) {
    const next = stop ? neighbour(stop, ARROWS[event.key]) : event.target === document.body && firstLegal();
    if (!stop && !next) return;
    if (next) next.focus();
    event.preventDefault();
  } else if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();
  } else if (event.key !== "Enter" || !closest(event.target, "a, summary, .button, .swatch, [data-legal]")) {
    if (press(event.key)) event.preventDefault();
  }
});

/** @param {KeyboardEvent} event */
export function isShortcut(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || closest(event.target, "input, select, textarea"));
}

/**
 * After an update: keeps one tab stop a group, and picks up a focus that has nothing left to choose.
 * @param {boolean} moved Whether the decision is a new one.
 */
export function settleFocus(moved) {
  for (const group of all("[data-arrows]")) {
    const stops = all(STOPS, group);
    const kept = stops.find((stop) => stop.getAttribute("tabindex") === "0");
    const legal = all("[data-good]", group)[0] ?? all("[data-legal]", group)[0];
    const stay = kept && (kept === document.activeElement || kept.hasAttribute("data-legal") || !legal);
    setTabStop(group, stay ? kept : (legal ?? stops[0]));
  }
  const group = closest(document.activeElement, "[data-arrows]");
  const stranded = moved && group && !all("[data-legal]", group).length;
  if (usingKeys && (document.activeElement === document.body || stranded)) {
    (firstLegal() ?? (stranded ? null : all("#buttons .primary")[0]))?.focus();
  }
}

/** @returns {HTMLElement | undefined} */
function firstLegal() {
  const stops = all('[data-legal][tabindex="0"]').filter((stop) => stop.offsetParent);
  return stops.find((stop) => stop.closest('[data-arrows="main"]')) ?? stops[0];
}

/**
 * @param {HTMLElement} group
 * @param {HTMLElement} chosen
 */
function setTabStop(group, chosen) {
  for (const stop of all(STOPS, group)) stop.tabIndex = stop === chosen ? 0 : -1;
}

/**
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function neighbour(from, [dx, dy]) {
  const [x0, y0] = centre(from);
  let best = null;
  let nearest = Infinity;
  for (const stop of all(STOPS, closest(from, "[data-arrows]") ?? document)) {
    const [x, y] = centre(stop);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    const distance = ahead + 4 * Math.abs((x - x0) * dy + (y - y0) * dx);
    if (stop.offsetParent && ahead > 4 && distance < nearest) [best, nearest] = [stop, distance];
  }
  return best;
}

/** @param {HTMLElement} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
