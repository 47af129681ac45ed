// Pointing at the board: what a target says, its preview, and choosing it.

/** @import {Choice, Turn} from "../lib/types.js" */
import { afterNextFrame, all, byId, clearClass, closest, make, piece, place, shake } from "../lib/dom.js";
import { awaitConfirming, inspect } from "../table/bar.js";
import { keepClear, measure } from "../table/frame.js";
import { announce } from "../table/log.js";
import { describe, nameTarget } from "./accessible-names.js";
import { editButton } from "./edit-button.js";
import { Tools } from "./tools.js";
import { currentTips } from "./tooltips.js";
import { reveal } from "./viewport.js";

const POINTABLE = "[data-target], [data-tip]";
const LONG_PRESS_MS = 450;
const ORIGINS = /** @type {Record<string, string>} */ ({
  house: "house values",
  owner: "your copy",
  rulebook: "rulebook",
  published: "published",
});
// Why a click does nothing while there is no turn, by the page's mood.
const NOT_NOW = /** @type {Record<string, string>} */ ({
  sent: "Your last move is still on its way.",
  playing: "It isn't your turn yet.",
  waiting: "It isn't your turn.",
  handover: "First say who has the screen.",
});

export class Pointing {
  /** @type {Turn | null} */
  #turn = null;
  /** @type {HTMLElement | null} What the pointer or the keyboard is on. */
  #current = null;
  /** Whether a first tap, or a click despite a warning, has been made, so that the next one will choose. */
  #armed = false;
  /** @type {HTMLElement | null} A tap made while the server's answer was on its way. */
  #early = null;
  /** Why a click on the current target was refused. It is said for as long as the others move. */
  #tooSoon = "";
  #touching = false;
  /** Whether a right click holds the tip, so that the mouse can reach its button. The next press lets go. */
  #held = false;
  #pressing = 0;
  /** Whether the targets have yet to be marked for the present choices. */
  #areMarksStale = false;
  #tools;

