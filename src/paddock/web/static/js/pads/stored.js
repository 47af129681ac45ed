// What the browser keeps of a pad. Each use reads it anew, since another tab may have changed it.

import { byId } from "../lib/dom.js";

/**
 * @typedef {object} Stored
 * @property {string[]} entries Those that the server has taken.
 * @property {string[]} waiting Those that it has yet to answer.
 * @property {string} box The box that the entries were made with.
 * @property {Record<string, string[]>} typed Printed values that have yet to be saved.
 * @property {Record<string, unknown[]>} [begun] Lists of which the player has saved only the first items.
 * @property {boolean} [isBoxChosen] Whether the player picked it from the menu.
 */

const { game, pad } = byId("pad").dataset;
export const KEY = `paddock-pad:${game}:${pad}`;

/** @returns {Stored} */
export function read() {
  return { entries: [], waiting: [], box: "", typed: {}, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
}

/** @param {Partial<Stored>} change */
export function write(change) {
  localStorage.setItem(KEY, JSON.stringify({ ...read(), ...change }));
}
