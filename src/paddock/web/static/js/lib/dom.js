// Small helpers for finding and making elements.

/** @type {Record<string, [number, number]>} The columns and rows by which each arrow key moves. */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} from
 * @param {string} selector
 */
export function closest(from, selector) {
  return from instanceof Element ? /** @type {HTMLElement | null} */ (from.closest(selector)) : null;
}

/**
 * Whether an element is displayed. Chromium still lays out what is in a closed `details`.
 * @param {HTMLElement} element
 */
export function isShown(element) {
  return element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");
}

/**
 * The element with this id: a target, or a place that pieces only fly to and from. One in sight is preferred.
 * @param {string} id
 * @returns {HTMLElement | undefined}
 */
export function placeAnywhere(id) {
  const name = CSS.escape(id);
  const elements = all(`[data-target="${name}"], [data-place="${name}"]`);
  return elements.find((element) => element.offsetParent) ?? elements[0];
}

/**
 * The element with this id, if it is in sight.
 * @param {string} id
 */
export function place(id) {
  const element = placeAnywhere(id);
  return element?.offsetParent ? element : undefined;
}

/**
 * Makes an element. Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} name */
export function piece(name) {
  const template = document.querySelector(`template[data-piece="${CSS.escape(name)}"]`);
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
}

/** @param {number} seat */
export function marker(seat) {
  const svg = /** @type {Element} */ (/** @type {HTMLTemplateElement} */ (byId("marker")).content.children[0].cloneNode(true));
  svg.classList.add(`seat-${seat}`);
  svg.children[0].setAttribute("href", `${byId("marker").dataset.sprite}#seat-${seat}`);
  return svg;
}

/** @param {string} className */
export function clearClass(className) {
  for (const element of all(`.${className}`)) element.classList.remove(className);
}

/**
 * Sets an attribute unless it has that value. Browsers take even the same value for a change.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function updateAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {() => void} work Is done once what the page holds now has been drawn. */
export function afterNextFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/**
 * Shows that a click was noticed, and refused.
 * @param {HTMLElement} element
 */
export function shake(element) {
  element.classList.add("refused");
  setTimeout(() => element.classList.remove("refused"), 250);
}
