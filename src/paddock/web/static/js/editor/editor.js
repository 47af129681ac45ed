// The box editor. The server draws everything: this sends it each change, and shows the answer.

import { all, byId, closest } from "../lib/dom.js";
import { arrange, entryOf, look, say, send, settled, workedOn } from "./change-queue.js";
import { paintGrids } from "./grid-painting.js";
import "./moving-on.js";
import "./number-grid.js";
import "./sentences.js";

const editor = byId("editor");
const dialog = /** @type {HTMLDialogElement} */ (byId("entry"));

/** @param {string} entry */
function open(entry) {
  if (!entry && dialog.open) look.delete("guide");
  look.set("open", entry);
  send({ do: "look" });
}

/** @param {string} use */
function startGuide(use) {
  look.set("use", use);
  look.set("guide", "yes");
  open("");
}

/** @param {HTMLAnchorElement} link */
function follow(link) {
  if (link.dataset.ifFaulty && editor.querySelector(".ed-saved.waits")) say(link.dataset.ifFaulty);
  location.assign(link.href);
}

/** @param {HTMLInputElement} input */
function givenBy(input) {
  if (input.type !== "checkbox") return [input.value];
  const ticked = all(`[data-control="${input.dataset.control}"]:checked`, dialog);
  return ticked.map((box) => /** @type {HTMLInputElement} */ (box).value);
}

/**
 * The field that was last typed in, until another gets the focus.
 * @type {EventTarget | null}
 */
let typingIn = null;

editor.addEventListener("focusin", (event) => {
  if (event.target !== typingIn) typingIn = null;
});

editor.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const isTyped = input.matches("textarea, [type=text], [type=number], [type=search]");
  const { control, for: ticks } = input.dataset;
  if ("look" in input.dataset) {
    workedOn.clear();
    look.set(input.name, input.value);
    send({ do: "look", act: isTyped ? "type" : "" });
  } else if (input.dataset.do === "tick") {
    send({ do: "tick", entry: entryOf(input), control: ticks, given: input.checked ? ["yes"] : [] });
  } else if (control) {
    const begins = input !== typingIn;
    typingIn = input;
    send({ do: "edit", entry: entryOf(input), control, act: isTyped ? "type" : "", begins, given: givenBy(input) });
  }
});

editor.addEventListener("click", (event) => {
  const link = /** @type {HTMLAnchorElement | null} */ (closest(event.target, "a[data-leave]"));
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    settled().then(() => follow(link));
  }
  const button = closest(event.target, "button");
  if (event.target === dialog) open("");
  if (!button) return;
  const { open: opens, do: does, act, for: control, given } = button.dataset;
  if (button.dataset.guide && !button.getAttribute("form")) startGuide(button.dataset.guide);
  else if (opens !== undefined) open(opens);
  else if (does) send({ do: does, entry: entryOf(button) });
  else if (act) send({ do: "edit", entry: entryOf(button), control, act, given: given ? [given] : [] });
});

/** Submits the Compare form. It is found anew, since a change that was on its way may have redrawn it. */
function compare() {
  const form = /** @type {HTMLFormElement} */ (all("[data-why-not]")[0]);
  if (form.dataset.whyNot) say(form.dataset.whyNot);
  else form.submit();
}

editor.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const use = event.submitter?.dataset.guide;
  if (form.id === "copy") form.then.value = (use ? new URLSearchParams({ use, guide: "yes" }) : look).toString();
  if ("whyNot" in form.dataset) {
    event.preventDefault();
    settled().then(compare);
  }
  if (!form.dataset.add) return;
  event.preventDefault();
  send({ do: "add", entry: form.dataset.add, given: [form.querySelector("input")?.value ?? ""] });
  form.reset();
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  open("");
});

paintGrids(dialog, (grid, act, given) => send({ do: "edit", entry: entryOf(grid), control: grid.dataset.grid, act, given }));
arrange();
