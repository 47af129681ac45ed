// Says, as the new-table form is filled in, whether its game will be rated. The server decides.

import { all, byId } from "../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-table"));
const club = /** @type {HTMLSelectElement} */ (byId("club"));
const noHints = /** @type {HTMLInputElement} */ (form.elements.namedItem("no-hints"));
const shipped = JSON.parse(byId("club-choice").dataset.shipped ?? "[]");

function whyUnrated() {
  const chosen = new FormData(form);
  const others = Array.from({ length: Number(chosen.get("players")) - 1 }, (_, n) => chosen.get(`kind-${n + 1}`));
  if (!club.value) return "private";
  if (!others.length) return "alone";
  if (others.some((kind) => kind !== "link" && kind !== "here")) return "bots";
  if (others.includes("here")) return "shared";
  if (!shipped.includes(chosen.get("box"))) return "box";
  return noHints.checked ? "" : "hints";
}

function refresh() {
  const reason = whyUnrated();
  for (const line of all("[data-unrated]")) line.hidden = line.dataset.unrated !== reason;
}

club.addEventListener("input", () => {
  noHints.checked ||= club.value !== "";
});
form.addEventListener("input", refresh);
window.addEventListener("pageshow", refresh);
refresh();
