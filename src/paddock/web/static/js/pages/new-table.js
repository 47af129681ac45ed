// Shows only the fields of the new-table form that apply, and fetches those of another box when one is chosen.

import { all, byId } from "../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-table"));
const box = /** @type {HTMLSelectElement} */ (byId("box"));
const problem = byId("box-problem");

function refresh() {
  const players = Number(new FormData(form).get("players"));
  const kinds = all("[data-row]").slice(0, players).map((row) => row.querySelector("select")?.value);
  form.querySelector("[data-automata]")?.setAttribute("value", String(kinds.filter((kind) => kind === "automa").length));
  // A disabled field is not sent, and so rules out those that depend on it too.
  for (const field of all("[data-when]")) {
    const chosen = new FormData(form);
    const needs = Object.entries(JSON.parse(field.dataset.when ?? "{}"));
    field.hidden = !needs.every(([name, values]) => values.map(String).includes(chosen.get(name)));
    const controls = /** @type {(HTMLSelectElement | HTMLInputElement)[]} */ (all("[name]", field));
    for (const control of controls) control.disabled = field.hidden;
    if (field.querySelector(".part")) {
      const ticked = [...field.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
      controls[0].value = ticked.join(",") || "none";
    }
    const value = new FormData(form).get(controls[0].name);
    for (const note of field.querySelectorAll("small")) note.hidden = note.dataset.about !== value;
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

/**
 * Keeps every answer that the new fields allow.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function carryOver(old, fresh) {
  for (const field of old.querySelectorAll("select")) {
    const twin = [...fresh.querySelectorAll("select")].find((other) => other.name === field.name);
    const isAllowed = twin && [...twin.options].some((option) => option.value === field.value);
    if (isAllowed) twin.value = field.value;
  }
  for (const field of old.querySelectorAll("input")) {
    const isTicked = field.type === "radio" || field.type === "checkbox";
    const twin = [...fresh.querySelectorAll("input")].find((other) => nameOf(other) === nameOf(field) && (!isTicked || other.value === field.value));
    if (!twin) continue;
    if (!isTicked) twin.value = field.value;
    else if (field.checked || field.type === "checkbox") twin.checked = field.checked;
  }
}

/** @param {HTMLInputElement} field */
function nameOf(field) {
  return field.name || field.closest(".field")?.querySelector("select")?.name;
}

async function followBox() {
  const [wanted, address] = [box.value, new URL(location.href)];
  address.searchParams.set("box", wanted);
  const text = await fetch(address).then((answer) => answer.text()).catch(() => "");
  if (box.value !== wanted) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  const [old, fresh] = [byId("of-box"), page.getElementById("of-box")];
  problem.hidden = fresh !== null;
  if (!fresh) {
    problem.textContent = page.querySelector('[role="alert"]')?.textContent ?? "That box didn't get through. The server may be away.";
    box.value = old.dataset.box ?? "";
    return;
  }
  carryOver(old, fresh);
  old.replaceWith(fresh);
  history.replaceState(null, "", address);
  refresh();
}

box.addEventListener("change", followBox);
form.addEventListener("input", refresh);
window.addEventListener("pageshow", refresh);
refresh();
