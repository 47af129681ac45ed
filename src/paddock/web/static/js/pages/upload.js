// Sends the file that the player has chosen, and goes to the page that the server makes of it.

import { byId } from "../lib/dom.js";
import { fetchWithProgress } from "../lib/progress.js";

const chooser = /** @type {HTMLInputElement} */ (document.querySelector("[data-to]"));
const [busy, problem] = [byId("busy"), byId("problem")];

async function upload() {
  const file = chooser.files?.[0];
  if (!file) return;
  problem.hidden = true;
  busy.hidden = false;
  try {
    const address = `${chooser.dataset.to}?${new URLSearchParams({ file: file.name })}`;
    const answer = await (await fetchWithProgress(address, busy, { method: "POST", body: file })).json();
    if (answer.page) return location.assign(answer.page);
    problem.textContent = answer.detail;
  } catch {
    problem.textContent = "The file didn't get through. It may be too large, or the server may be away.";
  } finally {
    busy.hidden = true;
    chooser.value = "";
  }
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

chooser.addEventListener("change", upload);
// On a slow network, a file may have been chosen before this script arrived.
void upload();
