// Follows a comparison while it runs, and then makes its report's frame as tall as the report.

import { byId } from "./dom.js";

const ASK_MS = 1000;
const progress = document.getElementById("progress");
const report = document.getElementById("report");

/** @param {HTMLProgressElement} bar */
async function follow(bar) {
  try {
    const response = await fetch(bar.dataset.source ?? "", { headers: { Accept: "application/json" } });
    const now = response.ok ? await response.json() : null;
    if (!now) return location.reload();
    bar.value = now.done;
    byId("doing").textContent = now.text;
    byId("setting").textContent = now.setting;
  } catch {
    byId("doing").textContent = "The server doesn't answer. Trying again…";
  }
  setTimeout(follow, ASK_MS, bar);
}

/** @param {HTMLIFrameElement} frame */
function fit(frame) {
  const root = frame.contentDocument?.documentElement;
  if (!root) return;
  new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 1}px`)).observe(root);
}

if (progress instanceof HTMLProgressElement) follow(progress);
if (report instanceof HTMLIFrameElement) {
  report.addEventListener("load", () => fit(report));
  if (report.contentDocument?.URL === report.src) fit(report);
}
