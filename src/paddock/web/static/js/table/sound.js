// A chime when the turn comes back to this screen, for those who have asked for it.

import { byId } from "../lib/dom.js";
import { listen } from "./table-socket.js";

const KEY = "sound";
// A browser may hold a sound back until the next click, by when it would only puzzle.
const STALE_MS = 2000;
// Two rising notes, as their pitch and the second at which each is struck.
const NOTES = [[659.3, 0], [987.8, 0.14]];
// A small bell, as each partial's multiple of the pitch, its loudness and the seconds that it rings.
const PARTIALS = [[1, 0.2, 0.9], [2, 0.04, 0.35]];

const wanted = /** @type {HTMLInputElement} */ (byId("sound"));
/** @type {AudioContext | null} */
let audio = null;
let wasWaiting = false;
let isDue = false;

function recall() {
  try {
    wanted.checked = localStorage.getItem(KEY) === "on";
  } catch {
    // Storage may be switched off, and then the choice lasts as long as the page.
  }
}

async function wake() {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

async function chime() {
  isDue = false;
  if (!wanted.checked) return;
  const asked = Date.now();
  const context = await wake();
  if (Date.now() - asked > STALE_MS) return;
  for (const [pitch, delay] of NOTES) {
    for (const [multiple, loudness, seconds] of PARTIALS) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, { frequency: pitch * multiple });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.01).exponentialRampToValueAtTime(1e-4, start + seconds);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}

listen((message) => {
  if (message.type !== "update") return;
  const isMine = Boolean(message.turn || message.handover.length);
  isDue = isMine && (isDue || wasWaiting);
  wasWaiting = !isMine && !message.over;
});
// The others' moves are shown first.
byId("table").addEventListener("drawn", () => isDue && chime());

// Safari lets only a gesture start the audio, and stops it again when a phone is locked.
for (const kind of ["click", "keydown", "touchend"]) {
  document.addEventListener(kind, () => wanted.checked && audio?.state !== "running" && wake(), true);
}
wanted.addEventListener("change", () => {
  void chime();
  try {
    localStorage.setItem(KEY, wanted.checked ? "on" : "off");
  } catch {
    // As above.
  }
});
addEventListener("storage", recall);
recall();
