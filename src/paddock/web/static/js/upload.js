// Opens a record that the player has chosen.

import { byId } from "./dom.js";

const chooser = /** @type {HTMLInputElement} */ (byId("record"));
const problem = byId("problem");

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  problem.hidden = true;
  try {
    const answer = await (await fetch("/api/records", { method: "POST", body: file })).json();
    if (answer.page) return location.assign(answer.page);
    problem.textContent = answer.detail;
  } catch {
    problem.textContent = "The file didn't get through. It may be too large, or the server may be away.";
  }
  problem.hidden = false;
  chooser.value = "";
});
