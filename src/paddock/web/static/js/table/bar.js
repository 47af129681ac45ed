// The bar: the prompt, a line about whatever is pointed at, and a few buttons.

import { all, byId, make, marker, shake } from "../lib/dom.js";
import { breakable } from "../lib/long-words.js";
import { announce } from "./log.js";

/**
 * A button of the bar. One that `repeats` may be pressed several times in quick succession.
 * One that `suggests` makes a move that could also be chosen on the board.
 * @typedef {{label: string, run: () => void, key?: string, primary?: boolean, refusal?: string, repeats?: boolean, suggests?: boolean}} Command
 */

// The second press of a double press must not land on whichever button has just appeared.
const SETTLE_MS = 500;
// A label of up to this many letters fits on two short lines.
const BRIEF = 22;

/** @type {Command[]} */
let commands = [];
let suspended = false;
let last = { time: -Infinity, key: "", label: "" };
/** @type {(Node | string)[]} */
let idle = [];
/** @type {Command | null} */
let previewed = null;

/**
 * @param {string} text
 * @param {number | null} seat
 */
export function say(text, seat = null) {
  byId("prompt").replaceChildren(seat === null || seat < 0 ? "" : marker(seat), ...breakable(text));
  byId("bar").style.setProperty("--letters", String(text.length));
}

/** @param {(Node | string)[]} parts With none, the bar goes back to what it says when nothing is pointed at. */
export function inspect(...parts) {
  const inspector = byId("inspector");
  const shown = (parts.length ? parts : idle).filter(Boolean);
  inspector.replaceChildren(...shown.flatMap((part) => (typeof part === "string" ? [...breakable(part), " "] : [part, " "])));
  // An aside is what nobody asked for and nobody needs. It gives way where room is short.
  const isAside = !parts.length && !inspector.querySelector(".why, .alert");
  byId("bar").toggleAttribute("data-aside", isAside);
  byId("bar").removeAttribute("data-lifted");
}

/** @param {(Node | string)[]} parts */
export function whenIdle(...parts) {
  idle = parts;
}

/** @param {string} why */
export function complain(why) {
  inspect(make("span", "why", why));
}

/**
 * Shows these buttons. Those that haven't changed stay, so that another player's move can't swallow a click.
 * @param {Command[]} offered
 */
export function offer(offered) {
  if (JSON.stringify(offered) !== JSON.stringify(commands)) byId("buttons").replaceChildren(...offered.map(button));
  commands = offered;
  suspended = false;
  showLabels();
  showBusy();
}

/**
 * Puts the move that awaits a second tap in the place of a suggested one, whose button would pass for its confirmation.
 * @param {Command | null} command
 */
export function awaitConfirming(command) {
  previewed = command;
  showLabels();
}

/** @param {Command} command */
function inEffect(command) {
  return command.suggests && previewed ? previewed : command;
}

function showLabels() {
  all("#buttons button > span:first-child").forEach((element, index) => {
    const { label } = inEffect(commands[index]);
    if (element.textContent !== label) element.textContent = label;
  });
}

/** Disables the buttons until the next offer, but leaves them in sight. */
export function suspend() {
  suspended = true;
  showBusy();
}

/**
 * Runs the command with this shortcut, if there is one.
 * @param {string} key
 */
export function press(key) {
  const command = commands.find((command) => command.key?.toLowerCase() === key.toLowerCase());
  if (command) run(command, key);
  return Boolean(command);
}

/** Notes a press of a button, by the pointer if there is no key. */
export function pressed(key = "", label = "") {
  last = { time: performance.now(), key, label };
  setTimeout(showBusy, SETTLE_MS + 10);
}

/**
 * @param {Command} command
 * @param {string} key
 */
function isBusy(command, key) {
  const bounces = key === last.key && performance.now() - last.time < SETTLE_MS;
  return suspended || (bounces && !(command.repeats && command.label === last.label));
}

function showBusy() {
  all("#buttons button").forEach((element, index) => {
    const command = commands[index];
    element.classList.toggle("busy", !command.refusal && isBusy(command, ""));
    element.setAttribute("aria-disabled", String(Boolean(command.refusal) || isBusy(command, "")));
  });
}

/**
 * @param {Command} command
 * @param {string} key
 */
function run(command, key) {
  if (command.refusal) {
    announce(command.refusal);
    return complain(command.refusal);
  }
  if (isBusy(command, key)) return shake(all("#buttons button")[commands.indexOf(command)]);
  pressed(key, command.label);
  inEffect(command).run();
}

/**
 * @param {Command} command
 * @param {number} index
 */
function button(command, index) {
  const element = make("button", command.primary ? "button primary" : "button", make("span", "", command.label));
  element.classList.toggle("brief", command.label.length <= BRIEF);
  if (command.refusal) element.title = command.refusal;
  else if (command.key) {
    const hint = make("kbd", "", command.key);
    hint.setAttribute("aria-hidden", "true");
    element.append(hint);
    element.setAttribute("aria-keyshortcuts", command.key);
  }
  element.addEventListener("click", (event) => run(commands[index], event.detail ? "" : "Enter"));
  return element;
}
