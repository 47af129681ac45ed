// Runs before a page's own scripts, and notes when the page shows what its visitor waits for.

const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Resolves to the time of the first frame for which the test holds. */
function shown(test) {
  return new Promise((done) => {
    const watcher = new MutationObserver(look);
    function look() {
      if (!test()) return;
      watcher.disconnect();
      done(painted());
    }
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const ready = parsed.then(() => shown(() => document.querySelector(window.readyWhen)));

/** When the page was drawn, and had the last of its styles, scripts and drawings. Icons are not on the page. */
window.openedAt = async () => {
  const files = performance.getEntriesByType("resource").filter(({ name }) => /\/static\/(?!.*(icons|manifest|logo))/.test(name));
  return Math.max(await ready, ...files.map((file) => file.responseEnd));
};

const events = [];
new PerformanceObserver((list) => events.push(...list.getEntries())).observe({ type: "event", durationThreshold: 16 });
let tap;
addEventListener("pointerdown", (event) => {
  tap.touched = event.timeStamp;
  tap.isMarked = Boolean(document.querySelector("#touch-mark:not([hidden])") ?? event.target.closest("[data-target]")?.querySelector(".paint"));
});
addEventListener("pointerup", (event) => (tap.lifted = event.timeStamp));
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  if (tap && JSON.parse(text).type === "move") {
    const heard = new Promise((done) => this.addEventListener("message", ({ data }) => data.includes('"update"') && done()));
    tap.answered = heard.then(painted);
  }
  send.call(this, text);
};

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

/** Where a player might tap next: on what awaits a second tap, or else on any choice or button in sight. */
window.nextTap = (luck) => {
  tap = {};
  const inSight = (selector) => [...document.querySelectorAll(selector)].map(middleOf).filter(Boolean);
  const kinds = [".armed[data-legal], #tools .primary", "[data-legal]", '#buttons [aria-disabled="false"]:last-child', "[data-tab][data-choices]"];
  const points = kinds.map(inSight).find((found) => found.length) ?? [];
  return points[Math.floor(luck * points.length)];
};

/** When the screen showed the frame that followed these events. Chromium reports none that took under 16 ms. */
function frameAfter(names, from) {
  const own = events.filter(({ name, startTime }) => names.includes(name) && startTime >= from - 1);
  return Math.max(from + 16, ...own.map(({ startTime, duration }) => startTime + duration));
}

/** The fields of a `Tap`. */
window.tapTimes = async () => {
  await painted();
  const answered = await tap.answered;
  await shown(() => !["sent", "playing"].includes(document.body.dataset.mood));
  // Buttons take no second press for half a second.
  await pause(550);
  const drawn = frameAfter(["pointerup", "click"], tap.lifted);
  const marked = tap.isMarked ? frameAfter(["pointerdown"], tap.touched) : drawn;
  return [marked - tap.touched, drawn - tap.lifted, answered && answered - tap.lifted];
};
