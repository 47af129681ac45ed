// An open table: plays the server's updates in order, and sends what the player chooses.

/** @import {Line, Message, Update} from "../lib/types.js" */
/** @import {Command} from "./bar.js" */
import "../board/cues.js";
import { canMove, finishFlights, fly, pause } from "../board/motion.js";
import { markTabs, showPaneOf, turnToPane } from "../board/panes.js";
import { Pointing } from "../board/pointing.js";
import { reveal } from "../board/viewport.js";
import { all, byId, clearClass, make, place } from "../lib/dom.js";
import { patchRegions } from "../lib/regions.js";
import { complain, inspect, offer, say, suspend, whenIdle } from "./bar.js";
import { absentees, isPlaying, ownAbsence, standIns, watchCompany } from "./chat.js";
import "./clock.js";
import { settleFrame } from "./frame.js";
import { offerSeats } from "./handover.js";
import { closeHints, offerHints } from "./hints.js";
import { settleFocus } from "./keyboard.js";
import { guided, showLesson, unlight } from "./lesson.js";
import { addLine, announce, forgetAnnouncements, forgetWatched, keepLines, latest, pinSummary } from "./log.js";
import { nextTable, watchLooking } from "./looking.js";
import "./panels.js";
import { forgetRecap, recap, recapped } from "./recap.js";
import { listen, send } from "./table-socket.js";
import "./touch-mark.js";

const title = document.title;
const table = byId("table");
const confirms = /** @type {HTMLInputElement} */ (byId("confirms"));
const remember = /** @type {HTMLInputElement} */ (byId("remember"));
const pointing = new Pointing(table, move);
const isReplay = document.body.classList.contains("replay");
listen(receive, goOffline);
watchCompany(() => {
  showResign();
  if (online && !queue.length && !answered && (!shown?.turn || ownAbsence() !== absence)) showControls();
});
watchLooking(() => online && !queue.length && !shown?.turn && showControls());

/** @type {Update[]} */
const queue = [];
/** @type {Update | null} What the page shows now. */
let shown = null;
let online = false;
let whyOffline = "";
let skipping = false;
// The target just chosen already shows its piece, so nothing needs to fly there.
let chosenTarget = "";
// The decision whose answer is on its way. Updates that still ask it come from other players' moves.
let answered = "";
let announced = "";
let absence = "";
/** @type {Set<string>} Where the others have played since this seat last moved. */
const fresh = new Set();

