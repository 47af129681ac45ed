// Shows the notices that are pushed to this device. It handles no request and keeps no page.

/**
 * What is used of a worker's scope. TypeScript's own types for it clash with those of a page.
 * @typedef {{waitUntil(work: Promise<void>): void, data: {json(): any}, notification: Notification, oldSubscription: PushSubscription | null}} WorkerEvent
 * @typedef {object} Scope
 * @property {(kind: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll(options: object): Promise<{url: string, focus(): Promise<unknown>}[]>, openWindow(path: string): Promise<unknown>}} clients
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data.path));
});
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.oldSubscription)));

/**
 * Every push is shown, or Safari would end the subscription. One that comes twice takes its own place in silence.
 * @param {{id: string, text: string, path: string, tag: string}} notice
 */
async function show({ id, text, path, tag }) {
  const shown = await worker.registration.getNotifications({ tag });
  const renotify = !shown.some((notification) => notification.data.id === id);
  // Safari doesn't replace a notification by its tag.
  if (!("renotify" in Notification.prototype)) for (const notification of shown) notification.close();
  const options = { body: text, tag, renotify, data: { id, path }, icon: "/static/icons/192.png", badge: "/static/icons/badge.png" };
  await worker.registration.showNotification("Paddock", options);
}

/** @param {string} path */
async function goTo(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((client) => new URL(client.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/**
 * Gives the server a new subscription when the browser has ended the last.
 * @param {PushSubscription | null} old
 */
async function renew(old) {
  if (!old) return;
  const subscription = await worker.registration.pushManager.subscribe(old.options);
  const body = new URLSearchParams({ endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  await fetch("/me/notices/push", { method: "POST", body });
}
