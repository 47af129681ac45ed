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

/**
 * @param {Line} line
 * @param {boolean} isWatched Whether it happens while the player looks on.
 */
export function addLine(line, isWatched) {
  const who = line.seat >= 0 ? marker(line.seat) : "";
  const entry = make("li", line.style, who, make("span", "text", ...breakable(line.text)), piece(line.piece));
  entry.dataset.by = String(line.seat);
  entry.dataset.share = line.share;
  entry.toggleAttribute("data-watched", isWatched);
  // A piece that flies nowhere, such as a die, is shown for a moment and leaves no trace on the board.
  entry.toggleAttribute("data-fleeting", line.flights.some((flight) => !flight.destination));
  entry.dataset.places = JSON.stringify([...line.marks, ...line.flights.map((flight) => flight.destination)]);
  byId("log").append(entry);
}

/** Once the player has moved, what they watched before is no longer news. */
export function forgetWatched() {
  for (const line of all("#log [data-watched]")) line.removeAttribute("data-watched");
}

/**
 * Shows the seat's latest summary, with the shares that its lines since the heading had in it.
 * @param {number | null} seat
 */
export function pinSummary(seat) {
  const lines = all(`#log :is(.heading, [data-by="${seat}"])`);
  const end = lines.map((line) => line.className).lastIndexOf("summary");
  const start = lines.map((line) => line.className).lastIndexOf("heading", end);
  const shares = lines.slice(start + 1, Math.max(end, 0)).flatMap((line) => line.dataset.share || []);
  for (const pin of all("[data-summary]")) {
    pin.textContent = end < 0 ? "" : textOf(lines[end]);
    if (shares.length) pin.append(" ", make("small", "", `(${shares.join(", ")})`));
  }
}

/**
 * What has just happened: what a rival did to the player, then a round that the player saw begin, and the newest step with the alert that led to it.
 * It is marked as news if the player has watched more than the plain result of their own move.
 * @param {number | null} seat
 * @param {boolean} mayBeNews
 */
export function latest(seat, mayBeNews) {
  const watched = all("#log [data-watched]");
  const heading = watched.filter((line) => line.className === "heading").at(-1);
  const sinceHeading = heading ? watched.slice(watched.indexOf(heading)) : [];
  const opening = sinceHeading.filter((line) => line.matches('.step[data-by="-1"]')).at(-1);
  const [last, before] = all("#log li:not(.heading, .detail)").reverse();
  const cause = before?.className === "alert" && last?.className === "alert" ? before : null;
  const chosen = new Set([heading, opening, ...detailsOf(opening), cause, ...gist(last, seat)]);
  const lines = [...new Set([...doneTo(seat, watched), ...all("#log li").filter((line) => chosen.has(line))])];
  const isNews = mayBeNews && lines.some((line) => line.matches(`[data-watched]:is([data-fleeting], :not([data-by="${seat}"]))`));
  return lines.map((line) => make("span", `${line.className} ${isNews ? "is-news" : ""}`.trim(), ...breakable(textOf(line))));
}

/**
 * The newest step with its details. A rival's turn is told by its first and last steps that moved a piece, and not by a trifle at its end.
 * @param {HTMLElement | undefined} last
 * @param {number | null} seat
 */
function gist(last, seat) {
  const isRivals = last?.matches(`.step:not([data-by="${seat}"], [data-by="-1"])`);
  const steps = isRivals ? all("#log li:not(.detail)").reverse() : [];
  const end = steps.findIndex((step) => step.className !== "step" || step.dataset.by !== last?.dataset.by);
  const moves = steps.slice(0, end < 0 ? steps.length : end).filter((step) => step.dataset.places !== "[]");
  const [newest = last] = moves;
  if (moves.length > 1) return [moves.at(-1), newest, ...detailsOf(newest)];
  // The first detail may be only a price.
  return [newest, ...detailsOf(newest, newest === last ? 1 : 2)];
}

/**
 * The details about a seat under the last rival's step that has any, and then that step.
 * @param {number | null} seat
 * @param {HTMLElement[]} watched
 */
function doneTo(seat, watched) {
  const steps = watched.filter((line) => line.matches(`.step:not([data-by="${seat}"], [data-by="-1"])`));
  for (const step of steps.reverse()) {
    const details = detailsUnder(step).filter((detail) => detail.matches(`[data-by="${seat}"]`));
    if (details.length) return [...details.slice(0, 2), step];
  }
  return [];
}

/** @param {HTMLElement | undefined} step */
function detailsUnder(step) {
  const details = [];
  for (let next = step?.nextElementSibling; next?.className === "detail"; next = next.nextElementSibling) details.push(next);
  return details;
}

/**
 * The details worth repeating: what nobody's step did to each player, or a player's first, and what came of a roll.
 * @param {HTMLElement | undefined} step
 */
function detailsOf(step, most = 1) {
  const details = detailsUnder(step);
  if (step?.dataset.by === "-1") return details.filter((detail) => !detail.matches('[data-by="-1"]'));
  const own = details.filter((detail) => detail.matches(`[data-by="${step?.dataset.by}"]`));
  return own.slice(0, own[0]?.hasAttribute("data-fleeting") ? 3 : most);
}

/** @param {Element} line */
function textOf(line) {
  return line.querySelector(".text")?.textContent ?? "";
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
