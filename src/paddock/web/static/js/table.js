// An open table: plays the server's updates in order, and sends what the player chooses.

/** @import {Command} from "./bar.js" */
/** @import {Line, Message, Update} from "./types.js" */
import { complain, offer, say } from "./bar.js";
import { all, byId, clearClass, place } from "./dom.js";
import { settleFocus } from "./keys.js";
import { addLine, announce, keepLines } from "./log.js";
import { canMove, finishFlights, fly } from "./motion.js";
import { Pointing } from "./pointing.js";
import { patchRegions } from "./regions.js";
import { connect } from "./socket.js";

const table = byId("table");
const confirms = /** @type {HTMLInputElement} */ (byId("confirms"));
const pointing = new Pointing(table, move);
const send = connect(table.dataset.table ?? "", receive, goOffline);

/** @type {Update[]} */
const queue = [];
/** @type {Update | null} What the page shows now. */
let shown = null;
let online = false;
let skipping = false;
// The target just chosen already shows its piece, so nothing needs to fly there.
let chosenTarget = "";
let announced = "";
/** @type {Set<string>} Where the others have played since this seat last moved. */
const fresh = new Set();

confirms.addEventListener("change", () => send({ type: "confirms", on: confirms.checked }));
for (const kind of ["pointerdown", "keydown"]) {
  document.addEventListener(kind, () => {
    skipping = queue.length > 0;
    finishFlights();
  });
}

/** @param {Message} message */
function receive(message) {
  online = message.type !== "gone";
  if (message.type === "update") {
    if (queue.push(message) === 1) void playQueue();
  } else if (message.type === "gone") {
    lock("offline");
    say(message.message);
  } else {
    clearLanded();
    if (!queue.length) showControls();
    complain(message.message);
    announce(message.message);
  }
}

function goOffline() {
  const text = "Offline. Your moves are saved, and the game goes on as soon as the server is back.";
  if (online) announce(text);
  online = false;
  lock("offline");
  say(text);
}

async function playQueue() {
  while (queue.length) {
    const update = queue[0];
    const { keep = Infinity, add = [], news = 0 } = update.log ?? {};
    keepLines(keep);
    for (const [index, line] of add.entries()) {
      addLine(line);
      if (index >= add.length - news) await play(line, update);
    }
    clearLanded();
    patchRegions(update.regions, news > 0 && canMove());
    shown = update;
    queue.shift();
  }
  skipping = false;
  if (online) showControls();
}

/**
 * @param {Line} line
 * @param {Update} update
 */
async function play(line, update) {
  announce(line.text);
  const flights = line.flights.filter((flight) => !flight.destination || flight.destination !== chosenTarget);
  chosenTarget = "";
  if (line.seat !== update.seat) for (const flight of flights) fresh.add(flight.destination);
  if (!flights.length || skipping || !online || !canMove()) return;
  lock("playing");
  say(line.text, line.seat);
  await Promise.all(flights.map(fly));
}

function clearLanded() {
  for (const ghost of all(".ghost, .badge")) ghost.remove();
  clearClass("vacated");
}

/** @param {string} mood */
function lock(mood) {
  document.body.dataset.mood = mood;
  pointing.offer(null);
  offer([]);
}

function showControls() {
  if (!shown) return;
  const { turn, handover, names, acting, over } = shown;
  const prompt = turn?.prompt ?? (handover.length ? `Pass the screen to ${handover.map((seat) => names[seat]).join(" or ")}.` : shown.prompt);
  document.body.dataset.mood = turn ? "turn" : handover.length ? "handover" : over ? "over" : "waiting";
  document.body.toggleAttribute("data-over", over);
  say(prompt, turn ? shown.seat : (handover[0] ?? null));
  if (`${turn?.decision} ${prompt}` !== announced) announce(prompt);
  announced = `${turn?.decision} ${prompt}`;

  for (const panel of all("[data-seat]")) panel.toggleAttribute("data-acting", acting.includes(Number(panel.dataset.seat)));
  clearClass("fresh");
  for (const id of over ? [] : fresh) place(id)?.classList.add("fresh");
  byId("confirms-row").hidden = shown.confirms === null;
  confirms.checked = Boolean(shown.confirms);
  pointing.offer(turn);
  offer(commands(shown));
  settleFocus();
}

/**
 * @param {Update} update
 * @returns {Command[]}
 */
function commands({ turn, handover, names, over, rematch }) {
  if (over) {
    const home = { label: "Back to the games", run: () => location.assign("/") };
    const label = rematch === "join" ? "Join the rematch" : "Rematch";
    const again = { label, primary: true, run: () => /** @type {HTMLFormElement} */ (byId("rematch")).submit() };
    return rematch ? [home, again] : [home];
  }
  if (!turn) {
    return handover.map((seat, index) => ({
      label: `I am ${names[seat]}`,
      primary: true,
      key: index ? "" : "Enter",
      run: () => ask({ type: "sit", seat }),
    }));
  }
  /** @type {Command[]} */
  const offered = turn.buttons.map((button) => ({ ...button, run: () => move(button.actions) }));
  if (turn.can_undo) offered.unshift({ label: "Undo", key: "U", run: () => ask({ type: "undo", decision: turn.decision }) });
  if (turn.confirming) {
    const stopAsking = () => {
      move(turn.buttons[0].actions);
      send({ type: "confirms", on: false });
    };
    offered.unshift({ label: "Stop asking", run: stopAsking });
  }
  return offered;
}

/**
 * @param {string[]} actions
 * @param {string} target
 */
function move(actions, target = "") {
  chosenTarget = target;
  fresh.clear();
  ask({ type: "move", decision: shown?.turn?.decision, actions });
}

/** @param {object} message */
function ask(message) {
  lock("sent");
  send(message);
}
