// The queue of the editor's changes. It sends one at a time, and patches the page when the last is answered.

import { all, byId, closest } from "../lib/dom.js";
import { patchRegions } from "../lib/regions.js";

/** @typedef {{do: string, entry?: string, control?: string, act?: string, begins?: boolean, given?: string[]}} Change */
/** @typedef {{revision: number, open: string, notice: string, news: string, regions: Record<string, string>}} Answer */

const TYPING_MS = 250;
const RETRY_MS = 2000;
const editor = byId("editor");
const dialog = /** @type {HTMLDialogElement} */ (byId("entry"));
const notice = byId("notice");

/** The filters and the open entry, as they stand in the page's address. */
export const look = new URLSearchParams(location.search);

/** The entries that were changed, the latest last. They stay on the page until the filters change, so that nothing moves under the pointer. */
export const workedOn = new Set();

/** @type {Change[]} */
const queue = [];
let revision = Number(editor.dataset.revision);
let running = Promise.resolve();
let isRunning = false;
let shown = "";
let wasGuided = false;

/** @param {Change} change */
export function send(change) {
  if (change.entry) {
    workedOn.delete(change.entry);
    workedOn.add(change.entry);
  }
  const last = queue.at(-1);
  const isMoreTyping = change.act === "type" && last?.act === "type" && last.control === change.control;
  if (isMoreTyping && !change.begins) last.given = change.given;
  else queue.push(change);
  if (!isRunning) running = run();
}

export const settled = () => running;

/** @param {Element} element */
export const entryOf = (element) => closest(element, "[data-entry]")?.dataset.entry ?? "";

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function run() {
  isRunning = true;
  editor.setAttribute("aria-busy", "true");
  let problem = "";
  let news = "";
  while (queue.length) {
    if (queue.length === 1 && queue[0].act === "type") await pause(TYPING_MS);
    const change = /** @type {Change} */ (queue.shift());
    const asked = look.get("open");
    const answer = await ask(change);
    if (typeof answer === "string") {
      problem = answer;
      continue;
    }
    revision = answer.revision;
    if (["add", "confirm", "undo"].includes(change.do) && look.get("open") === asked) look.set("open", answer.open);
    if (change.do === "confirm" && !answer.open) look.delete("guide");
    // What is still waiting was aimed at a form that has gone.
    if (answer.notice) queue.length = 0;
    problem ||= answer.notice;
    news = answer.news || news;
    if (!queue.length) show(answer.regions, change.act === "type" && !answer.notice);
  }
  if (problem) say(problem);
  else say(news, "caution");
  editor.removeAttribute("aria-busy");
  isRunning = false;
}

/**
 * @param {Change} change
 * @returns {Promise<Answer | string>}
 */
async function ask(change) {
  for (;;) {
    try {
      const body = JSON.stringify({ ...change, revision, worked_on: [...workedOn] });
      const headers = { Accept: "application/json" };
      const response = await fetch(`${editor.dataset.changes}?${look}`, { method: "POST", body, headers });
      const answer = await response.json().catch(() => ({ detail: "That change was not saved." }));
      return response.ok ? answer : answer.detail;
    } catch {
      say("The server doesn't answer. Keep this page open, and your changes are sent when it is back.");
      await pause(RETRY_MS);
    }
  }
}

/**
 * @param {string} text
 * @param {"problem" | "caution"} kind
 */
export function say(text, kind = "problem") {
  (dialog.open ? dialog : editor).append(notice);
  notice.className = kind;
  notice.textContent = text;
  notice.hidden = !text;
}

/**
 * @param {Record<string, string>} regions
 * @param {boolean} wasTyped Whether these answer some typing, which the focused field may have gone on from.
 */
function show(regions, wasTyped) {
  const isSame = shown === look.get("open");
  const unfolded = isSame ? all("details[open]", dialog).map((details) => details.id) : [];
  const focused = document.activeElement;
  notice.remove();
  patchRegions(regions, false);
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  for (const field of all("[data-region] :is(input, select, textarea):not([data-brush], form *)")) {
    const isTyping = field === focused && (isSame || !dialog.contains(field)) && wasTyped;
    reset(field, isTyping);
  }
  arrange();
  // Its message, or a banner under the form, may have pushed it out of sight.
  if (isSame) focused?.closest(".faulty")?.scrollIntoView({ block: "nearest" });
}

/**
 * Makes a field show what the server drew, which a browser stops doing once it has been touched.
 * @param {HTMLElement} field
 * @param {boolean} isTyping
 */
function reset(field, isTyping) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  } else if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
    field.checked = field.defaultChecked;
  } else if ((field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && !isTyping) {
    // Setting it would drop the selection.
    if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

/** Opens or closes the dialog, and keeps the address true, so that a reload comes back here. */
export function arrange() {
  const before = shown;
  shown = dialog.querySelector(".ed-body")?.getAttribute("data-entry") ?? "";
  look.set("open", shown);
  if (!shown) look.delete("guide");
  const kept = new URLSearchParams([...look].filter(([, value]) => value)).toString();
  history.replaceState(null, "", kept ? `?${kept}` : location.pathname);
  if (shown && !dialog.open) dialog.showModal();
  if (shown && shown !== before) {
    dialog.querySelector(".ed-body")?.scrollTo(0, 0);
    dialog.dispatchEvent(new Event("turned"));
  }
  if (!shown && dialog.open) dialog.close();
  const wayBack = wasGuided ? ".ed-guides .button" : `.ed-section [data-open="${CSS.escape(before)}"]`;
  if (!shown && before) all(wayBack)[0]?.focus();
  wasGuided = look.has("guide");
}

addEventListener("beforeunload", (event) => {
  if (isRunning) event.preventDefault();
});
