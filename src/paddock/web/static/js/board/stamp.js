// A tool that places one shape, which follows the pointer and turns.

/** @import {Choice, Shape, StampOffer} from "../lib/types.js" */
/** @import {Grid} from "./grid.js" */
import { make, piece } from "../lib/dom.js";

export class Stamp {
  /** The shape that wins a tie, or that the player insists on. */
  #wanted = 0;
  #insists = false;

  /**
   * @param {StampOffer} offer
   * @param {Grid} grid
   */
  constructor(offer, grid) {
    this.offer = offer;
    this.grid = grid;
    this.free = new Set(offer.squares);
  }

  /**
   * @param {number} shape
   * @param {boolean} insists Otherwise a shape that ranks higher on a square is shown there instead.
   */
  want(shape, insists) {
    this.#wanted = (shape + this.offer.shapes.length) % this.offer.shapes.length;
    this.#insists = insists;
  }

  relax() {
    this.#insists = false;
  }

  /** @param {string} square */
  shapeAt(square) {
    if (this.#insists || !square) return this.#wanted;
    const ranks = this.offer.shapes.map((shape) => {
      const { anchor } = this.#placing(shape, square);
      return anchor ? (shape.remarks[anchor]?.rank ?? 0) : -Infinity;
    });
    const best = Math.max(...ranks);
    return ranks[this.#wanted] === best ? this.#wanted : ranks.indexOf(best);
  }

  /**
   * @param {string} square
   * @returns {Choice}
   */
  choiceAt(square) {
    const shape = this.offer.shapes[this.shapeAt(square)];
    const { anchor, grip } = this.#placing(shape, square);
    const { note = this.offer.note, rank = 0, warning = "" } = shape.remarks[anchor] ?? {};
    const squares = anchor ? shape.covers.map(([x, y]) => this.grid.from(anchor, x, y)) : [square];
    const label = `${shape.label} on ${squares.join(", ")}`;
    const draw = () => ghost(shape, grip);
    if (!anchor) return { actions: [], label, note: "", warning: "", draw, refusal: "It doesn't fit here." };
    return { actions: [...this.offer.first, shape.action.replace("{}", anchor)], label, note, warning, draw, good: rank > 0 };
  }

  /**
   * Where a shape would lie. It is held by its middle, and slides under the pointer if that makes it fit.
   * @param {Shape} shape
   * @param {string} square
   */
  #placing({ covers }, square) {
    const [left, top, columns, rows] = bounds(covers);
    /** @param {number[]} cell */
    const offCentre = ([x, y]) => Math.hypot(x - left - (columns - 1) / 2, y - top - (rows - 1) / 2);
    const grips = [...covers].sort((one, other) => offCentre(one) - offCentre(other));
    const grip = grips.find(([gx, gy]) => covers.every(([x, y]) => this.free.has(this.grid.from(square, x - gx, y - gy))));
    return { grip: grip ?? grips[0], anchor: grip ? this.grid.from(square, -grip[0], -grip[1]) : "" };
  }
}

/** @param {number[][]} covers */
function bounds(covers) {
  const [xs, ys] = [covers.map(([x]) => x), covers.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
}

/**
 * The shape's picture, to be put inside the square by which it is held.
 * @param {{piece: string, covers: number[][]}} shape
 * @param {number[]} grip
 */
export function ghost(shape, [x, y]) {
  const [column, row, columns, rows] = bounds(shape.covers);
  const [left, top, width, height] = [column - x, row - y, columns, rows].map((squares) => `${100 * squares}%`);
  const element = make("span", "ghost", piece(shape.piece));
  Object.assign(element.style, { left, top, width, height });
  return element;
}
