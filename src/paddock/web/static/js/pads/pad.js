// A pad's page. A tap is stored at once, and then sent with all the entries before it.

import { byId, clearClass, closest } from "../lib/dom.js";
import { resetFields, show } from "./showing.js";
import { KEY, read, write } from "./stored.js";
import { showRefused, valuesIn } from "./values.js";

const RETRY_MS = 2000;
const LONGEST_SENT = 1000;
const BUSY_STATUSES = [429, 502, 503, 504];
const main = byId("pad");

let isSending = false;
let isDue = false;
/** @type {Record<string, string[]> | undefined} Printed values that have yet to be sent. */
let values;
/** @type {HTMLElement | undefined} */
let typingIn;

/** @param {string} entry */
function enter(entry) {
  write({ waiting: [...read().waiting, entry.slice(0, LONGEST_SENT)] });
  say("");
  send();
}

/** @param {string} refusal */
function say(refusal) {
  byId("refusal").textContent = refusal;
}

async function send() {
  isDue = true;
  if (isSending) return;
  isSending = true;
  main.setAttribute("aria-busy", "true");
  let hasFailed = false;
  while (isDue || read().waiting.length) {
    isDue = false;
    try {
      const refusal = await exchange();
      if (refusal || hasFailed) say(refusal);
      hasFailed = false;
    } catch {
      say("The server doesn't answer. Your entries are kept, and the pad keeps trying.");
      hasFailed = isDue = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  resetFields(typingIn);
  clearClass("busy");
  main.removeAttribute("aria-busy");
  isSending = false;
}

/** Sends what is waiting, shows the answer, and returns any refusal. */
async function exchange() {
  const { box, entries, waiting, begun } = read();
  const added = waiting.slice(0, Number(main.dataset.mostAdded));
  const sentValues = values;
  const response = await fetch(location.pathname, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: JSON.stringify({ box, entries, added, values, begun }),
  });
  if (BUSY_STATUSES.includes(response.status)) throw new Error(response.statusText);
  const answer = await response.json().catch((error) => (response.ok ? Promise.reject(error) : {}));
  if (values === sentValues) values = undefined;

  const now = read();
  if (JSON.stringify([now.box, now.entries]) !== JSON.stringify([box, entries])) {
    // Another tab has answered first, or another box was chosen.
    isDue = true;
    return "";
  }
  write({ waiting: now.waiting.slice(added.length) });
  if (!response.ok) return answer.detail ?? "That went wrong on the server, and nothing was changed.";
  // A blank pad stays free to take up a box that is made later.
  write({ entries: answer.entries, box: now.isBoxChosen || !answer.isBlank ? answer.box : "" });
  if (sentValues && !answer.refusal) write({ typed: {}, begun: answer.begun });
  show(answer);
  if (sentValues) showRefused(answer.refusal);
  return answer.refusal;
}

main.addEventListener("click", (event) => {
  const button = closest(event.target, "button[data-enter]");
  if (button) {
    // On an iPhone a tapped button takes no focus, so the field would not yet have told of its change.
    typingIn?.blur();
    const luck = "luck" in button.dataset ? ` ${crypto.getRandomValues(new Uint32Array(1))[0]}` : "";
    button.classList.add("busy");
    enter(button.dataset.enter + luck);
  }
});

main.addEventListener("input", ({ target }) => (typingIn = /** @type {HTMLElement} */ (target)));
main.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.enter) target.select();
});
main.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  typingIn = undefined;
  if (field.dataset.enter) enter(`${field.dataset.enter} ${field.value}`);
  if (field.id === "box") {
    write({ box: field.value, isBoxChosen: true });
    say("");
    send();
  }
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.enter) {
    enter([form.dataset.enter, ...new FormData(form).values()].join(" "));
    form.reset();
  } else if (!values) {
    values = valuesIn(form);
    event.submitter?.classList.add("busy");
    say("");
    send();
  }
});

addEventListener("pagehide", () => typingIn?.blur());
// Another tab may have gone on, or the box may have been edited.
addEventListener("pageshow", ({ persisted }) => persisted && send());
addEventListener("focus", () => send());
addEventListener("storage", ({ key }) => key === KEY && !read().waiting.length && send());
send();
