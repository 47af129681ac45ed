// Follows a comparison or a training while it runs, and fits a report's frame to its height and the page's theme.

import { byId } from "../lib/dom.js";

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
  const page = document.documentElement;
  const match = () => (root.style.colorScheme = page.dataset.theme ?? "");
  new MutationObserver(match).observe(page, { attributeFilter: ["data-theme"] });
  match();
  new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 1}px`)).observe(root);
}

if (progress instanceof HTMLProgressElement) follow(progress);
if (report instanceof HTMLIFrameElement) {
  report.addEventListener("load", () => fit(report));
  if (report.contentDocument?.URL === report.src) fit(report);
}
