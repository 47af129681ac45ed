// The log that players read, and what a screen reader is told.

/** @import {Line} from "./types.js" */
import { byId, make, marker, piece } from "./dom.js";

/** @param {number} lines */
export function keepLines(lines) {
  const log = byId("log");
  while (log.children.length > lines) log.lastElementChild?.remove();
}

/** @param {Line} line */
export function addLine(line) {
  const who = line.seat >= 0 ? marker(line.seat) : "";
  byId("log").append(make("li", line.style, who, make("span", "text", line.text), piece(line.piece)));
}

/** @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(make("p", "", text));
  while (announcer.children.length > 20) announcer.firstElementChild?.remove();
}
