// Moves pieces from where they come to where they go.

/** @import {Flight} from "../lib/types.js" */
import { make, piece, place } from "../lib/dom.js";

const FLIGHT_MS = 450;
const SHOW_MS = 1000;
const PAUSE_MS = 900;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<Animation>} */
const running = new Set();

export function canMove() {
  return !calm.matches && !document.hidden;
}

export function finishFlights() {
  for (const animation of running) animation.finish();
}
document.addEventListener("visibilitychange", finishFlights);

/** Time to read a line, which can be skipped like a flight. */
export function pause() {
  return finish(document.body.animate([], PAUSE_MS));
}

/** @param {Animation} animation */
async function finish(animation) {
  running.add(animation);
  await animation.finished;
  running.delete(animation);
}

/**
 * Flies a piece. It stays where it lands, as a ghost, until the regions are patched.
 * @param {Flight} flight
 */
export async function fly(flight) {
  const source = place(flight.source);
  const destination = flight.destination ? place(flight.destination) : source;
  if (!source || !destination) return;
  const from = source.getBoundingClientRect();
  const to = destination.getBoundingClientRect();
  const flyer = make("div", "flying", piece(flight.piece));
  Object.assign(flyer.style, { left: `${to.left}px`, top: `${to.top}px`, width: `${to.width}px`, height: `${to.height}px` });
  document.body.append(flyer);

  let animation;
  if (flight.destination) {
    if (!source.closest("[data-stays]")) source.classList.add("vacated");
    const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
    animation = flyer.animate({ transform: [start, "none"] }, { duration: FLIGHT_MS, easing: "ease-in-out" });
  } else {
    flyer.style.transformOrigin = "center";
    const frames = { scale: [0.4, 1, 1, 1], opacity: [0, 1, 1, 0], offset: [0, 0.2, 0.85, 1] };
    animation = flyer.animate(frames, SHOW_MS);
  }
  await finish(animation);
  flyer.remove();
  if (flight.destination && !destination.hasAttribute("data-swallows")) {
    destination.append(make("span", "ghost landed", piece(flight.piece)));
  }
}
