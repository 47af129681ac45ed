// Keeps the list of my tables, and whose turn it is, up to date in a tab that stays open.

import { byId } from "../lib/dom.js";

const REFRESH_MS = 30_000;

async function refresh() {
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok) return;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  const [shown, wanted] = [byId("tables"), fresh.getElementById("tables")];
  document.title = fresh.title;
  if (wanted && wanted.innerHTML !== shown.innerHTML && !shown.contains(document.activeElement)) shown.replaceWith(wanted);
}

setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("pageshow", (event) => event.persisted && refresh());
