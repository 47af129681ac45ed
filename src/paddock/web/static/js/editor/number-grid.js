// A family's grid of numbers: the arrow keys move as in a spreadsheet, and the server reads what is pasted.

import { ARROWS, all, byId, closest } from "../lib/dom.js";
import { entryOf, send } from "./change-queue.js";

const dialog = byId("entry");

/** @param {EventTarget | null} target */
const cellAt = (target) => /** @type {HTMLInputElement | null} */ (closest(target, "[data-column]"));

dialog.addEventListener("paste", (event) => {
  const [cell, text] = [cellAt(event.target), event.clipboardData?.getData("text/plain") ?? ""];
  // Anything less than a whole cell is just typing.
  if (!cell || !/[\t\r\n]/.test(text)) return;
  event.preventDefault();
  send({ do: "paste", entry: entryOf(cell), control: cell.dataset.column, given: [text] });
});

dialog.addEventListener("keydown", (event) => {
  const cell = cellAt(event.target);
  if (!cell || !(event.key in ARROWS) || event.shiftKey) return;
  const [across, down] = ARROWS[event.key];
  const isAtEdge = across < 0 ? cell.selectionStart === 0 : cell.selectionEnd === cell.value.length;
  if (across && !isAtEdge) return;
  const line = down
    ? all("[data-column]", dialog).filter((other) => other.dataset.column === cell.dataset.column)
    : all("[data-column]", closest(cell, "tr") ?? dialog);
  event.preventDefault();
  line[line.indexOf(cell) + across + down]?.focus();
});
