// The form that asks for printed values. What is typed in it outlasts a reload, until it is saved.

import { all, byId, closest } from "../lib/dom.js";
import { read, write } from "./stored.js";

const ASKING = '[data-region="asking"] form';

/**
 * The items of values: each is a field, a menu, or a row of pictures to choose from.
 * @param {ParentNode} within
 */
function itemsIn(within) {
  return all("[data-item]", within).map((item) => {
    const fields = /** @type {HTMLInputElement[]} */ (all("[name]", item));
    const isRow = fields[0].type === "radio";
    return {
      name: item.dataset.item ?? "",
      house: item.dataset.house ?? "",
      get value() {
        return (isRow ? fields.find((field) => field.checked) : fields[0])?.value ?? "";
      },
      set value(value) {
        if (isRow) for (const field of fields) field.checked = field.value === value;
        else fields[0].value = value;
      },
    };
  });
}

/**
 * The items of each value, by its name.
 * @param {ParentNode} form
 */
export function valuesIn(form) {
  /** @type {Record<string, string[]>} */
  const values = {};
  for (const { name, value } of itemsIn(form)) (values[name] ??= []).push(value);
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
    for (const item of itemsIn(form)) item.value = typed[item.name]?.shift() ?? "";
  }
}

/**
 * Brings the value that a refusal names into sight.
 * @param {string} refusal
 */
export function showRefused(refusal) {
  const label = all("[data-values] legend").find((each) => refusal.startsWith(`${each.textContent}: `));
  label?.parentElement?.scrollIntoView();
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
  const { fill } = button.dataset;
  const above = itemsIn(fieldset.previousElementSibling ?? fieldset);
  itemsIn(fieldset).forEach((item, at) => {
    if (fill === "above") item.value = above[at].value;
    else item.value = fill === "house" ? item.house : "";
  });
  keepTyped(button);
});
