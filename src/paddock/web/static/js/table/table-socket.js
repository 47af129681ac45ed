// The one socket of an open table, which several modules share.

/** @import {Message} from "../lib/types.js" */
import { byId } from "../lib/dom.js";
import { connect } from "../lib/socket.js";

/** @type {[(message: Message) => void, (why: string) => void][]} */
const listeners = [];
/** The update that came in the page, as text, until the socket has sent its own or has failed. */
let drawnAlready = "";

export const send = connect(byId("table").dataset.socket ?? "", receive, (why) => {
  showFirstUpdate();
  drawnAlready = "";
  for (const [, onOffline] of listeners) onOffline(why);
});
// Every module listens by then.
document.addEventListener("DOMContentLoaded", showFirstUpdate);

/**
 * @param {(message: Message) => void} onMessage
 * @param {(why: string) => void} onOffline
 */
export function listen(onMessage, onOffline = () => {}) {
  listeners.push([onMessage, onOffline]);
}

function showFirstUpdate() {
  const holder = document.getElementById("first-update");
  if (!holder) return;
  // It holds the seat's secrets, which must leave the page when the seat does.
  holder.remove();
  const update = JSON.parse(holder.textContent ?? "");
  drawnAlready = JSON.stringify(update);
  tell(update);
}

/** @param {Message} message */
function receive(message) {
  showFirstUpdate();
  if (drawnAlready && message.type === "update") {
    const isSame = JSON.stringify(message) === drawnAlready;
    drawnAlready = "";
    if (isSame) return;
  }
  tell(message);
}

/** @param {Message} message */
function tell(message) {
  for (const [onMessage] of listeners) onMessage(message);
}