confirms.addEventListener("change", () => send({ type: "confirms", on: confirms.checked }));
byId("forget").addEventListener("click", () => send({ type: "forget" }));
for (const kind of ["pointerdown", "keydown"]) {
  document.addEventListener(kind, () => {
    skipping = queue.length > 0;
    finishFlights();
  });
}
// A browser may keep a page that is left, and bring it back with Back when someone else has the screen.
addEventListener("pagehide", () => {
  online = false;
  queue.length = 0;
  shown = null;
  lock("offline");
  forgetSeat();
  keepLines(0);
  say("Setting the table…");
  for (const region of all("[data-region]")) region.replaceChildren();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {Message} message */
function receive(message) {
  online = message.type !== "gone";
  if (message.type === "update") {
    if (queue.push(message) === 1) void playQueue();
  } else if (message.type === "gone") {
    lock("offline");
    say(message.message);
  } else if (message.type === "refused" && message.of !== "say") {
    answered = "";
    clearLanded();
    if (!queue.length) showControls();
    complain(message.message);
    announce(message.message);
  }
}

/** @param {string} why */
function goOffline(why) {
  if (online || why !== whyOffline) announce(why);
  whyOffline = why;
  online = false;
  answered = "";
  lock("offline");
  say(why);
}

/** Clears what a seat has left on the page, outside the regions and the log. Much of it is out of sight. */
function forgetSeat() {
  forgetAnnouncements();
  forgetRecap();
  closeHints();
  fresh.clear();
  whenIdle();
  inspect();
  byId("standing").replaceChildren();
}

async function playQueue() {
  while (queue.length) {
    const update = queue[0];
    const { keep = Infinity, add = [], news = [] } = update.log ?? {};
    // Whoever takes up a shared screen must have their own things there before anything happens to them.
    const arrives = update.seat !== null && update.seat !== shown?.seat;
    if (shown && update.seat !== shown.seat) forgetSeat();
    if (arrives) patchRegions(update.regions, false);
    keepLines(keep);
    const isOwn = !arrives && isOwnMove(update);
    if (isOwn) showComingControls(update);
    for (const [index, line] of add.entries()) {
      addLine(line, news.includes(index));
      if (news.includes(index)) await play(line, update, isOwn);
    }
    if (update.turn?.decision !== answered) {
      answered = "";
      clearLanded();
    }
    if (!arrives) patchRegions(update.regions, news.length > 0 && canMove());
    shown = update;
    queue.shift();
  }
  skipping = false;
  if (online && !answered) showControls();
}

/**
 * Whether an update only shows the player's own move, and then asks them again.
 * @param {Update} update
 */
function isOwnMove({ log, turn, seat, lesson }) {
  const lines = log?.news.map((index) => log.add[index]) ?? [];
  const isAnswer = Boolean(answered && turn && turn.decision !== answered);
  const isGuided = Boolean(lesson && !lesson.is_over);
  return isAnswer && !isGuided && lines.every((line) => line.seat === seat && line.style !== "alert");
}

/**
 * Puts the next buttons in place while the player's own pieces fly. A press ends the flights, and so finds its button ready.
 * @param {Update} update
 */
function showComingControls(update) {
  say(update.turn?.prompt ?? "", update.seat);
  byId("remember-row").hidden = !update.turn?.recurs;
  offerHints(update, move);
  offer(commands(update));
  suspend();
}

/**
 * @param {Line} line
 * @param {Update} update
 * @param {boolean} keepsBar
 */
async function play(line, update, keepsBar) {
  announce(line.text);
  const flights = line.flights.filter((flight) => !flight.destination || flight.destination !== chosenTarget);
  chosenTarget = "";
  if (line.seat !== update.seat) for (const flight of flights) fresh.add(flight.destination);
  for (const id of line.marks) fresh.add(id);
  if (!flights.length || skipping || !online || !canMove()) return;
  if (!keepsBar) {
    lock("playing");
    say(line.text, line.seat);
  }
  if (line.marks.length && (line.seat === update.seat || line.style === "alert")) showPaneOf(line.marks[0]);
  const marked = line.marks.map(place);
  for (const element of marked) element?.classList.add("marked");
  reveal(all(".marked"));
  await Promise.all(flights.map(fly));
  const matters = line.style === "alert" || (line.style === "summary" && line.seat === update.seat);
  if (matters && !skipping) await pause();
  clearClass("marked");
}

function clearLanded() {
  for (const ghost of all(".ghost, .badge")) ghost.remove();
  clearClass("vacated");
}

/** @param {string} mood */
function lock(mood) {
  document.body.dataset.mood = mood;
  whenIdle();
  unlight();
  offerSeats([]);
  if (mood !== "playing") closeHints();
  if (mood === "sent") {
    pointing.suspend();
    suspend();
  } else {
    byId("remember-row").hidden = true;
    pointing.offer(null);
    offer([]);
  }
}

function showControls() {
  if (!shown) return;
  const { turn, handover, names, acting, over } = shown;
  const allowed = guided(shown, () => online && !queue.length && !answered && showControls());
  const prompt = turn?.prompt ?? (handover.length ? passTo(handover.map((seat) => names[seat])) : shown.prompt);
  absence = ownAbsence();
  const absent = over ? "" : absence ? make("span", "why", absence) : turn ? "" : absentees(acting);
  document.body.dataset.mood = turn ? "turn" : handover.length ? "handover" : over ? "over" : "waiting";
  document.body.toggleAttribute("data-over", over);
  // The results may hold nothing to focus, and keys must still be able to scroll them.
  if (over) table.tabIndex = 0;
  else table.removeAttribute("tabindex");
  say(prompt, turn ? shown.seat : (handover[0] ?? null));
  document.title = turn ? `Your turn · ${title}` : title;
  const isNew = `${turn?.decision} ${prompt}` !== announced;
  // The others' moves are announced, so there is no need to say that they are awaited.
  if (isNew && (turn || over || handover.length || isReplay)) announce(`${prompt} ${turn?.warning ?? ""}`.trim());
  announced = `${turn?.decision} ${prompt}`;
  // Tools and the guide leave the bar no room for news.
  const hasRoom = !turn?.tools.length && (!shown.lesson || shown.lesson.is_over);
  if (turn?.warning) whenIdle(make("span", "why", turn.warning));
  else if (turn?.confirming) whenIdle("You can turn this question off in Options.");
  else whenIdle(...(over ? [] : [absent, ...latest(shown.seat, hasRoom)]));

  for (const panel of all("[data-seat]")) panel.toggleAttribute("data-acting", acting.includes(Number(panel.dataset.seat)));
  clearClass("fresh");
  if (!over) for (const id of fresh) place(id)?.classList.add("fresh");
  showResign();
  byId("confirms-row").hidden = shown.confirms === null;
  confirms.checked = Boolean(shown.confirms);
  byId("standing-row").hidden = !shown.standing.length;
  byId("standing").replaceChildren(...shown.standing.map((answer) => make("li", "", answer)));
  byId("remember-row").hidden = !allowed?.recurs;
  if (isNew) remember.checked = false;
  if (isNew) for (const list of all("details[data-closes]")) list.removeAttribute("open");
  if (isNew && turn?.pane) turnToPane(turn.pane);
  pointing.offer(allowed);
  markTabs();
  pinSummary(shown.seat);
  if (!isReplay) recap(shown);
  offer([...commands({ ...shown, turn: allowed }), ...(turn || handover.length ? [] : nextTable(over))]);
  offerHints(shown, move);
  showLesson(isNew);
  settleFrame(isNew);
  settleFocus(isNew);
  offerSeats(handover, names, (seat) => ask({ type: "sit", seat }));
  if (isNew && over) table.scrollTo(0, 0);
  else if (isNew && !document.body.hasAttribute("data-zoomed")) revealNews();
  table.dispatchEvent(new Event("drawn"));
}

/** Scrolls to what the recap speaks of, or else to the choices. */
function revealNews() {
  const places = recapped();
  reveal(places.length ? places : all("[data-legal]"));
}

function showResign() {
  byId("resign").hidden = !shown || shown.over || !isPlaying();
}

/** @param {string[]} names Those who may take the screen. Their card lists them all. */
function passTo(names) {
  return `Pass the screen to ${names.length > 2 ? "whoever is next" : names.join(" or ")}.`;
}

/**
 * @param {Update} update
 * @returns {Command[]}
 */
function commands({ turn, names, over, rematch, same_dice }) {
  if (isReplay) return [];
  if (over) {
    const page = `/tables/${table.dataset.table}`;
    const replay = { label: "Replay", run: () => location.assign(`${page}/replay`) };
    const review = { label: "Review", run: () => location.assign(`${page}/review`) };
    const { daily } = table.dataset;
    if (daily) return [replay, review, { label: "Standings", primary: true, run: () => location.assign(daily) }];
    const label = rematch === "join" ? "Join the rematch" : "Rematch";
    const again = { label, primary: true, run: () => /** @type {HTMLFormElement} */ (byId("rematch")).submit() };
    const dice = { label: "Same dice for a friend", run: () => location.assign(`${page}/same-dice`) };
    return [replay, review, ...(same_dice ? [dice] : []), ...(rematch ? [again] : [])];
  }
  if (!turn) {
    const whose = (/** @type {number} */ seat) => (standIns().length > 1 ? `${names[seat]}'s` : "my");
    return standIns().map((seat) => ({ label: `Take back ${whose(seat)} seat`, primary: true, run: () => send({ type: "take-back", seat }) }));
  }
  const onBoard = new Set(Object.values(turn.picks).map((pick) => String(pick.actions)));
  const isShortcut = (/** @type {string[]} */ actions) => actions.length > 1 || onBoard.has(String(actions));
  /** @type {Command[]} */
  const offered = turn.buttons.map((button) => ({ ...button, suggests: button.primary && isShortcut(button.actions), run: () => move(button.actions) }));
  if (turn.undos > 1 && !turn.tools.length && !turn.confirming) offered.unshift({ label: "Restart turn", run: () => ask({ type: "restart" }) });
  if (turn.undos) offered.unshift({ label: "Undo", key: "U", repeats: true, run: () => ask({ type: "undo" }) });
  return offered;
}

/**
 * @param {string[]} actions
 * @param {string} target
 */
function move(actions, target = "") {
  chosenTarget = target;
  fresh.clear();
  const text = remember.checked ? shown?.turn?.picks[target]?.label : undefined;
  ask({ type: "move", actions, standing: remember.checked, text });
}

/** @param {object} message */
function ask(message) {
  answered = shown?.turn?.decision ?? "";
  send({ ...message, decision: answered });
  forgetWatched();
  lock("sent");
}
