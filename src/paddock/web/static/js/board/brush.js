// A tool that paints a number of joined squares.

/** @import {BrushOffer, Choice} from "../lib/types.js" */
/** @import {Grid} from "./grid.js" */
import { make, piece } from "../lib/dom.js";

export class Brush {
  /** @type {string[]} */
  painted = [];
  /** Whether the last press threw away what was painted before it. */
  hasRestarted = false;

  /**
   * @param {BrushOffer} offer
   * @param {Grid} grid
   */
  constructor(offer, grid) {
    this.offer = offer;
    this.grid = grid;
    this.free = new Set(offer.squares);
  }

  get isComplete() {
    return this.painted.length === this.offer.size;
  }

  /**
   * Begins a stroke. Where it can't add to what is painted, it starts afresh.
   * @param {string} square
   */
  press(square) {
    if (!this.free.has(square) || this.painted.includes(square)) return;
    this.hasRestarted = this.painted.length > 0 && !this.#canAdd(square);
    if (this.hasRestarted) this.painted = [];
    this.painted.push(square);
  }

  /** @param {string} square */
  drag(square) {
    if (this.free.has(square) && (!this.painted.length || this.#canAdd(square))) this.painted.push(square);
  }

  /** @param {string} square */
  erase(square) {
    this.reset(this.grid.joined(this.painted.filter((other) => other !== square)));
  }

  /** @param {string[]} squares What is to be left painted. */
  reset(squares) {
    this.painted = squares;
    this.hasRestarted = false;
  }

  /** The note, warning and actions for what is painted so far. */
  status() {
    const { cues, size, first, action } = this.offer;
    /** @param {string} square */
    const isPainted = (square) => this.painted.includes(square);
    const remarks = cues.filter((cue) => (cue.every ? cue.squares.every(isPainted) : cue.squares.some(isPainted))).map((cue) => cue.remark);
    const usual = this.painted.length && !remarks.some((remark) => remark.rank > 0) ? this.offer.note : "";
    const restart = this.hasRestarted ? `Started afresh on ${this.painted[0]}, which couldn't be added to what you had painted.` : "";
    const notes = [restart, `${this.painted.length} of ${size} squares.`, usual, ...remarks.map((remark) => remark.note)];
    return {
      note: notes.filter(Boolean).join(" "),
      warning: remarks.find((remark) => remark.warning)?.warning ?? "",
      actions: [...first, ...this.grid.joined(this.painted).map((square) => action.replace("{}", square))],
    };
  }

  /**
   * @param {string} square
   * @returns {Choice}
   */
  choiceAt(square) {
    const { note, warning } = this.status();
    const label = `${this.offer.label}: ${this.painted.includes(square) ? "rub out" : "paint"} ${square}`;
    if (!this.free.has(square)) return { actions: [], label: this.offer.label, note, warning: "", refusal: "It doesn't fit here." };
    const good = this.offer.cues.some((cue) => cue.remark.rank > 0 && cue.squares.includes(square));
    return { actions: [], label, note, warning, good, paints: true, draw: () => make("span", "ghost faint", piece(this.offer.piece)) };
  }

  /** @param {string} square */
  #canAdd(square) {
    const touches = this.grid.beside(square).some((other) => this.painted.includes(other));
    return touches && !this.isComplete && !this.painted.includes(square);
  }
}
