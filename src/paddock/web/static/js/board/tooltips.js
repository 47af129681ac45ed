// The tooltips: what each kind of component says about itself.

/** @import {Tip} from "../lib/types.js" */
import { all, byId } from "../lib/dom.js";

/** @type {Record<string, Tip>} */
const printed = JSON.parse(byId("tips").textContent ?? "{}");

/** The tips, with the texts that the board has restated for the position on show. */
export function currentTips() {
  const tips = { ...printed };
  for (const element of all("[data-tip-now]")) {
    const key = element.dataset.tipNow ?? "";
    tips[key] = { ...printed[key], text: element.textContent ?? "" };
  }
  return tips;
}
