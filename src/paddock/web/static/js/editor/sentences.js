// The search for an effect's sentence. The server finds and draws the sentences.

import { all, byId, closest } from "../lib/dom.js";
import { entryOf, say, send, settled } from "./change-queue.js";
import { moveOn } from "./moving-on.js";

const dialog = byId("entry");

/** @param {EventTarget | null} target */
const searchAt = (target) => closest(target, "[data-search]");
const emptyBlank = () => all('.ed-reading input[value=""]', dialog)[0];

/** @param {Event} event */
function search({ target }) {
  const control = searchAt(target)?.dataset.search;
  if (control && target instanceof HTMLInputElement) send({ do: "look", control, act: "type", given: [target.value] });
}

/**
 * @param {HTMLElement} within
 * @param {string} act
 * @param {string[]} given The words searched for, and the sentence unless it is the first.
 */
async function choose(within, act, given) {
  const entry = entryOf(within);
  /** @type {HTMLInputElement} */ (all("input", within)[0]).value = "";
  send({ do: "edit", entry, control: within.dataset.search, act, given });
  await settled();
  const isWaiting = within.contains(document.activeElement) || !dialog.contains(document.activeElement);
  if (!within.isConnected || entryOf(within) !== entry || !isWaiting) return;
  const blank = emptyBlank();
  if (blank) blank.focus();
  else moveOn(all("input", within)[0]);
  closest(within, ".ed-sentences")?.scrollIntoView({ block: "nearest" });
}

dialog.addEventListener("input", search);
dialog.addEventListener("focusin", (event) => {
  const within = searchAt(event.target);
  if (!within || searchAt(event.relatedTarget)) return;
  search(event);
  // A phone's keyboard leaves little room for the sentences.
  const block = matchMedia("(hover: none)").matches ? "start" : "nearest";
  void settled().then(() => within.contains(document.activeElement) && within.scrollIntoView({ block }));
});

// Words that were typed but never chosen would be lost, and our effect would pass for the owner's.
dialog.addEventListener("click", (event) => {
  const field = /** @type {HTMLInputElement | undefined} */ (all("[data-search] input", dialog)[0]);
  if (!closest(event.target, '[data-do="confirm"]') || !field?.value.trim()) return;
  event.stopPropagation();
  field.focus();
  void settled().then(() => say("Choose one of the sentences first, or clear what you typed.", "caution"));
});

dialog.addEventListener("click", (event) => {
  const [within, button] = [searchAt(event.target), closest(event.target, "[data-sentence]")];
  if (!within || !button) return;
  const { how = "", sentence = "" } = button.dataset;
  void choose(within, how, [within.dataset.words ?? "", sentence]);
});

// In the capturing phase, so that Enter chooses before it would move on.
dialog.addEventListener("keydown", (event) => {
  const [within, target] = [searchAt(event.target), /** @type {HTMLElement} */ (event.target)];
  if (!within || event.isComposing) return;
  const words = target instanceof HTMLInputElement ? target.value.trim() : "";
  if (event.key === "Enter" && words) {
    event.preventDefault();
    void choose(within, event.shiftKey ? "extend" : "replace", [words]);
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const stops = all('input, summary, [data-how="replace"]', within);
    stops[stops.indexOf(target) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  }
}, true);
