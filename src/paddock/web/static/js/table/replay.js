// Steps through a game that is past. The table draws whatever position the server sends.

import "./table.js";
import { bringIntoView, clearMarks, outline, preview, taken } from "../board/suggested-move.js";
import { all, byId, make } from "../lib/dom.js";
import { listen, send } from "./table-socket.js";

/** @type {{steps: number[], turns: number[], divergence: string}} `turns` are the places in `steps` that end one. */
const { steps, turns, divergence } = JSON.parse(byId("replay").dataset.replay ?? "{}");
const slider = /** @type {HTMLInputElement} */ (byId("position"));
const side = /** @type {HTMLSelectElement} */ (byId("side"));
const last = steps.length - 1;

/** @param {number} place */
function seek(place) {
  slider.valueAsNumber = Math.max(0, Math.min(place, last));
  const step = showPlace();
  history.replaceState(null, "", `#${step}`);
  send({ type: "seek", step, seat: side.value ? Number(side.value) : null });
}

/** Makes the controls tell of the slider's step, and returns that. */
function showPlace() {
  const step = steps[slider.valueAsNumber];
  byId("step-label").textContent = `Step ${step} of ${steps[last]}`;
  /** @type {HTMLInputElement} */ (byId("step")).value = String(step);
  for (const face of all("[data-side]", byId("replay"))) face.hidden = face.dataset.side !== side.value;
  return step;
}

/** @type {Record<string, (place: number) => number>} */
const MOVES = {
  "turn-back": (place) => turns.filter((end) => end < place).at(-1) ?? 0,
  back: (place) => place - 1,
  on: (place) => place + 1,
  "turn-on": (place) => turns.find((end) => end > place) ?? last,
};
for (const [id, move] of Object.entries(MOVES)) byId(id).addEventListener("click", () => seek(move(slider.valueAsNumber)));
for (const control of [slider, side]) control.addEventListener("input", () => seek(slider.valueAsNumber));
listen((message) => {
  if (message.type === "ready") seek(slider.valueAsNumber);
  else if (message.type === "update") /** @type {HTMLButtonElement} */ (byId("play-on")).disabled = message.over;
});

// A review links here to show the move that was played, and a better one.
const asked = new URLSearchParams(location.search);
const [better, played] = ["", "played-"].map(suggestion);
const marked = location.hash;

/** @param {string} prefix Of the names in the address. */
function suggestion(prefix) {
  const listed = (/** @type {string} */ name) => asked.get(prefix + name)?.split(",").filter(Boolean) ?? [];
  const covers = listed("covers").map((cell) => cell.split(" ").map(Number));
  return { targets: listed("marks"), piece: asked.get(`${prefix}piece`) ?? "", covers };
}

byId("table").addEventListener("drawn", () => {
  clearMarks();
  if (location.hash !== marked) return;
  if (played.targets.length) {
    bringIntoView(played);
    outline(played, "✗");
    for (const element of taken(played)) element.classList.toggle("misplayed", !taken(better).includes(element));
    byId("prompt").append(" ✗\u00a0marks the move played.");
  }
  if (better.targets.length) {
    bringIntoView(better);
    outline(better, "✓");
    preview(better);
    byId("prompt").append(" ✓\u00a0marks the better move.");
  }
});
if (asked.has("seat")) side.value = asked.get("seat") ?? "";
slider.valueAsNumber = Math.max(steps.indexOf(Number(location.hash.slice(1))), 0);
showPlace();
// The page comes with the first step from the usual side, since the server doesn't see the part of an address after "#".
if (slider.valueAsNumber || asked.has("seat")) byId("first-update").remove();
if (divergence) byId("table").before(make("p", "problem", `${divergence} The steps after that can't be shown, but the last position can.`));
