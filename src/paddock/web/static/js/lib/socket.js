// A WebSocket that reconnects by itself, and notices when its connection has gone dead.

/** @import {Message} from "./types.js" */

const PING_MS = 10_000;
const HEALTH_MS = 3000;
const OFFLINE = "Offline. Your moves are saved, and the game goes on as soon as the server is back.";
const BLOCKED = "The server is up, but a proxy or firewall is blocking its WebSocket. Tell the server's owner, or try another network.";

async function isServerUp() {
  try {
    return (await fetch("/health", { method: "HEAD", signal: AbortSignal.timeout(HEALTH_MS) })).ok;
  } catch {
    return false;
  }
}

/**
 * @param {string} path
 * @param {(message: Message) => void} onMessage
 * @param {(why: string, isBlocked: boolean) => void} onOffline Is given words for the player.
 * @returns {(message: object) => boolean} Sends a message, or says that it can't.
 */
export function connect(path, onMessage, onOffline = () => {}) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 250;
  let heard = true;
  let hasOpened = false;
  // Whether the server answered a plain request just before this attempt.
  let wasUp = false;
  /** @type {object[] | null} What was sent before the server's first word. A page is drawn sooner than that. */
  let early = [];

  function open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    socket = new WebSocket(`${scheme}://${location.host}${path}`);
    heard = true;
    hasOpened = false;
    socket.onopen = () => {
      hasOpened = true;
    };
    socket.onclose = drop;
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      heard = true;
      wait = 250;
      if (message.type === "gone") close();
      if (message.type !== "pong") onMessage(message);
      const held = early ?? [];
      early = null;
      held.forEach(send);
    };
  }

  function close() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  async function drop() {
    if (!socket) return;
    close();
    // A browser never says why a socket failed to open. A server that was up both before and after is not the cause.
    const isUp = !hasOpened && (await isServerUp());
    if (!isUp || wasUp) early = null;
    if (!isUp) onOffline(OFFLINE, false);
    else if (wasUp) onOffline(BLOCKED, true);
    wasUp = isUp;
    setTimeout(open, wait);
    wait = Math.min(wait * 2, 3000);
  }

  /** @param {object} message */
  function send(message) {
    if (early) early.push(message);
    else if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    else return false;
    return true;
  }

  // A phone that slept or left the Wi-Fi can hold a dead socket for minutes without being told.
  setInterval(() => {
    if (!heard) return void drop();
    heard = false;
    send({ type: "ping" });
  }, PING_MS);
  window.addEventListener("offline", drop);
  open();
  return send;
}
