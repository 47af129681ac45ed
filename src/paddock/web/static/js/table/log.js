// The log that players read, and what a screen reader is told.

/** @import {Line} from "../lib/types.js" */
import { all, byId, make, marker, piece } from "../lib/dom.js";
import { breakable } from "../lib/long-words.js";

const SPOKEN_MS = 60_000;

/** @param {number} lines */
export function keepLines(lines) {
  const log = byId("log");
  while (log.children.length > lines) log.lastElementChild?.remove();
}

/** @param {Line} line */
export function addLine(line) {
  const who = line.seat >= 0 ? marker(line.seat) : "";
  const entry = make("li", line.style, who, make("span", "text", ...breakable(line.text)), piece(line.piece));
  entry.dataset.by = String(line.seat);
  entry.dataset.places = JSON.stringify([...line.marks, ...line.flights.map((flight) => flight.destination)]);
  byId("log").append(entry);
}

/** @param {number | null} seat */
export function pinSummary(seat) {
  const text = all(`#log .summary[data-by="${seat}"] .text`).at(-1)?.textContent ?? "";
  for (const pin of all("[data-summary]")) pin.textContent = text;
}

/** The newest line that tells of something happening, with the alert that led to it or its first detail. */
export function latest() {
  const [last, before] = all("#log li:not(.heading, .detail)").reverse();
  const next = last?.nextElementSibling;
  const cause = before?.className === "alert" && last?.className === "alert" ? before : null;
  const detail = next?.matches(`.detail[data-by="${last?.dataset.by}"]:not([data-by="-1"])`) ? next : null;
  return [cause, last, detail].flatMap((line) => (line ? make("span", line.className, ...breakable(line.querySelector(".text")?.textContent ?? "")) : []));
}

/**
 * Has a screen reader say something. Lines leave by age and not by number, since any number may come at once.
 * @param {string} text
 */
export function announce(text) {
  const line = byId("announcer").appendChild(make("p", "", text));
  setTimeout(() => line.remove(), SPOKEN_MS);
}

export function forgetAnnouncements() {
  byId("announcer").replaceChildren();
}
