// Which element lies next to which, going by where they are drawn.

// Middles that are no more pixels apart than this are in one place.
const SAME = 4;

/**
 * The next element in a direction. Those that overlap, such as a piece and its space, come one after the other.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} elements In the page's order.
 * @param {[number, number]} direction
 */
export function neighbour(from, elements, [dx, dy]) {
  const [x0, y0] = centre(from);
  const ordered = dx + dy > 0 ? elements : [...elements].reverse();
  let best;
  let least = Infinity;
  for (const [index, element] of ordered.entries()) {
    const [x, y] = centre(element);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
    if (Math.abs(ahead) <= SAME && aside <= SAME && index > ordered.indexOf(from)) return element;
    if (ahead > SAME && ahead + 4 * aside < least - SAME) [best, least] = [element, ahead + 4 * aside];
  }
  return best;
}

/**
 * @param {HTMLElement | undefined} from Without it, the first will do.
 * @param {HTMLElement[]} elements
 * @returns {HTMLElement | undefined}
 */
export function nearest(from, elements) {
  if (!from) return elements[0];
  if (elements.includes(from)) return from;
  const [x0, y0] = centre(from);
  const distances = elements.map(centre).map(([x, y]) => Math.hypot(x - x0, y - y0));
  return elements[distances.indexOf(Math.min(...distances))];
}

/** @param {HTMLElement} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
