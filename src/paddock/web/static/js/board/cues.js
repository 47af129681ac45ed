// The strips at the board's head and foot that count the choices scrolled out of sight, and lead to them.

import { all, byId, closest, isShown } from "../lib/dom.js";
import { canMove } from "./motion.js";
import { MARGIN, sight } from "./viewport.js";

// As in frame.css.
const HEIGHT = 32;
const table = byId("table");
const cues = { above: byId("cue-above"), below: byId("cue-below") };

const watcher = new ResizeObserver(update);
for (const element of all("#table, #table > :not(#slack), #bar, .sheet-of-frame")) watcher.observe(element);
new MutationObserver(update).observe(table, { subtree: true, attributeFilter: ["data-legal", "data-current", "open"] });
table.addEventListener("scroll", update);
new MutationObserver(giveWay).observe(table, { subtree: true, childList: true, attributeFilter: ["class"] });
for (const kind of ["focusin", "focusout", "keyup"]) table.addEventListener(kind, giveWay);
cues.above.addEventListener("click", () => scrollTowards("above"));
cues.below.addEventListener("click", () => scrollTowards("below"));
table.addEventListener("click", (event) => {
  const name = closest(event.target, "[data-leads-to]")?.dataset.leadsTo;
  if (name) goTo(all(`[data-region="${name}"]`)[0]);
});

/**
 * Scrolls a region to the head of the board, just under the cue that leads back, and gives it the focus.
 * @param {HTMLElement} region
 */
function goTo(region) {
  region.tabIndex = -1;
  region.focus({ preventScroll: true });
  const top = region.getBoundingClientRect().top - (sight().from + HEIGHT + MARGIN);
  table.scrollBy({ top, behavior: canMove() ? "smooth" : "auto" });
}

/** Hides the cues while the player points at one place on the board. */
function giveWay() {
  byId("cues").hidden = table.querySelector(".armed, :focus-visible") !== null;
}

function update() {
  const { from, to, ...unseen } = survey();
  const { left, width } = table.getBoundingClientRect();
  const tops = { above: from, below: to - HEIGHT };
  for (const side of /** @type {const} */ (["above", "below"])) {
    const count = unseen[side].length;
    cues[side].hidden = !count;
    cues[side].textContent = `${count} more ${count === 1 ? "choice" : "choices"} ${side}`;
    Object.assign(cues[side].style, { top: `${tops[side]}px`, left: `${left}px`, width: `${width}px` });
  }
}

/** The boxes of the choices beyond each edge. A cue moves its edge in, so that it counts whatever it hides itself. */
function survey() {
  const { from, to } = sight();
  const room = { above: table.scrollTop, below: table.scrollHeight - table.clientHeight - table.scrollTop };
  const choices = room.above + room.below > 1 ? all("[data-legal]", table).filter(isShown) : [];
  const boxes = choices.filter((choice) => !isPinned(choice)).map((choice) => choice.getBoundingClientRect());
  const over = (/** @type {number} */ line) => boxes.filter((box) => box.top + box.height / 2 < line);
  const under = (/** @type {number} */ line) => boxes.filter((box) => box.top + box.height / 2 > line);
  const above = room.above > 1 && over(from).length ? over(from + HEIGHT) : [];
  const below = room.below > 1 && under(to).length ? under(to - HEIGHT) : [];
  return { from, to, above, below };
}

/**
 * Whether an element stays where it is as the board scrolls.
 * @param {HTMLElement | null} element
 * @returns {boolean}
 */
function isPinned(element) {
  if (!element || element === table) return false;
  return getComputedStyle(element).position === "sticky" || isPinned(element.parentElement);
}

/**
 * Scrolls to the farthest choice on one side, or as far as leaves the nearest in sight.
 * @param {"above" | "below"} side
 */
function scrollTowards(side) {
  const { from, to, [side]: boxes } = survey();
  const toHead = Math.min(...boxes.map((box) => box.top)) - (from + HEIGHT + MARGIN);
  const toFoot = Math.max(...boxes.map((box) => box.bottom)) - (to - HEIGHT - MARGIN);
  const top = side === "above" ? Math.max(toHead, toFoot) : Math.min(toHead, toFoot);
  table.scrollBy({ top, behavior: canMove() ? "smooth" : "auto" });
}
