// Taking sections from another box: asks the server for the differences, and then for the change.

import { all, byId, closest } from "../lib/dom.js";

const address = byId("editor").dataset.take;
const source = /** @type {HTMLFormElement} */ (byId("source"));
const differences = /** @type {HTMLFormElement} */ (byId("differences"));
const chooser = /** @type {HTMLInputElement} */ (byId("file"));
const [busy, notice] = [byId("busy"), byId("notice")];

/** @type {File | string} The box whose differences are on show: its file or its link. */
let theirs = "";

/**
 * @param {string} path
 * @param {File | string} from
 * @param {URLSearchParams} query
 * @returns {Promise<{html?: string, page?: string}>}
 */
async function ask(path, from, query = new URLSearchParams()) {
  const isLink = typeof from === "string";
  query.set(isLink ? "link" : "file", isLink ? from : from.name);
  notice.hidden = true;
  busy.textContent = "Reading that box…";
  try {
    const headers = { Accept: "application/json" };
    const response = await fetch(`${address}${path}?${query}`, { method: "POST", body: isLink ? null : from, headers });
    const answer = await response.json();
    if (response.ok) return answer;
    notice.textContent = answer.detail;
  } catch {
    notice.textContent = "That didn't get through. The file may be too large, or the server may be away.";
  } finally {
    busy.textContent = "";
  }
  notice.hidden = false;
  return {};
}

/** @param {File | string} from */
async function compare(from) {
  const { html } = await ask("/differences", from);
  if (!html) return;
  theirs = from;
  differences.innerHTML = html;
  all("h2", differences)[0].focus();
  differences.scrollIntoView();
}

source.addEventListener("submit", (event) => {
  event.preventDefault();
  void compare(source.link.value);
});
source.addEventListener("click", (event) => {
  const link = closest(event.target, "[data-link]")?.dataset.link;
  if (link) void compare(link);
});
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await compare(chooser.files[0]);
  chooser.value = "";
});
differences.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = [...new FormData(differences)].map(([name, value]) => [name, String(value)]);
  const { page } = await ask("", theirs, new URLSearchParams(chosen));
  if (page) location.assign(page);
});
