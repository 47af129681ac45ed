// Shows only the fields of the new-table form that apply.

import { all, byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-table"));

function refresh() {
  const players = Number(new FormData(form).get("players"));
  const kinds = all("[data-row]").slice(0, players).map((row) => row.querySelector("select")?.value);
  form.querySelector("[data-automata]")?.setAttribute("value", String(kinds.filter((kind) => kind === "automa").length));
  // A disabled field is not sent, and so rules out those that depend on it too.
  for (const field of all("[data-when]")) {
    const chosen = new FormData(form);
    const needs = Object.entries(JSON.parse(field.dataset.when ?? "{}"));
    field.hidden = !needs.every(([name, values]) => values.map(String).includes(chosen.get(name)));
    const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
    select.disabled = field.hidden;
    if (field.querySelector(".part")) {
      const ticked = [...field.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
      select.value = ticked.join(",") || "none";
    }
    for (const note of field.querySelectorAll("small")) note.hidden = note.dataset.about !== select.value;
  }
  const starts = /** @type {HTMLSelectElement | null} */ (form.querySelector('[name="starts"]'));
  all("[data-row]").forEach((row, index) => {
    const kind = row.querySelector("select");
    const name = /** @type {HTMLInputElement} */ (row.querySelector("input"));
    row.hidden = index >= players;
    name.hidden = kind !== null && kind.value !== "here";
    const option = starts?.options[index + 1];
    if (!option) return;
    option.text = name.hidden ? `${name.placeholder}: ${kind?.selectedOptions[0].text}` : name.value || (index ? name.placeholder : "Me");
    option.hidden = option.disabled = row.hidden;
    if (option.selected && row.hidden) starts.value = "";
  });
}

form.addEventListener("input", refresh);
window.addEventListener("pageshow", refresh);
refresh();
