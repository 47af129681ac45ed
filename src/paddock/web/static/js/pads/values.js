// The form that asks for printed values. What is typed in it outlasts a reload, until it is saved.

import { all, byId, closest } from "../lib/dom.js";
import { read, write } from "./stored.js";

const ASKING = '[data-region="asking"] form';

/** @param {ParentNode} within */
function fieldsIn(within) {
  return /** @type {HTMLInputElement[]} */ (all("[name]", within));
}

/**
 * The items of each value, by its name.
 * @param {ParentNode} form
 */
export function valuesIn(form) {
  /** @type {Record<string, string[]>} */
  const values = {};
  for (const { name, value } of fieldsIn(form)) (values[name] ??= []).push(value);
  return values;
}

/**
 * Has the forms in a region that was drawn anew say what the server has, and then what was typed.
 * @param {string} region
 */
export function refill(region) {
  const { typed } = read();
  for (const form of all(`[data-region="${region}"] form[data-values]`)) {
    /** @type {HTMLFormElement} */ (form).reset();
    if (!form.matches(ASKING)) continue;
    for (const field of fieldsIn(form)) field.value = typed[field.name]?.shift() ?? "";
  }
}

/** @param {EventTarget | null} from */
function keepTyped(from) {
  const form = closest(from, ASKING);
  if (form) write({ typed: { ...read().typed, ...valuesIn(form) } });
}

byId("pad").addEventListener("input", ({ target }) => keepTyped(target));
byId("pad").addEventListener("click", ({ target }) => {
  const button = closest(target, "[data-fill]");
  const fieldset = button?.closest("fieldset");
  if (!button || !fieldset) return;
  const above = fieldsIn(fieldset.previousElementSibling ?? fieldset);
  fieldsIn(fieldset).forEach((field, at) => {
    field.value = button.dataset.fill === "above" ? above[at].value : (field.dataset.house ?? "");
  });
  keepTyped(button);
});
