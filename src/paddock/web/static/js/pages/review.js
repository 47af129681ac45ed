// Fetches a review, which takes the server a while to make.

import { byId, make } from "../lib/dom.js";
import { fetchWithProgress } from "../lib/progress.js";

const findings = byId("findings");

async function show() {
  const response = await fetchWithProgress(findings.dataset.source ?? "", byId("thinking"));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  findings.replaceChildren(...(page.querySelector("main") ?? page.body).childNodes);
}

show().catch(() => findings.replaceChildren(make("p", "problem", "The server can't be reached. Reload the page to try again.")));
