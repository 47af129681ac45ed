// A guided game: the guide's words in the bar, and the one move that it asks for, lit on the board.

/** @import {Lesson, Turn, Update} from "../lib/types.js" */
import { showPane } from "../board/panes.js";
import { bringIntoView, taken } from "../board/suggested-move.js";
import { reveal } from "../board/viewport.js";
import { all, byId, clearClass, closest } from "../lib/dom.js";
import { announce } from "./log.js";
import { send } from "./table-socket.js";

const NOT_NOW = "The guide has another move in mind. Leave the guide to play as you like.";
const panel = byId("lesson");
const back = byId("lesson-back");
const next = byId("lesson-next");
const leave = byId("lesson-leave");
/** @type {Lesson | null} */
let lesson = null;
let page = 0;
let showing = "";
/** @type {Map<string, number>} How far each run of pages was read, in case an undo returns to it. */
const reached = new Map();
let hasFramed = false;
let redraw = () => {};

/**
 * The turn with only the guide's move left in it, and with none while there are pages still to be read.
 * @param {Update} update
 * @param {() => void} onPage Draws the table's controls again.
 * @returns {Turn | null}
 */
export function guided({ turn, lesson: latest }, onPage) {
  const words = JSON.stringify(latest?.pages);
  reached.set(showing, page);
  page = reached.get(words) ?? 0;
  [lesson, showing, redraw] = [latest, words, onPage];
  if (!turn || !lesson?.move) return turn;
  const { actions, targets, piece } = lesson.move;
  const isDue = isLastPage();
  const refusal = isDue ? NOT_NOW : "Read on first: press Next.";
  /** @param {{actions: string[]}} offer */
  const isWanted = (offer) => isDue && offer.actions.filter((action) => action !== "confirm").join() === actions.join();
  const picks = Object.entries(turn.picks);
  const squares = taken(lesson.move).map((element) => element.dataset.target ?? "");
  const tools = turn.tools.flatMap((tool) => {
    if (!isDue || !tool.first.every((action, n) => action === actions[n])) return [];
    const own = actions[tool.first.length];
    if (tool.kind === "brush") return tool.piece === piece ? [{ ...tool, squares: targets }] : [];
    const shapes = tool.shapes.filter((shape) => shape.action.replace("{}", targets[0]) === own);
    return shapes.length ? [/** @type {Turn["tools"][0]} */ ({ ...tool, squares, shapes, optional: false })] : [];
  });
  const others = picks.filter(([, pick]) => !isWanted(pick)).map(([id]) => id);
  const elsewhere = turn.tools.flatMap((tool) => tool.squares);
  return {
    ...turn,
    // A new id makes the board take up the tools afresh.
    decision: isDue ? turn.decision : "",
    picks: Object.fromEntries(picks.filter(([, pick]) => isWanted(pick))),
    refusals: { ...turn.refusals, ...Object.fromEntries([...others, ...elsewhere].map((id) => [id, refusal])) },
    buttons: turn.buttons.map((button) => ({ ...button, primary: isWanted(button), refusal: isWanted(button) ? "" : refusal })),
    tools: tools.slice(0, 1),
    recurs: false,
  };
}

/**
 * Shows the page that `guided` has turned to, and frames what it speaks of.
 * @param {boolean} isNew Whether the decision is a new one.
 */
export function showLesson(isNew) {
  panel.hidden = !lesson;
  unlight();
  if (!lesson) return;
  const { say = "Now watch the others play.", show = [] } = lesson.pages[page] ?? {};
  const words = byId("lesson-words");
  const isFresh = words.textContent !== say;
  words.textContent = say;
  if (isFresh) announce(say);
  Object.assign(byId("lesson-progress"), { max: lesson.steps, value: lesson.done });
  const hadFocus = panel.contains(document.activeElement);
  back.hidden = !page;
  next.hidden = isLastPage();
  leave.textContent = lesson.is_over ? "Play on" : "Leave the guide";
  leave.classList.toggle("primary", lesson.is_over);
  if (!next.hidden && (isNew || hadFocus)) next.focus({ preventScroll: true });
  else if (hadFocus && isFresh) /** @type {HTMLElement} */ (document.activeElement).blur();

  const named = show.map(CSS.escape).flatMap((id) => all(`[data-target="${id}"], [data-place="${id}"], [data-region="${id}"]`));
  const pane = closest(named[0] ?? null, "[data-pane]")?.dataset.pane;
  if (isFresh && pane) showPane(pane);
  const shown = named.filter((element) => element.offsetParent);
  for (const element of shown) element.classList.add("spoken-of");
  // On a phone, the last page may have scrolled the board out of sight.
  if (isFresh && hasFramed) byId("table").scrollTo(0, 0);
  hasFramed = shown.length > 0;
  if (isFresh) reveal(shown);
  if (!isLastPage() || !lesson.move) return;
  if (isNew || isFresh) bringIntoView(lesson.move);
  for (const element of all("[data-legal]")) element.classList.add("beacon");
}

export function unlight() {
  clearClass("spoken-of");
  clearClass("beacon");
}

function isLastPage() {
  return page >= (lesson?.pages.length ?? 0) - 1;
}

for (const [button, way] of /** @type {const} */ ([[back, -1], [next, 1]])) {
  button.addEventListener("click", (event) => {
    // The second half of a double click would turn a page that nobody has read.
    if (event.detail > 1) return;
    page += way;
    redraw();
  });
}
// There is no way back, so it takes a second press.
leave.addEventListener("click", (event) => {
  if (event.detail > 1) return;
  if (leave.classList.contains("primary")) send({ type: "leave-lesson" });
  else leave.textContent = "Yes, leave the guide";
  leave.classList.add("primary");
});
