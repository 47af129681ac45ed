// Turns push on for this device, or says why it can't be.

import { all, byId } from "../lib/dom.js";

const { key = "", endpoint } = byId("push").dataset;
const problem = byId("push-problem");
const button = /** @type {HTMLButtonElement} */ (byId("turn-on"));

button.addEventListener("click", async () => {
  button.disabled = true;
  problem.hidden = true;
  try {
    await turnOn();
  } catch (error) {
    problem.textContent = error instanceof Error ? error.message : String(error);
    problem.hidden = false;
  }
  button.disabled = false;
  await showState();
});
// The player may come back from the browser's settings.
document.addEventListener("visibilitychange", showState);
void showState();
// Notices were turned off here. A subscription that the browser renewed would turn them on again.
if (!endpoint) void unsubscribe().catch(() => {});

async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe();
}

async function showState() {
  const state = await stateHere();
  for (const part of all("[data-state]")) part.hidden = part.dataset.state !== state;
}

async function stateHere() {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only Apple's browsers have this property. It is false in a tab, where they offer no push.
    return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints ? "install" : "unsupported";
  }
  const registration = await navigator.serviceWorker.register("/service-worker.js").catch(() => null);
  if (!registration) return "unsupported";
  if (Notification.permission === "denied") return "refused";
  const subscription = endpoint ? await registration.pushManager.getSubscription().catch(() => null) : null;
  return subscription && subscription.endpoint === endpoint ? "on" : "off";
}

async function turnOn() {
  // Safari asks only in direct answer to a tap, so nothing may be awaited before this.
  const permission = await Notification.requestPermission();
  if (permission === "denied") return;
  if (permission !== "granted") throw new Error("The browser's question wasn't answered with Allow, so notices are still off.");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the server doesn't have may be dead, or tied to another server's key.
  await unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch((error) => {
    throw new Error(`This browser's push service can't be used. It may be turned off in the browser's settings. (${error.message})`);
  });
  const body = new URLSearchParams({ endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  const answer = await fetch("/me/notices/push", { method: "POST", headers: { Accept: "application/json" }, body });
  if (!answer.ok) throw new Error((await answer.json()).detail);
  location.replace("/me/notices");
}
