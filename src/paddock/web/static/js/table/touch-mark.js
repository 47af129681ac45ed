// Rings whatever a finger comes down on, so that a tap is answered before it is over.

import { byId, closest } from "../lib/dom.js";

const PRESSABLE = '[data-legal], button:not([data-target], [aria-disabled="true"], :disabled), summary';
// No click follows a long press or a stroke.
const CLICK_WAIT_MS = 100;
const mark = byId("touch-mark");
let hiding = 0;

document.addEventListener("pointerdown", (event) => {
  const element = event.pointerType === "touch" && event.isPrimary ? closest(event.target, PRESSABLE) : null;
  clearTimeout(hiding);
  if (element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    Object.assign(mark.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }
  mark.hidden = !element;
}, true);
// It goes in the frame that shows the click's effect, since a frame of its own would delay that one.
for (const kind of ["click", "pointercancel"]) document.addEventListener(kind, hide, true);
document.addEventListener("pointerup", () => (hiding = setTimeout(hide, CLICK_WAIT_MS)), true);
// A stroke leaves its first square.
document.addEventListener("pointermove", () => document.body.hasAttribute("data-painting") && hide());

function hide() {
  mark.hidden = true;
}