  /**
   * @param {HTMLElement} table
   * @param {(actions: string[], target?: string) => void} choose
   */
  constructor(table, choose) {
    this.choose = choose;
    this.#tools = new Tools(table, (isPaint) => this.#refresh(isPaint && this.#touching), choose);
    table.addEventListener("pointerover", (event) => {
      if (this.#held) return;
      const element = closest(event.target, POINTABLE);
      const isTouch = event.pointerType === "touch";
      const point = () => (element !== this.#current || !this.#armed) && this.#point(element, !isTouch);
      // Words make a phone's bar grow, and it must not come between a finger and its tap.
      clearTimeout(this.#pressing);
      if (isTouch && !document.body.hasAttribute("data-painting")) this.#pressing = setTimeout(point, LONG_PRESS_MS);
      else point();
    });
    table.addEventListener("pointercancel", () => clearTimeout(this.#pressing));
    table.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && !this.#held && this.#point(null, false));
    table.addEventListener("contextmenu", (event) => {
      const element = closest(event.target, "[data-tip]");
      if (this.#touching || event.defaultPrevented || !editButton(currentTips()[element?.dataset.tip ?? ""])) return;
      event.preventDefault();
      this.#point(element, false);
      this.#held = true;
    });
    document.addEventListener("pointerdown", () => (this.#held = false), true);
    table.addEventListener("pointerdown", (event) => (this.#touching = event.pointerType === "touch"), true);
    table.addEventListener("focusin", (event) => {
      const element = closest(event.target, POINTABLE);
      if (!element?.matches(":focus-visible")) return;
      this.#touching = false;
      this.#point(element, true);
    });
    // Once the keyboard is on Confirm, the bar must show the turn's warning and not the last target.
    byId("bar").addEventListener("focusin", (event) => closest(event.target, ":focus-visible") && !this.#armed && this.#point(null, false));
    byId("inspector").addEventListener("click", () => byId("bar").hasAttribute("data-lifted") && this.#point(null, false));
    // Only a click commits, and browsers send none after a scroll or a pinch.
    table.addEventListener("click", (event) => {
      const element = closest(event.target, "[data-target]");
      clearTimeout(this.#pressing);
      if (element) this.#click(element, event.detail > 0);
      else if (this.#touching) this.#point(closest(event.target, POINTABLE), false);
    });
  }

  /**
   * The same decision again, after someone else has moved, leaves a half-made choice as it is.
   * @param {Turn | null} turn
   */
  offer(turn) {
    const isNew = !turn || turn.decision !== this.#turn?.decision;
    this.#turn = turn;
    if (isNew) this.#renew(() => this.#tools.offer(turn));
    else this.#refresh();
    const early = this.#early?.isConnected && isNew ? this.#early : null;
    this.#early = null;
    if (early && this.#choice(early)?.actions.length && !early.hasAttribute("data-direct")) this.#click(early, true);
  }

  suspend() {
    this.#turn = null;
    this.#renew(() => this.#tools.suspend(), this.#touching);
  }

  /** @param {() => void} changeTools */
  #renew(changeTools, answersTouch = false) {
    changeTools();
    this.#armed = false;
    // A red ghost on what has just been drawn would look as if the move had failed.
    const isStill = this.#current?.matches(":hover, :focus-visible") && !this.#choice(this.#current)?.refusal;
    if (this.#touching || !isStill) this.#current = null;
    this.#refresh(answersTouch);
  }

  /** Marks the targets and redraws the preview. A touch is answered first, since a phone takes a while to mark them all. */
  #refresh(answersTouch = false) {
    this.#areMarksStale = true;
    if (answersTouch) afterNextFrame(() => this.#areMarksStale && this.#markTargets());
    else this.#markTargets();
    if (this.#turn) this.#tooSoon = "";
    this.#point(this.#current?.isConnected ? this.#current : null, this.#armed || !this.#touching, this.#armed, this.#tooSoon);
  }

  /** Lights the legal targets, and gives everything its spoken name and description. */
  #markTargets() {
    this.#areMarksStale = false;
    const tips = currentTips();
    for (const element of all("[data-target]")) {
      const offered = this.#choice(element);
      const choice = offered?.refusal ? undefined : offered;
      element.toggleAttribute("data-legal", Boolean(choice));
      element.toggleAttribute("data-good", Boolean(choice?.good));
      element.toggleAttribute("data-warned", Boolean(choice?.warning));
      nameTarget(element, tips[element.dataset.tip ?? ""], choice);
    }
    describe(tips);
  }

  /**
   * @param {HTMLElement} element
   * @returns {Choice | undefined}
   */
  #choice(element) {
    const id = element.dataset.target ?? "";
    const pick = this.#turn?.picks[id];
    if (!pick) {
      const choice = this.#tools.choiceAt(id);
      return choice?.refusal ? { ...choice, refusal: this.#turn?.refusals[id] ?? choice.refusal } : choice;
    }
    return { ...pick, draw: pick.ghost ? () => make("span", "ghost", piece(pick.ghost)) : undefined };
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} byPointer
   */
  #click(element, byPointer) {
    const id = element.dataset.target ?? "";
    const tapped = byPointer && this.#touching;
    const choice = this.#choice(element);
    const again = this.#armed && this.#current === element;
    if (!this.#turn && tapped && document.body.dataset.mood === "sent") this.#early = element;
    if (!choice || choice.refusal) {
      const why = choice?.refusal ?? this.#turn?.refusals[id] ?? (tapped ? "" : this.#whyNot());
      this.#point(element, Boolean(choice), Boolean(choice) && tapped, why);
      if (!this.#turn && document.body.dataset.mood !== "sent") this.#tooSoon = why;
      if (why) announce(why);
      if (why && !tapped) shake(element);
    } else if (choice.paints) {
      if (byPointer) return;
      this.#tools.paintByKey(id);
      if (this.#tools.status?.warning) announce(this.#tools.status.warning);
    } else if (!again && (choice.warning || (tapped && !element.hasAttribute("data-direct")))) {
      const covered = measure();
      this.#point(element, true, true);
      if (choice.warning) announce(`${choice.warning} Choose it again to go ahead.`);
      // Its tip keeps clear of it, but a new row of buttons may not.
      if (byId("bar").hasAttribute("data-lifted") && measure() > covered) reveal([element]);
    } else {
      const ghost = choice.draw?.();
      // The bar should tell what came of the move, and not go on describing its target.
      this.#current = null;
      this.choose(choice.actions, id);
      ghost?.classList.add("landed");
      element.append(ghost ?? "");
    }
  }

  #whyNot() {
    if (this.#turn) return this.#turn.confirming ? "Confirm your turn first, or undo it." : "You can't choose this now.";
    return document.body.classList.contains("replay") ? "" : (NOT_NOW[document.body.dataset.mood ?? ""] ?? "");
  }

  /**
   * @param {HTMLElement | null} element
   * @param {boolean} preview
   */
  #point(element, preview, armed = false, why = "") {
    if (element !== this.#current) this.#tooSoon = "";
    [this.#current, this.#armed] = [element, armed && Boolean(element)];
    this.#tools.pointAt(element?.dataset.target ?? "", this.#armed);
    for (const shown of all(".ghost:not(.landed), .badge")) shown.remove();
    clearClass("lit");
    clearClass("armed");
    const awaited = element && this.#armed ? this.#choice(element) : undefined;
    awaitConfirming(element && awaited && !awaited.refusal ? { label: awaited.label, run: () => this.#click(element, false) } : null);
    const painted = this.#tools.status;
    if (painted && !why && (!element || (this.#touching && element.hasAttribute("data-at")))) {
      return inspect(painted.warning && make("span", "why", painted.warning), painted.note);
    }
    if (!element) return inspect();

    const offered = preview ? this.#choice(element) : undefined;
    const choice = offered?.refusal ? undefined : offered;
    const { tip: key = "", name = "", note = "", cost = "", lights = "[]", badges = "{}" } = element.dataset;
    // Finding a place after changing another would lay the board out each time.
    const lit = /** @type {string[]} */ (JSON.parse(lights)).map(place);
    const badged = Object.entries({ ...JSON.parse(badges), ...choice?.badges }).map(([id, text]) => ({ at: place(id), mark: make("span", "badge", text) }));
    const ghosted = Object.entries(choice?.ghosts ?? {}).map(([id, name]) => ({ at: place(id), mark: make("span", "ghost", piece(name)) }));
    for (const at of lit) at?.classList.add("lit");
    for (const { at, mark } of [...badged, ...ghosted]) at?.append(mark);
    const ghost = offered?.draw?.();
    ghost?.classList.toggle("misfit", !choice);
    if (ghost) element.append(ghost);
    element.classList.toggle("armed", this.#armed);

    const own = currentTips()[key];
    const tip = choice?.note ? undefined : own;
    const origin = tip?.origin.split(":")[0];
    const trouble = why || choice?.warning || (ghost && offered?.refusal);
    inspect(
      trouble ? make("span", "why", trouble) : "",
      choice && this.#armed ? make("strong", "", `${this.#touching ? "Tap" : "Choose it"} again to go ahead.`) : "",
      make("strong", "", `${choice?.label ?? (name || tip?.title)}.`),
      choice || why ? "" : cost,
      choice?.note || note,
      tip?.text ?? "",
      origin ? make("span", `origin ${origin}`, ORIGINS[origin]) : "",
      editButton(own),
    );
    if (this.#touching || this.#armed) keepClear(element);
  }
}
