// Accessible names and descriptions: what a screen reader says of the things on the table.

/** @import {Choice, Tip} from "../lib/types.js" */
import { all, make, updateAttribute } from "../lib/dom.js";

/**
 * Gives a target its name: unseen text that stands in for the target's face, whose bare figures mean nothing when read aloud.
 * @param {HTMLElement} target
 * @param {Tip | undefined} tip
 * @param {Choice | undefined} choice What choosing it would do now.
 */
export function nameTarget(target, tip, choice) {
  const { name = tip?.title ?? "", note, cost } = target.dataset;
  const parts = [name && !choice?.label.includes(name) && `${name}.`, choice ? `${choice.label}.` : cost, choice?.warning, choice?.note || note];
  const words = [...parts, "worded" in target.dataset && tip?.text].filter(Boolean).join(" ");
  const spoken = all(":scope > .spoken", target)[0] ?? target.appendChild(make("span", "unseen spoken"));
  if (spoken.textContent !== words) spoken.textContent = words;
  for (const child of target.children) if (child !== spoken) updateAttribute(child, "aria-hidden", "true");
  updateAttribute(target, "aria-disabled", String(!choice));
  if ("quiet" in target.dataset) updateAttribute(target, "aria-hidden", String(!choice && target !== document.activeElement));
}

/** @param {Record<string, Tip>} tips */
export function describe(tips) {
  for (const element of all("[data-tip]:not([data-worded])")) updateAttribute(element, "aria-description", tips[element.dataset.tip ?? ""]?.text ?? "");
}
