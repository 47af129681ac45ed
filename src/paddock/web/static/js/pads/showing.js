// Shows the server's answer without moving the page, the focus or what is being typed.

import { all, byId } from "../lib/dom.js";
import { patchRegions } from "../lib/regions.js";
import { KEY } from "./stored.js";
import { refill } from "./values.js";

/**
 * @typedef {object} Answer
 * @property {Record<string, string>} regions
 * @property {string} step
 * @property {string} news
 * @property {string} refusal
 * @property {string} box
 * @property {string[]} entries
 * @property {boolean} isBlank
 */

/** @type {Answer | undefined} */
let shown;

// The page is empty when the browser would restore its scroll.
history.scrollRestoration = "manual";
addEventListener("pagehide", () => sessionStorage.setItem(KEY, String(scrollY)));

/** @param {Answer} answer */
export function show(answer) {
  const before = shown;
  const focused = document.activeElement;
  const entry = focused instanceof HTMLElement ? focused.dataset.enter : undefined;
  // Patching may take the focused control away.
  const wasAsking = focused?.matches("[data-values] *, .pad-house *, body");
  const changed = Object.entries(answer.regions).filter(([name, html]) => html !== before?.regions[name]);
  shown = answer;
  patchRegions(Object.fromEntries(changed), false);
  for (const [name] of changed) refill(name);
  byId("undo").setAttribute("aria-disabled", String(!answer.entries.length));
  byId("again").setAttribute("aria-disabled", String(answer.isBlank));
  byId("news").textContent = answer.news;

  if (!before) {
    if (!answer.isBlank) scrollTo(0, Number(sessionStorage.getItem(KEY)));
  } else if (before.step !== answer.step) {
    if (!focused?.closest(".pad-foot")) focusOn(all("[data-focus]")[0] ?? all("#pad h2")[0]);
    scrollTo(0, 0);
  } else if (before.regions.asking !== answer.regions.asking && wasAsking) {
    const first = all('[data-region="asking"] > *, [data-region="result"] > *')[0];
    focusOn(first);
    if (first && first.getBoundingClientRect().top < 0) first.scrollIntoView();
  } else if (entry && /** @type {HTMLElement} */ (document.activeElement).dataset.enter !== entry) {
    focusOn(all(`[data-enter="${CSS.escape(entry)}"]`)[0] ?? all("[data-focus]")[0] ?? all("#pad h2")[0]);
  }
}

/**
 * Has each field say what the server has, but for one that is being typed in.
 * @param {HTMLElement | undefined} typingIn
 */
export function resetFields(typingIn) {
  for (const field of all("input[data-enter], select[data-enter], #box")) {
    if (field instanceof HTMLSelectElement) {
      for (const option of field.options) option.selected = option.defaultSelected;
    } else if (field instanceof HTMLInputElement && field !== typingIn && field.value !== field.defaultValue) {
      field.value = field.defaultValue;
    }
  }
}

/** @param {HTMLElement | undefined} element */
function focusOn(element) {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}
