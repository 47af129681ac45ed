// The squares that tools work on: targets with `data-at="column row"`.

import { all } from "../lib/dom.js";

export class Grid {
  /** @type {Map<string, number[]>} */
  #places = new Map();
  /** @type {Map<string, string>} */
  #ids = new Map();

  constructor() {
    for (const { dataset } of all("[data-at]")) {
      const { target = "", at = "" } = dataset;
      this.#places.set(target, at.split(" ").map(Number));
      this.#ids.set(at, target);
    }
  }

  /** @param {string} id */
  has(id) {
    return this.#places.has(id);
  }

  /**
   * The square so many columns and rows away, or "" off the grid.
   * @param {string} id
   * @param {number} columns
   * @param {number} rows
   */
  from(id, columns, rows) {
    const [x, y] = this.#places.get(id) ?? [NaN, NaN];
    return this.#ids.get(`${x + columns} ${y + rows}`) ?? "";
  }

  /**
   * The squares that are joined to the first, each one after a neighbour.
   * @param {string[]} squares
   */
  joined(squares) {
    const found = squares.slice(0, 1);
    for (const id of found) found.push(...this.beside(id).filter((next) => squares.includes(next) && !found.includes(next)));
    return found;
  }

  /** @param {string} id */
  beside(id) {
    return [this.from(id, 0, -1), this.from(id, 1, 0), this.from(id, 0, 1), this.from(id, -1, 0)].filter(Boolean);
  }
}
