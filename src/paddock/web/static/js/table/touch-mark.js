// Rings whatever a finger comes down on, so that a tap is answered before it is over.

import { byId, closest } from "../lib/dom.js";

const PRESSABLE = '[data-legal], button:not([data-target], [aria-disabled="true"], :disabled), summary';
const mark = byId("touch-mark");

document.addEventListener("pointerdown", (event) => {
  const element = event.pointerType === "touch" && event.isPrimary ? closest(event.target, PRESSABLE) : null;
  if (element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    Object.assign(mark.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }
  mark.hidden = !element;
}, true);
// A scroll cancels the pointer, and a stroke leaves its first square.
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => (mark.hidden = true), true);
document.addEventListener("pointermove", () => document.body.hasAttribute("data-painting") && (mark.hidden = true));
