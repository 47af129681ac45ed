// The bar: the prompt, a line about whatever is pointed at, and a few buttons.

import { byId, make, marker } from "./dom.js";

/** @typedef {{label: string, run: () => void, key?: string, primary?: boolean, refusal?: string}} Command */

/** @type {Command[]} */
let commands = [];

/**
 * @param {string} text
 * @param {number | null} seat
 */
export function say(text, seat = null) {
  byId("prompt").replaceChildren(seat === null || seat < 0 ? "" : marker(seat), text);
}

/** @param {(Node | string)[]} parts */
export function inspect(...parts) {
  byId("inspector").replaceChildren(...parts.filter(Boolean).flatMap((part) => [part, " "]));
}

/** @param {string} why */
export function complain(why) {
  inspect(make("span", "why", why));
}

/** @param {Command[]} offered */
export function offer(offered) {
  commands = offered;
  byId("buttons").replaceChildren(...offered.map(button));
}

/**
 * Runs the command with this shortcut, if there is one.
 * @param {string} key
 */
export function press(key) {
  const command = commands.find((command) => command.key?.toLowerCase() === key.toLowerCase());
  if (command) run(command);
  return Boolean(command);
}

/** @param {Command} command */
function run(command) {
  if (command.refusal) complain(command.refusal);
  else command.run();
}

/** @param {Command} command */
function button(command) {
  const element = make("button", command.primary ? "button primary" : "button", command.label);
  if (command.refusal) {
    element.setAttribute("aria-disabled", "true");
    element.title = command.refusal;
  } else if (command.key) {
    const hint = make("kbd", "", command.key);
    hint.setAttribute("aria-hidden", "true");
    element.append(hint);
    element.setAttribute("aria-keyshortcuts", command.key);
  }
  // The second click of a double click must not land on whichever button has just appeared.
  element.addEventListener("click", (event) => event.detail > 1 && isNew() ? undefined : run(command));
  const made = performance.now();
  const isNew = () => performance.now() - made < 300;
  return element;
}
