// The way from a tip to its component's form in the player's own box, which opens in a new tab.

/** @import {Tip} from "../lib/types.js" */
import { all, make } from "../lib/dom.js";
import { isShortcut } from "../table/keyboard.js";

const form = document.forms.namedItem("my-box");

/** @param {Tip | undefined} tip */
export function editButton(tip) {
  if (!form || !tip?.entry) return "";
  const button = make("button", "edit", "Edit in my box", make("small", "", " (E)"));
  button.setAttribute("aria-keyshortcuts", "E");
  // Tabbing here would change the tip on the way, so the keyboard has its key.
  button.tabIndex = -1;
  button.addEventListener("click", () => {
    /** @type {HTMLInputElement} */ (form.elements.namedItem("open")).value = tip.entry;
    form.submit();
  });
  return button;
}

document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "e" && isShortcut(event) && !event.repeat) all("#inspector .edit")[0]?.click();
});
