// Patches regions in place, so that focus, scroll and a screen reader's position survive.

import { all, make, updateAttribute } from "./dom.js";
import { makeNamesBreakable } from "./long-words.js";

/**
 * @param {Record<string, string>} regions The server's own escaped markup, by region.
 * @param {boolean} showGains
 */
export function patchRegions(regions, showGains) {
  const before = new Map(all("[data-counter]").map((counter) => [counter.dataset.counter, Number(counter.textContent)]));
  for (const region of all("[data-region]")) {
    const html = regions[region.dataset.region ?? ""];
    if (html === undefined) continue;
    const template = document.createElement("template");
    template.innerHTML = html;
    makeNamesBreakable(template.content);
    morph(region, template.content);
  }
  if (!showGains) return;
  for (const counter of all("[data-counter]")) {
    const gain = Number(counter.textContent) - (before.get(counter.dataset.counter) ?? NaN);
    if (gain && counter.offsetParent) showGain(counter, gain);
  }
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function morph(node, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, index) => {
    const old = node.childNodes[index];
    if (!old) node.appendChild(child);
    else if (old.nodeName !== child.nodeName) node.replaceChild(child, old);
    else if (old instanceof Element && child instanceof Element) {
      for (const name of old.getAttributeNames()) {
        if (!child.hasAttribute(name) && name !== "tabindex") old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) updateAttribute(old, name, value);
      morph(old, child);
    } else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
  while (node.childNodes.length > children.length) node.lastChild?.remove();
}

/**
 * @param {HTMLElement} counter
 * @param {number} gain
 */
function showGain(counter, gain) {
  const bubble = make("span", gain > 0 ? "gain" : "gain loss", gain > 0 ? `+${gain}` : `${gain}`);
  bubble.setAttribute("aria-hidden", "true");
  bubble.style.fontSize = `${Math.min(15, parseFloat(getComputedStyle(counter).fontSize) - 2)}px`;
  document.body.append(bubble);
  // The next update may move the counter, or take it away.
  (function follow() {
    const { left, bottom } = counter.getBoundingClientRect();
    bubble.style.left = `${Math.min(left, document.body.clientWidth - 56) + scrollX}px`;
    bubble.style.top = `${bottom + scrollY + 8}px`;
    if (!counter.offsetParent) bubble.remove();
    if (bubble.isConnected) requestAnimationFrame(follow);
  })();
  setTimeout(() => bubble.remove(), 1300);
}
