// The time that is left for a turn: mine if I have one, or else the one that runs out first.

/** @import {TurnClock} from "../lib/types.js" */
import { byId } from "../lib/dom.js";
import { announce } from "./log.js";
import { listen } from "./table-socket.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const panel = byId("clock");

/** @type {TurnClock | undefined} */
let shown;
let endsAt = 0;

listen((message) => {
  if (message.type === "clocks") start(message.clocks);
  else if (message.type === "gone") start([]);
}, () => start([]));
setInterval(draw, 250);

/** @param {TurnClock[]} clocks */
function start(clocks) {
  const wasUrged = shown?.is_mine && shown.is_reminded;
  shown = [...clocks].sort((one, other) => Number(other.is_mine) - Number(one.is_mine) || one.left - other.left)[0];
  panel.hidden = !shown;
  if (!shown) return;
  endsAt = Date.now() + 1000 * shown.left;
  panel.classList.toggle("short", shown.is_mine && shown.is_reminded);
  byId("clock-whose").textContent = shown.is_mine ? "left for your turn" : `left for ${shown.name}`;
  if (shown.is_mine && shown.is_reminded && !wasUrged) announce("Your time is running out. When it does, a bot plays this turn.");
  draw();
}

function draw() {
  if (!shown) return;
  const text = timeText(Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
  if (byId("clock-time").textContent !== text) byId("clock-time").textContent = text;
}

/** @param {number} seconds */
function timeText(seconds) {
  if (seconds >= DAY) return `${Math.floor(seconds / DAY)} d ${Math.floor((seconds % DAY) / HOUR)} h`;
  if (seconds >= 100 * MINUTE) return `${Math.floor(seconds / HOUR)} h`;
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
