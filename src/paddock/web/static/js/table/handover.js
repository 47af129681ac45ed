// The card with which the next player takes up a shared screen.
// A repeat of the last player's tap or key must not press it, however late that comes. So it has no
// shortcut, its buttons don't take the focus, and it lies in the half of the screen that was not just touched.

import { byId, closest, make, marker } from "../lib/dom.js";
import { pressed } from "./bar.js";

// The card lay over the board, on which the second half of a double tap would make a move.
const SHIELD_MS = 800;
const card = byId("handover");
let offered = "";
let touchedLow = false;

for (const kind of ["pointerdown", "pointerup"]) {
  document.addEventListener(kind, (event) => (touchedLow = /** @type {PointerEvent} */ (event).clientY > innerHeight / 2), true);
}

/**
 * @param {number[]} seats Those that wait to be taken up. With none, the card goes.
 * @param {string[]} names
 * @param {(seat: number) => void} sit
 */
export function offerSeats(seats, names = [], sit = () => {}) {
  const wanted = JSON.stringify(seats.map((seat) => [seat, names[seat]]));
  if (wanted === offered) return;
  offered = wanted;
  byId("handover-seats").replaceChildren(...seats.map((seat) => button(seat, names[seat], sit)));
  const appears = card.hidden && seats.length > 0;
  card.hidden = !seats.length;
  if (!appears) return;
  card.dataset.half = touchedLow ? "upper" : "lower";
  if (!closest(document.activeElement, "#company, #menu")) card.focus({ preventScroll: true });
}

/**
 * @param {number} seat
 * @param {string} name
 * @param {(seat: number) => void} sit
 */
function button(seat, name, sit) {
  const element = make("button", "button primary", marker(seat), make("span", "", "I am ", make("bdi", "", name)));
  element.addEventListener("click", (event) => {
    if (event.detail) shieldBoard();
    pressed(event.detail ? "" : "Enter");
    sit(seat);
  });
  return element;
}

function shieldBoard() {
  document.body.classList.add("shielded");
  setTimeout(() => document.body.classList.remove("shielded"), SHIELD_MS);
}
