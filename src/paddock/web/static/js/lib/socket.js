// A WebSocket that reconnects by itself, and notices when its connection has gone dead.

/** @import {Message} from "./types.js" */

const PING_MS = 10_000;

/**
 * @param {string} path
 * @param {(message: Message) => void} onMessage
 * @returns {(message: object) => boolean} Sends a message, or says that it can't.
 */
export function connect(path, onMessage, onOffline = () => {}) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 250;
  let heard = true;

  function open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    socket = new WebSocket(`${scheme}://${location.host}${path}`);
    heard = true;
    socket.onclose = drop;
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      heard = true;
      wait = 250;
      if (message.type === "gone") close();
      if (message.type !== "pong") onMessage(message);
    };
  }

  function close() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function drop() {
    if (!socket) return;
    close();
    onOffline();
    setTimeout(open, wait);
    wait = Math.min(wait * 2, 3000);
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  // A phone that slept or left the Wi-Fi can hold a dead socket for minutes without being told.
  setInterval(() => {
    if (!heard) return drop();
    heard = false;
    send({ type: "ping" });
  }, PING_MS);
  window.addEventListener("offline", drop);
  open();
  return send;
}
