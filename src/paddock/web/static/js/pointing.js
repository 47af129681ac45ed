// Pointing at the board: what a target says, its preview, and choosing it.

/** @import {Tip, Turn} from "./types.js" */
import { inspect } from "./bar.js";
import { all, byId, clearClass, closest, make, piece, place } from "./dom.js";

const POINTABLE = "[data-target], [data-tip]";
const ORIGINS = /** @type {Record<string, string>} */ ({
  house: "house values",
  owner: "your copy",
  rulebook: "rulebook",
  published: "published",
});

/** @type {Record<string, Tip>} */
const tips = JSON.parse(byId("tips").textContent ?? "{}");

export class Pointing {
  /** @type {Turn | null} */
  #turn = null;
  /** @type {HTMLElement | null} What the pointer or the keyboard is on. */
  #current = null;
  /** @type {HTMLElement | null} What a first tap has previewed, and a second will choose. */
  #armed = null;
  #touching = false;

  /**
   * @param {HTMLElement} table
   * @param {(actions: string[], target: string) => void} choose
   */
  constructor(table, choose) {
    this.choose = choose;
    table.addEventListener("pointerover", (event) => {
      const element = closest(event.target, POINTABLE);
      if (event.pointerType !== "touch") this.#point(element, true);
      else if (element !== this.#armed) this.#point(element, false);
    });
    table.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#point(null, false));
    table.addEventListener("pointerdown", (event) => (this.#touching = event.pointerType === "touch"));
    table.addEventListener("focusin", (event) => {
      const element = closest(event.target, POINTABLE);
      if (element?.matches(":focus-visible")) this.#point(element, true);
    });
    // Only a click commits, and browsers send none after a scroll or a pinch.
    table.addEventListener("click", (event) => {
      const element = closest(event.target, "[data-target]");
      if (element) this.#click(element, this.#touching && event.detail > 0);
    });
  }

  /**
   * Lights the legal targets, and gives every target its spoken name.
   * @param {Turn | null} turn
   */
  offer(turn) {
    this.#turn = turn;
    for (const element of all("[data-target]")) {
      const pick = this.#pick(element);
      const { name, note } = element.dataset;
      element.toggleAttribute("data-legal", Boolean(pick));
      element.setAttribute("aria-disabled", String(!pick));
      element.setAttribute("aria-label", [`${name}.`, pick && `${pick.label}.`, pick?.note || note].filter(Boolean).join(" "));
    }
    const still = this.#current?.isConnected && !this.#touching && this.#current.matches(":hover, :focus-visible");
    this.#point(still ? this.#current : null, true);
  }

  /** @param {HTMLElement} element */
  #pick(element) {
    return this.#turn?.picks[element.dataset.target ?? ""];
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} tapped
   */
  #click(element, tapped) {
    const pick = this.#pick(element);
    if (!pick) {
      const why = this.#turn?.refusals[element.dataset.target ?? ""];
      this.#point(element, false, why);
      if (why && !tapped) {
        element.classList.add("refused");
        setTimeout(() => element.classList.remove("refused"), 250);
      }
    } else if (tapped && this.#armed !== element) {
      this.#point(element, true, "", "Tap again to choose.");
      this.#armed = element;
      element.classList.add("armed");
    } else {
      this.choose(pick.actions, element.dataset.target ?? "");
      if (pick.ghost) element.append(make("span", "ghost landed", piece(pick.ghost)));
    }
  }

  /**
   * @param {HTMLElement | null} element
   * @param {boolean} preview
   */
  #point(element, preview, why = "", hint = "") {
    this.#current = element;
    this.#armed = null;
    for (const shown of all(".ghost:not(.landed), .badge")) shown.remove();
    clearClass("lit");
    clearClass("armed");
    if (!element) return inspect();

    const pick = preview ? this.#pick(element) : undefined;
    const { tip: key = "", name = "", note = "", lights = "[]", badges = "{}" } = element.dataset;
    for (const id of JSON.parse(lights)) place(id)?.classList.add("lit");
    for (const [id, text] of Object.entries({ ...JSON.parse(badges), ...pick?.badges })) {
      place(id)?.append(make("span", "badge", text));
    }
    if (pick?.ghost) element.append(make("span", "ghost", piece(pick.ghost)));

    const tip = pick?.note ? undefined : tips[key];
    const origin = tip?.origin.split(":")[0];
    inspect(
      why && make("span", "why", why),
      make("strong", "", `${pick?.label ?? (name || tip?.title)}.`),
      pick?.note || note,
      tip?.text ?? "",
      origin ? make("span", `origin ${origin}`, ORIGINS[origin]) : "",
      hint && make("strong", "", hint),
    );
  }
}
