// The one socket of an open table, which several modules share.

/** @import {Message} from "../lib/types.js" */
import { byId } from "../lib/dom.js";
import { connect } from "../lib/socket.js";

/** @type {[(message: Message) => void, (why: string) => void][]} */
const listeners = [];

export const send = connect(
  byId("table").dataset.socket ?? "",
  (message) => listeners.forEach(([onMessage]) => onMessage(message)),
  (why) => listeners.forEach(([, onOffline]) => onOffline(why)),
);

/**
 * @param {(message: Message) => void} onMessage
 * @param {(why: string) => void} onOffline
 */
export function listen(onMessage, onOffline = () => {}) {
  listeners.push([onMessage, onOffline]);
}
