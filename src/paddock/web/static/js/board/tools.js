// A turn's stamps and brushes: which one is in hand, their palette in the bar, turning and painting.

/** @import {Turn} from "../lib/types.js" */
import { all, byId, closest, make, piece, place } from "../lib/dom.js";
import { complain, pressed } from "../table/bar.js";
import { isShortcut } from "../table/keyboard.js";
import { announce } from "../table/log.js";
import { Brush } from "./brush.js";
import { Grid } from "./grid.js";
import { Stamp } from "./stamp.js";
import { watchStrokes } from "./strokes.js";

const WHEEL_MS = 160;

export class Tools {
  /** @type {(Stamp | Brush)[]} */
  #tools = [];
  /** @type {Stamp | Brush | null} */
  #inHand = null;
  #grid = new Grid();
  /** The square that the ghost is on, and whether a tap has put it there. */
  #square = "";
  #armed = false;
  /** @type {{before: string[], squares: string[]} | null} */
  #stroke = null;
  #turned = 0;
  /** @type {[HTMLElement, Stamp | Brush, number][]} */
  #palette = [];
  #finish = make("button", "button primary", "Draw it");

  /**
   * @param {HTMLElement} table
   * @param {(isPaint?: boolean) => void} changed
   * @param {(actions: string[]) => void} choose
   */
  constructor(table, changed, choose) {
    this.changed = changed;
    this.choose = choose;
    // Browsers may swallow the click that follows a quick swipe.
    this.#finish.addEventListener("pointerup", (event) => event.pointerType === "touch" && this.#pressFinish(true));
    this.#finish.addEventListener("click", (event) => this.#pressFinish(event.detail > 0));
    document.addEventListener("keydown", (event) => {
      if (!this.#tools.length || !isShortcut(event)) return;
      if (event.key === "Escape") this.#paint((brush) => brush.reset([]));
      if (event.key.toLowerCase() === "r") this.#turn(event.shiftKey ? -1 : 1);
      if (event.key.toLowerCase() === "t") this.#take(this.#tools[(this.#tools.findIndex((tool) => tool === this.#inHand) + 1) % this.#tools.length]);
    });
    table.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    watchStrokes(table, {
      begin: (square) => {
        this.#stroke = { before: [...(this.#brush?.painted ?? [])], squares: [square] };
        this.#paint((brush) => brush.press(square));
      },
      enter: (square) => {
        this.#stroke?.squares.push(square);
        this.#paint((brush) => brush.drag(square));
      },
      end: (byTouch) => {
        const { before = [], squares = [] } = this.#stroke ?? {};
        this.#stroke = null;
        if (squares.length === 1 && before.includes(squares[0])) this.#paint((brush) => brush.erase(squares[0]));
        else if (squares.length === 1 && before.length > 1 && this.#brush?.painted.length === 1) this.#undoStrayTap(before);
        else if (!byTouch && !this.#brush?.status().warning) this.#commit();
      },
      cancel: () => {
        this.#paint((brush) => brush.reset(this.#stroke?.before ?? []));
        this.#stroke = null;
      },
    });
  }

  /** What is painted so far, if anything is. */
  get status() {
    return this.#brush?.painted.length ? this.#brush.status() : null;
  }

  /** @param {Turn | null} turn */
  offer(turn) {
    const grid = (this.#grid = new Grid());
    this.#tools = (turn?.tools ?? []).map((offer) => (offer.kind === "stamp" ? new Stamp(offer, grid) : new Brush(offer, grid)));
    this.#inHand = this.#tools.find((tool) => !isOptional(tool)) ?? null;
    // A stroke may have begun while the server's answer was on its way.
    for (const square of this.#stroke?.squares ?? []) this.#brush?.drag(square);
    this.#showPalette();
    this.#showPaint();
  }

  /** Puts the tools down, but leaves the palette where it is until the next offer. */
  suspend() {
    this.#inHand = null;
    this.#tools = [];
    this.#showPaint();
  }

  /** @param {string} id */
  choiceAt(id) {
    return this.#grid.has(id) ? this.#inHand?.choiceAt(id) : undefined;
  }

  /**
   * @param {string} id
   * @param {boolean} armed
   */
  pointAt(id, armed) {
    if (this.#armed && id !== this.#square && this.#inHand instanceof Stamp) this.#inHand.relax();
    [this.#square, this.#armed] = [this.#grid.has(id) ? id : "", armed];
    this.#showFinish();
    const shape = this.#inHand instanceof Stamp ? this.#inHand.shapeAt(this.#square) : 0;
    for (const [button, tool, n] of this.#palette) button.setAttribute("aria-pressed", String(tool === this.#inHand && n === shape));
  }

  /** @param {string} square */
  paintByKey(square) {
    this.#paint((brush) => (brush.painted.includes(square) ? brush.erase(square) : brush.press(square)));
    if (this.#brush?.hasRestarted) announce(this.#brush.status().note);
    if (this.#brush?.status().warning) this.#finish.focus();
    else this.#commit();
  }

  get #brush() {
    return this.#inHand instanceof Brush ? this.#inHand : null;
  }

  /** @param {(brush: Brush) => void} change */
  #paint(change) {
    if (!this.#brush) return;
    change(this.#brush);
    this.#showPaint();
    this.changed(true);
  }

  /**
   * Puts back what was painted, which a stray tap must not wipe out.
   * @param {string[]} painted
   */
  #undoStrayTap(painted) {
    this.#paint((brush) => brush.reset(painted));
    complain("That square can't be added. Choose a painted one to rub it out, or drag to start afresh.");
  }

  /** @param {boolean} byPointer */
  #pressFinish(byPointer) {
    if (this.#finish.hidden) return;
    if (byPointer) pressed();
    if (this.#brush) this.#commit();
    else place(this.#square)?.click();
  }

  /** Shows "Draw it" while something waits to be drawn, in place of the button that would end the turn. */
  #showFinish() {
    const waits = this.#brush ? this.#brush.isComplete : this.#armed && Boolean(this.choiceAt(this.#square)?.actions.length);
    this.#finish.hidden = !waits;
    document.body.toggleAttribute("data-pending", waits);
  }

  #commit() {
    if (!this.#brush?.isComplete) return;
    for (const paint of all(".paint")) paint.className = "ghost landed";
    this.choose(this.#brush.status().actions);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const turns = this.#inHand instanceof Stamp && this.#inHand.offer.shapes.length > 1;
    if (!turns || event.ctrlKey || !closest(event.target, "[data-at]")) return;
    event.preventDefault();
    if (!event.deltaY || event.timeStamp - this.#turned < WHEEL_MS) return;
    this.#turned = event.timeStamp;
    this.#turn(Math.sign(event.deltaY));
  }

  /** @param {number} way */
  #turn(way) {
    if (!(this.#inHand instanceof Stamp)) return;
    this.#inHand.want(this.#inHand.shapeAt(this.#square) + way, true);
    this.changed();
  }

  /** @param {Stamp | Brush | null} tool */
  #take(tool) {
    const reshuffles = isOptional(tool) || isOptional(this.#inHand);
    this.#inHand = tool;
    if (reshuffles) this.#showPalette();
    this.#showPaint();
    this.changed();
  }

  #showPaint() {
    const brush = this.#brush;
    const squares = brush?.painted.map(place) ?? [];
    for (const paint of all(".paint")) paint.remove();
    for (const square of squares) square?.append(make("span", "paint", piece(brush?.offer.piece ?? "")));
    this.#showFinish();
    document.body.toggleAttribute("data-painting", Boolean(brush));
  }

  /** Draws the palette. An optional stamp has many shapes, so while it is in hand they replace the others. */
  #showPalette() {
    const usual = this.#tools.filter((tool) => !isOptional(tool));
    const shown = this.#inHand && isOptional(this.#inHand) ? [this.#inHand] : usual;
    this.#palette = [];
    const groups = shown.map((tool) => {
      const faces = tool instanceof Stamp ? tool.offer.shapes : [{ label: tool.offer.label, piece: tool.offer.icon }];
      return make("span", "shapes", ...faces.map((face, n) => this.#swatch(tool, n, face)));
    });
    const toggles = this.#tools.filter(isOptional).map((tool) => {
      const button = make("button", "button", tool === this.#inHand ? "Cancel" : tool.offer.label);
      button.addEventListener("click", () => this.#take(tool === this.#inHand ? (usual[0] ?? null) : tool));
      return button;
    });
    byId("tools").replaceChildren(...(this.#palette.length > 1 ? groups : []), ...toggles, this.#finish);
  }

  /**
   * @param {Stamp | Brush} tool
   * @param {number} shape
   * @param {{label: string, piece: string}} face
   */
  #swatch(tool, shape, face) {
    const button = make("button", "swatch", piece(face.piece));
    button.title = face.label;
    button.setAttribute("aria-label", face.label);
    button.addEventListener("click", () => {
      if (!this.#tools.includes(tool)) return;
      // A click that only takes up another stamp leaves it free to turn by itself.
      if (tool instanceof Stamp) tool.want(shape, this.#armed || tool === this.#inHand);
      if (tool === this.#inHand) this.changed();
      else this.#take(tool);
    });
    this.#palette.push([button, tool, shape]);
    return button;
  }
}

/** @param {Stamp | Brush | null} tool */
function isOptional(tool) {
  return tool instanceof Stamp && tool.offer.optional;
}
