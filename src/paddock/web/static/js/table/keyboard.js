// The keyboard. Each `data-arrows` group is one tab stop, and the focus follows the game to what can be chosen.

import { nearest, neighbour } from "../board/nearest-element.js";
import { showPaneOf } from "../board/panes.js";
import { reveal } from "../board/viewport.js";
import { ARROWS, all, byId, closest, isShown } from "../lib/dom.js";
import { press } from "./bar.js";

const STOPS = "[data-target], [data-tip]";
// Whoever answers with one of these has done with it.
const ANSWERS = "#buttons, #tools, #hint, #remember";
// Where a group has more choices than this, C stops once, and the arrows do the rest.
const FEW = 20;
// The focus rests here while there is nothing to choose.
const bar = byId("bar");
let usingKeys = false;
/** @type {HTMLElement | null} */
let lastFocused = null;

bar.tabIndex = -1;
document.addEventListener("pointerdown", () => (usingKeys = false));
// A screen reader keeps the keys to itself, and sends a click that no pointer made.
document.addEventListener("click", (event) => {
  if (event.isTrusted && !event.detail && closest(event.target, "button")) usingKeys = true;
});
document.addEventListener("focusin", (event) => {
  lastFocused = /** @type {HTMLElement} */ (event.target);
  const group = closest(lastFocused, "[data-arrows]");
  if (group && lastFocused.matches(STOPS)) setTabStop(group, lastFocused);
});
document.addEventListener("keydown", (event) => {
  usingKeys = true;
  if (!isShortcut(event)) return;
  if (event.key in ARROWS) {
    const next = along(ARROWS[event.key]);
    if (next) go(next);
    if (next || closest(event.target, STOPS)) event.preventDefault();
  } else if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();
  } else if (event.key !== "Enter" || !closest(event.target, "a, summary, button:not([data-target]), [data-legal]")) {
    if (press(event.key) || jump(event)) event.preventDefault();
  }
});
const focusWatcher = new MutationObserver(() => {
  if (usingKeys && isLost()) go(choice() ?? mainButton() ?? bar);
});
focusWatcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open", "data-current", "data-pending"] });

/** @param {KeyboardEvent} event */
export function isShortcut(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || closest(event.target, "input:not(#remember), select, textarea"));
}

/**
 * After an update: keeps one tab stop a group, and moves on a focus that has nothing left to choose.
 * @param {boolean} moved Whether the decision is a new one.
 */
export function settleFocus(moved) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const home = closest(focused, "[data-arrows]");
  for (const group of all("[data-arrows]")) {
    const stops = stopsOf(group);
    const kept = stops.find((stop) => stop.matches('[tabindex="0"]'));
    setTabStop(group, (kept === focused ? kept : choiceIn(group)) ?? kept ?? stops[0]);
  }
  const isFree = focused === document.body || focused === bar || isLost();
  if (!usingKeys || !(isFree || (moved && (home || focused.closest(ANSWERS))))) return;
  // Enter must do what its button says, and not choose something that the focus was put on.
  const entered = all('#buttons [aria-keyshortcuts="Enter"]').find(isShown);
  const next = entered ?? choice(home) ?? mainButton();
  if (next || !home || isLost() || document.body.hasAttribute("data-over")) go(next ?? bar);
}

/** @param {HTMLElement} element */
function go(element) {
  element.focus({ preventScroll: bar.contains(element) });
  if (!bar.contains(element)) reveal([element]);
}

/** Whether what had the focus has been taken off the page. */
function isLost() {
  const focused = document.activeElement;
  return Boolean(lastFocused && (focused === lastFocused || focused === document.body) && !isShown(lastFocused));
}

/** @param {HTMLElement} group */
function stopsOf(group) {
  return all(STOPS, group).filter((stop) => stop.matches("[data-legal], :not([data-quiet])"));
}

/**
 * A group's legal targets, or just those that the board recommends, if there are any.
 * @param {HTMLElement} group
 */
function choicesIn(group) {
  const good = all("[data-good]", group);
  return good.length ? good : all("[data-legal]", group);
}

/**
 * The group's choice that is nearest to where the player last was in it.
 * @param {HTMLElement} group
 */
function choiceIn(group) {
  return nearest(all('[tabindex="0"]', group)[0], choicesIn(group));
}

/**
 * The likeliest thing to choose next.
 * @param {HTMLElement | null} home The group that the player is in.
 */
function choice(home = null) {
  const stops = all("[data-arrows]").flatMap((group) => choiceIn(group) ?? []).filter(isShown);
  const within = (/** @type {string} */ selector) => stops.find((stop) => stop.closest(selector));
  return within('[data-arrows="main"]') ?? stops.find((stop) => home?.contains(stop)) ?? within("[data-current]") ?? stops[0];
}

/** The turn's main button. There is none after a game, so that a stray Enter can't press Rematch. */
function mainButton() {
  const buttons = document.body.dataset.mood === "turn" ? all("#buttons button").filter(isShown) : [];
  return buttons.find((button) => button.matches(".primary")) ?? buttons.at(-1);
}

/** @param {[number, number]} direction */
function along(direction) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const group = closest(focused, "[data-arrows]");
  if (group && focused.matches(STOPS)) return neighbour(focused, stopsOf(group).filter(isShown), direction);
  return focused === document.body || focused === bar || focused.closest(ANSWERS) ? choice() : undefined;
}

/**
 * B goes to the bar's buttons. C goes through the choices, wherever on the table they are.
 * @param {KeyboardEvent} event
 */
function jump({ key, shiftKey }) {
  let next;
  if (key.toLowerCase() === "c") next = nextChoice(shiftKey);
  if (key.toLowerCase() === "b") next = all("#controls button").find(isShown);
  if (!next) return false;
  showPaneOf(next.dataset.target ?? "");
  next.closest("details")?.setAttribute("open", "");
  go(next);
  return true;
}

/** @param {boolean} backwards */
function nextChoice(backwards) {
  const choices = all("[data-arrows]").flatMap((group) => {
    if (choicesIn(group).length <= FEW) return choicesIn(group);
    return group.contains(document.activeElement) ? [] : (choiceIn(group) ?? []);
  });
  if (backwards) choices.reverse();
  const onward = backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  return choices.find((stop) => (document.activeElement?.compareDocumentPosition(stop) ?? 0) & onward) ?? choices[0];
}

/**
 * @param {HTMLElement} group
 * @param {HTMLElement} chosen
 */
function setTabStop(group, chosen) {
  for (const stop of all(STOPS, group)) stop.tabIndex = stop === chosen ? 0 : -1;
}
