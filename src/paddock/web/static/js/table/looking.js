// Tells the server while this table is really being looked at, which holds back the player's notices of it.
// The answer says how many of their other tables are waiting for them.

/** @import {Command} from "./bar.js" */
import { byId } from "../lib/dom.js";
import { listen } from "./table-socket.js";

const RENEW_MS = 20_000;
const CHECK_MS = 5_000;
// Someone who has only been watching the others gets this long to start on their turn.
const WAKING_MS = 20_000;

const tableId = byId("table").dataset.table;
const path = `/tables/${tableId}`;
const page = String(Math.random());
let answer = { is_held: false, waiting: 0, has_company: false, idle_seconds: Infinity };
let onChange = () => {};
let isSeated = false;
let isLooking = false;
let lastUse = Date.now();
let lastRenewal = 0;
let turnCame = 0;
let hasTurn = false;
// A waiting room reloads by itself, so a reload shows no more than that the page is open.
let hasBeenUsed = !performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");

/** @param {() => void} changed Called when the way to the next table comes, goes or changes. */
export function watchLooking(changed) {
  if (byId("table").dataset.socket !== `${path}/live`) return;
  onChange = changed;
  listen(
    (message) => {
      if (message.type === "gone") isSeated = false;
      if (message.type === "company") isSeated = message.people.some((person) => person.is_mine);
      if (message.type === "update") noteTurn(Boolean(message.turn) || message.handover.length > 0);
      settle();
    },
    // A page that is cut off shows nothing new, so its lease is left to run out.
    () => (isSeated = isLooking = false),
  );
  for (const kind of ["pointerdown", "pointermove", "keydown", "wheel"]) addEventListener(kind, used, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : used()));
  addEventListener("pagehide", leave);
  setInterval(settle, CHECK_MS);
}

/**
 * The way to the next table. Among bots alone the turn comes straight back, so there it waits for the end.
 * @param {boolean} isOver
 * @returns {Command[]}
 */
export function nextTable(isOver) {
  if (!answer.waiting || !(answer.has_company || isOver)) return [];
  return [{ label: "Next table", primary: !isOver, run: () => location.assign(`/me/next?after=${tableId}`) }];
}

function used() {
  lastUse = Date.now();
  hasBeenUsed = true;
  settle();
}

/** @param {boolean} isMine */
function noteTurn(isMine) {
  if (isMine && !hasTurn) turnCame = Date.now();
  hasTurn = isMine;
}

/** Takes, renews or gives up the lease, if that is called for. */
function settle() {
  const now = Date.now();
  const isInUse = now < lastUse + answer.idle_seconds * 1000;
  if (!isSeated || document.hidden || !(isInUse || now < turnCame + WAKING_MS)) return leave();
  if (isLooking && now < lastRenewal + RENEW_MS) return;
  isLooking = true;
  lastRenewal = now;
  void renew();
  if (isInUse && hasBeenUsed) void closeNotifications();
}

function fields() {
  return { page, idle: hasBeenUsed ? String(Math.round(Math.max(Date.now() - lastUse, 0) / 1000)) : "" };
}

async function renew() {
  const asked = fetch(`${path}/looking`, { method: "POST", body: new URLSearchParams(fields()) });
  const fresh = await asked.then((reply) => (reply.ok ? reply.json() : answer)).catch(() => answer);
  const hasChanged = fresh.waiting !== answer.waiting;
  answer = fresh;
  if (hasChanged) onChange();
}

function leave() {
  if (isLooking && isSeated && answer.is_held) navigator.sendBeacon(`${path}/looking`, new URLSearchParams({ ...fields(), leaving: "" }));
  isLooking = false;
}

/** Takes this table's notifications off the device, now that they have done their job. */
async function closeNotifications() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  for (const notification of (await registration?.getNotifications?.()) ?? []) {
    if (notification.data.path === path) notification.close();
  }
}
