// Quick entry. A field that is entered is ready to be typed over, and Enter goes to the next that needs checking.

import { all, byId, closest, isShown } from "../lib/dom.js";

const FIELDS = "input:is([type=text], [type=number], [type=search])";
const NAME = '[data-control*="-title_"]';
const dialog = byId("entry");

/** @param {HTMLElement} field */
const isMadeUp = (field) => field.matches(".house") || Boolean(field.parentElement?.querySelector(".origin.house"));

/**
 * Gives the focus to the next field, or after the last to the button that goes on.
 * @param {HTMLElement} from
 */
export function moveOn(from) {
  const isGuided = Boolean(closest(from, ".ed-guided"));
  const fields = all(FIELDS, dialog).filter((field) => isShown(field) && field.tabIndex >= 0);
  const wanted = fields.filter((field) => !isGuided || field.closest(".ed-house"));
  const next = wanted.find((field) => from.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING);
  (next ?? all(".button.primary", dialog)[0])?.focus();
}

dialog.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches(FIELDS))) return;
  if (target.matches("[type=number], [inputmode=numeric]") || isMadeUp(target)) target.select();
});

dialog.addEventListener("keydown", (event) => {
  const field = closest(event.target, FIELDS);
  if (!field || event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  event.preventDefault();
  moveOn(field);
});

// A name that we made up is the first thing to type over. On a phone, the keyboard would hide the rest unasked.
dialog.addEventListener("turned", () => {
  if (!dialog.querySelector(".ed-guided")) return;
  const name = all(NAME, dialog).find(isMadeUp);
  const isTyping = name && matchMedia("(hover: hover)").matches;
  (isTyping ? name : all(".ed-onward", dialog)[0]).focus();
});
