// The rules beside the board. They mark the rule for the open decision, and keep it in sight.
// A page of rules says what explains what:
//   data-steps       the steps that this element explains
//   data-ending      it explains the end of the game
//   data-by-subject  its steps are general ones, so a prompt that starts "Name:" goes to `data-subject="Name"`

/** @import {Update} from "../lib/types.js" */
import { canMove } from "../board/motion.js";
import { all, byId, closest, make } from "../lib/dom.js";
import { listen } from "./table-socket.js";

const MARGIN = 12;
const link = /** @type {HTMLAnchorElement} */ (byId("rules-link"));
const panel = byId("rulebook");
const scroller = byId("rulebook-scroll");
const followButton = byId("rulebook-follow");
const contentsButton = byId("rulebook-contents");

/** @type {Update | null} */
let latest = null;
/** @type {HTMLElement | undefined} The rule for the latest decision, which outlasts that decision. */
let current;
/** @type {HTMLElement | undefined} What to hold at the top while pictures load, until the reader scrolls. */
let held;
/** @type {Promise<void> | null} */
let loading = null;

link.setAttribute("aria-controls", panel.id);
link.setAttribute("aria-expanded", "false");
link.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  show(Boolean(panel.hidden));
});
byId("rulebook-close").addEventListener("click", () => show(false));
followButton.addEventListener("click", () => jumpTo(current));
contentsButton.addEventListener("click", () => jumpTo(byId("rules-contents")));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !panel.hidden && !closest(event.target, "header details")) show(false);
});
panel.addEventListener("keydown", (event) => {
  // A reader's keys must not confirm, undo or rub out a move.
  event.stopPropagation();
  if (event.key === "Escape") show(false);
});
scroller.addEventListener("click", (event) => {
  // The address's own fragment is taken: it holds a replay's step.
  const fragment = closest(event.target, 'a[href^="#"]')?.getAttribute("href");
  if (!fragment) return;
  event.preventDefault();
  jumpTo(document.getElementById(fragment.slice(1)) ?? undefined);
});
for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) scroller.addEventListener(kind, () => (held = undefined), { passive: true });
scroller.addEventListener("scroll", offerWayBack);

listen((message) => {
  // Confirming has no rule of its own, so the turn's last one stays marked.
  if (message.type === "update" && !message.turn?.confirming) latest = message;
});
// The table plays an update's moves before it asks the next question.
byId("table").addEventListener("drawn", () => !panel.hidden && mark(isFollowing()));

/** @param {boolean} open */
function show(open) {
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !open;
  link.setAttribute("aria-expanded", String(open));
  document.body.toggleAttribute("data-rulebook", open);
  if (open) {
    scroller.focus({ preventScroll: true });
    void (loading ??= load()).then(turnToRule);
  } else if (hadFocus) link.focus({ preventScroll: true });
}

function turnToRule() {
  const rule = latest && ruleFor(latest);
  mark(false);
  if (rule) bringUp(rule, false);
  if (document.activeElement === scroller) rule?.focus({ preventScroll: true });
}

async function load() {
  scroller.replaceChildren(make("p", "", "Fetching the rules…"));
  const html = await fetch(link.href).then((response) => response.text()).catch(() => "");
  const text = new DOMParser().parseFromString(html, "text/html").getElementById("rules-text");
  if (!text) {
    loading = null;
    scroller.replaceChildren(make("p", "problem", "The rules could not be fetched. Close this and try again."));
    return;
  }
  for (const cell of all("td:has(+ th)", text)) cell.classList.add("picture-cell");
  scroller.replaceChildren(text);
  // Only a page's own parser makes shadow roots of these.
  for (const template of /** @type {HTMLTemplateElement[]} */ (all("template[shadowrootmode]", text))) {
    template.parentElement?.attachShadow({ mode: "open" }).append(template.content);
    template.remove();
  }
  contentsButton.hidden = !all("#rules-contents", text).length;
  new ResizeObserver(() => held && bringUp(held, false)).observe(text);
}

function isFollowing() {
  return current ? current === held || isInSight(current) : !held && scroller.scrollTop === 0;
}

/** @param {HTMLElement} element */
function isInSight(element) {
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return inner.bottom > outer.top + MARGIN && inner.top < outer.bottom - MARGIN;
}

/** @param {boolean} follows */
function mark(follows) {
  const rule = latest ? ruleFor(latest) : undefined;
  for (const marked of all("[aria-current]", scroller)) marked.removeAttribute("aria-current");
  if (rule) {
    rule.setAttribute("aria-current", "step");
    rule.tabIndex = -1;
    const isNew = rule !== current;
    current = rule;
    if (follows && isNew) bringUp(rule, true);
  }
  offerWayBack();
}

/** @param {Update} update */
function ruleFor({ turn, over }) {
  if (!turn) return over ? all("[data-ending]", scroller)[0] : undefined;
  const rule = all(`[data-steps~="${CSS.escape(turn.step)}"]`, scroller)[0];
  const subjects = rule?.hasAttribute("data-by-subject") ? all("[data-subject]", scroller) : [];
  return subjects.find((entry) => turn.prompt.startsWith(`${entry.dataset.subject}:`)) ?? rule;
}

function offerWayBack() {
  followButton.hidden = !current?.hasAttribute("aria-current") || isFollowing();
}

/** @param {HTMLElement | undefined} element */
function jumpTo(element) {
  if (!element) return;
  element.tabIndex = -1;
  bringUp(element, false);
  element.focus({ preventScroll: true });
}

/**
 * Scrolls the rules to an element. Unlike `scrollIntoView`, it never moves the board.
 * @param {HTMLElement} element
 * @param {boolean} glides
 */
function bringUp(element, glides) {
  held = element;
  element.closest("details")?.setAttribute("open", "");
  const top = (/** @type {Element} */ it) => it.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  // The section's heading comes along if there is room for it.
  const section = element.closest("section") ?? element;
  const start = top(element) - top(section) < scroller.clientHeight / 4 ? section : element;
  const distance = top(start) - (start.matches("section") ? -1 : MARGIN);
  // A long glide would still be going by when the player looks over.
  const isSmooth = glides && canMove() && Math.abs(distance) < 2 * scroller.clientHeight;
  scroller.scrollTo({ top: scroller.scrollTop + distance, behavior: isSmooth ? "smooth" : "auto" });
  offerWayBack();
}
