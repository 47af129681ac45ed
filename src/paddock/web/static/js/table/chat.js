// The people at the table: who is connected, who has a bot standing in, and their chat.

/** @import {Company, Person} from "../lib/types.js" */
import { byId, closest, make, marker } from "../lib/dom.js";
import { breakable } from "../lib/long-words.js";
import { announce } from "./log.js";
import { listen, send } from "./table-socket.js";

const panel = /** @type {HTMLDetailsElement} */ (byId("company"));
const remark = /** @type {HTMLInputElement} */ (byId("remark"));
const chat = byId("chat");
const readKey = `read ${byId("table").dataset.table}`;

/** @type {Person[]} */
let people = [];
// The remark on its way. It stays in the field until the server echoes it, so a refusal loses nothing.
let sent = "";

/** @param {() => void} onChange */
export function watchCompany(onChange) {
  listen((message) => {
    if (message.type === "company") {
      show(message);
      onChange();
    } else if (message.type === "refused" && message.of === "say") {
      byId("unsaid").textContent = message.message;
      sent = "";
    }
  }, () => (sent = ""));
}

/** My seats that a bot is playing, and that I can take back. */
export function standIns() {
  return people.filter((person) => person.may_take_back).map((person) => person.seat);
}

export function isPlaying() {
  return people.some((person) => person.is_mine && !person.has_resigned);
}

/** Why a bot is playing for me, or has just done so. At a shared screen the chat says whose seat it is. */
export function ownAbsence() {
  const [me, another] = people.filter((person) => person.is_mine);
  if (!me || another) return "";
  if (me.has_resigned) return "You have resigned.";
  if (me.may_take_back) return "A bot is playing for you.";
  return me.has_missed ? "Your time ran out, so a bot played your last turn." : "";
}

/** @param {number[]} acting */
export function absentees(acting) {
  const awaited = people.filter((person) => acting.includes(person.seat) && !person.is_mine && !person.has_stand_in);
  if (awaited.some((person) => person.may_hand_over)) return "This turn has taken a long time. Under Chat, a bot can stand in.";
  const away = awaited.filter((person) => !person.is_here);
  return away.length ? `${away.map((person) => person.name).join(" and ")} ${away.length > 1 ? "are" : "is"} not connected.` : "";
}

/** @param {Company} company */
function show(company) {
  const wasSeated = people.some((person) => person.is_mine);
  people = company.people;
  const isSeated = people.some((person) => person.is_mine);
  const others = people.filter((person) => !person.is_mine);
  byId("faces").replaceChildren(...others.slice(0, 5).map((person) => make("span", person.is_here ? "" : "away", marker(person.seat))));
  const watching = company.watching ? [make("li", "", make("small", "", `${company.watching} watching`))] : [];
  const notice = wasSeated && !isSeated ? "This device no longer has your seat." : "";
  byId("people").replaceChildren(...people.map(entry), ...watching);
  byId("say").hidden = !isSeated;
  if (notice) {
    byId("unsaid").textContent = notice;
    panel.open = true;
  }

  while (chat.children.length > company.heard) chat.lastElementChild?.remove();
  for (const { seat, text } of company.chat) {
    const person = people.find((person) => person.seat === seat);
    const who = person ? [marker(seat), make("b", "", make("bdi", "", person.name)), " "] : [];
    chat.append(make("li", seat < 0 ? "notice" : person?.is_mine ? "mine" : "", ...who, seat < 0 ? text : make("bdi", "", text)));
    if (person?.is_mine && sent) {
      if (remark.value === sent) remark.value = "";
      sent = "";
    } else if (company.chat.length === 1) announce(`${person?.name ?? ""} ${text}`);
  }
  panel.hidden = !(others.length || company.watching || chat.children.length);
  countUnread();
}

/** @param {Person} person */
function entry(person) {
  const role = [person.is_mine && "you", person.is_host && "host", person.is_here ? "connected" : "not connected"];
  const hints = person.hints && `${person.hints} hint${person.hints > 1 ? "s" : ""}`;
  const status = [...role, person.has_resigned && "resigned", person.has_stand_in && "a bot is playing", hints].filter(Boolean).join(", ");
  const item = make("li", person.is_here ? "" : "away", marker(person.seat), make("span", "", make("bdi", "", ...breakable(person.name)), make("small", "", status)));
  const type = person.may_hand_over ? "hand-over" : person.may_take_back ? "take-back" : "";
  if (type) {
    const button = make("button", "button", type === "hand-over" ? "Let a bot play" : "Take it back");
    button.setAttribute("aria-label", `${button.textContent} for ${person.name}`);
    button.addEventListener("click", () => send({ type, seat: person.seat }));
    item.append(button);
  }
  return item;
}

function countUnread() {
  let read = panel.open ? chat.children.length : 0;
  try {
    if (panel.open) localStorage.setItem(readKey, String(read));
    else read = Number(localStorage.getItem(readKey));
  } catch {
    // Storage may be switched off, and then every message counts as new.
  }
  // Whoever has answered has read, on this device or another.
  const classes = [...chat.children].map((line) => line.className);
  const unread = Math.max(0, classes.length - Math.max(read, classes.lastIndexOf("mine") + 1));
  byId("unread").hidden = !unread;
  byId("unread").textContent = String(unread);
}

panel.addEventListener("toggle", countUnread);
panel.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  panel.open = false;
  panel.querySelector("summary")?.focus();
});
document.addEventListener("pointerdown", (event) => {
  if (closest(event.target, "main") && innerWidth <= 760) panel.open = false;
});
byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  if (sent || !remark.value.trim()) return;
  const isSent = send({ type: "say", text: remark.value });
  sent = isSent ? remark.value : "";
  byId("unsaid").textContent = isSent ? "" : "You are offline, so that was not sent.";
});
