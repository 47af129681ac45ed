// What a player would find wrong with the page as it is drawn now. `misfits` lists it, a line for each fault.

const LEAST_TEXT = 11;
const LEAST_TARGET = 40;
// Rounding, and the blank edges of letters, in pixels.
const SLACK = 1.5;
// Anything longer is an address or a key, which may break anywhere.
const LONGEST_WORD = 24;
const CONTROLS = "a[href], button:not([data-target]), [data-legal], select, input, textarea, summary";
// A player opens these over the page, and closes them again. On a phone, the theme is a line of Options.
const SHEETS = "dialog, #rulebook, #story, .top:has(#menu[open]) #theme";
const AXES = [
  { start: "left", end: "right", overflow: "overflowX", scroll: "scrollLeft", whole: "scrollWidth", inner: "clientWidth" },
  { start: "top", end: "bottom", overflow: "overflowY", scroll: "scrollTop", whole: "scrollHeight", inner: "clientHeight" },
];
const [ACROSS, DOWN] = AXES;
const page = document.documentElement;

// Measuring

let memory = new Map();

/** Makes a function of an element work out its answer once for each look at the page. */
function remembered(measure) {
  return (element) => {
    if (!memory.has(measure)) memory.set(measure, new Map());
    const answers = memory.get(measure);
    if (!answers.has(element)) answers.set(element, measure(element));
    return answers.get(element);
  };
}

const styleOf = remembered((element) => getComputedStyle(element));
const hasNoBox = remembered((element) => styleOf(element).display === "contents");
const positionOf = remembered((element) => styleOf(element).position);
const isLifted = (element) => ["absolute", "fixed"].includes(positionOf(element));

const isOnlySpoken = remembered(
  (element) => element !== page && (styleOf(element).clipPath === "inset(50%)" || isOnlySpoken(element.parentElement)),
);

const isShown = remembered((element) => {
  if (hasNoBox(element)) return isShown(element.parentElement);
  const isDrawn = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isDrawn && !isOnlySpoken(element) && !element.closest("defs, symbol");
});

/** The element that clips and scrolls this one next, which for a positioned one may not be its parent. */
const holderOf = remembered((element) => {
  if (element === page || positionOf(element) === "fixed") return null;
  const holder = positionOf(element) === "absolute" ? (element.offsetParent ?? element.parentElement) : element.parentElement;
  return holder === document.body && positionOf(holder) === "static" ? page : holder;
});

const overflowOf = remembered((element) => {
  const style = styleOf(element);
  const isInline = style.display === "inline" && !element.matches("svg");
  if (element === document.body || isInline || hasNoBox(element)) return { overflowX: "visible", overflowY: "visible" };
  if (element !== page) return { overflowX: style.overflowX, overflowY: style.overflowY };
  const ofWindow = (name) => [style[name], styleOf(document.body)[name]].find((value) => value !== "visible") ?? "auto";
  return { overflowX: ofWindow("overflowX"), overflowY: ofWindow("overflowY") };
});

function scrolls(element, axis) {
  return ["auto", "scroll"].includes(overflowOf(element)[axis.overflow]) && element[axis.whole] > element[axis.inner] + 1;
}

function holdersOf(element) {
  const holder = holderOf(element);
  return holder ? [holder, ...holdersOf(holder)] : [];
}

/** The part of the screen through which an element shows its content. */
function windowOf(element) {
  if (element === page) return { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const border = (side) => parseFloat(styleOf(element)[`border${side}Width`]);
  return { left: left + border("Left"), top: top + border("Top"), right: right - border("Right"), bottom: bottom - border("Bottom") };
}

const scaleOf = remembered((element) => {
  if (element instanceof SVGGraphicsElement) {
    const { c, d } = element.getScreenCTM();
    return Math.hypot(c, d);
  }
  const { transform, scale, zoom } = styleOf(element);
  const { c, d } = new DOMMatrix(transform);
  const own = Math.hypot(c, d) * (parseFloat(scale) || 1) * (parseFloat(zoom) || 1);
  return element === page ? own : own * scaleOf(element.parentElement);
});

function opacityOf(colour) {
  const alpha = colour.match(/^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

const isOpaque = remembered((element) => !hasNoBox(element) && opacityOf(styleOf(element).backgroundColor) > 0.9);

const isPopup = remembered((element) => {
  const opener = element.parentElement;
  return element.matches(SHEETS) || (isLifted(element) && opener.matches("details[open]") && !element.matches("summary"));
});

const popupOf = remembered((element) => {
  if (element === page) return null;
  return isPopup(element) ? element : popupOf(element.parentElement);
});

/** Things in one layer keep their places among each other, however the player scrolls and whatever is opened. */
const layerOf = remembered((element) => {
  if (element === page || isPopup(element) || ["fixed", "sticky"].includes(positionOf(element))) return element;
  const { overflowX, overflowY } = overflowOf(element);
  return /auto|scroll/.test(overflowX + overflowY) ? element : layerOf(holderOf(element));
});

/** Where two boxes overlap by more than the slack, or null. */
function overlapOf(one, other) {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  return right - left > SLACK && bottom - top > SLACK ? { left, top, right, bottom } : null;
}

function sticksOut(box, frame, { start, end }) {
  return box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
}

function middleOf({ left, top, right, bottom }) {
  return [(left + right) / 2, (top + bottom) / 2];
}

function selectorOf(element) {
  if (element === page) return "the page";
  if (element.id) return `#${element.id}`;
  const key = ["data-region", "data-target"].find((name) => element.hasAttribute(name));
  if (key) return `[${key}="${element.getAttribute(key)}"]`;
  return [element.localName, ...element.classList].slice(0, 3).join(".");
}

function nameOf(element, words = element.ariaLabel ?? element.textContent) {
  const landmark = element.parentElement?.closest("[id], [data-region]");
  const path = [landmark, element].filter(Boolean).map(selectorOf).join(" ");
  return `${path} "${words.trim().replace(/\s+/g, " ").slice(0, 32)}"`;
}

/**
 * Asks `look` about a box of an element, first as it lies and then scrolled about as a player could.
 * Returns the first answer that is not empty, and leaves everything scrolled as it was.
 */
function whileScrolling(element, box, look) {
  const scrollers = holdersOf(element).flatMap((holder) =>
    AXES.filter((axis) => scrolls(holder, axis)).map((axis) => ({ holder, axis, was: holder[axis.scroll] })),
  );
  const origin = element.getBoundingClientRect();
  function boxNow() {
    const { x, y } = element.getBoundingClientRect();
    const [across, down] = [x - origin.x, y - origin.y];
    return { left: box.left + across, right: box.right + across, top: box.top + down, bottom: box.bottom + down };
  }
  let answer = look(box);
  for (const share of scrollers.length ? [0.5, 0.05, 0.25, 0.95] : []) {
    if (answer) break;
    for (const { holder, axis } of scrollers) {
      const [frame, now] = [windowOf(holder), boxNow()];
      const room = frame[axis.end] - frame[axis.start] - (now[axis.end] - now[axis.start]);
      holder.scrollBy({ [axis.start]: now[axis.start] - frame[axis.start] - room * share, behavior: "instant" });
      // The page would hear of it only in the next frame.
      holder.dispatchEvent(new Event("scroll"));
    }
    answer = look(boxNow());
  }
  for (const { holder, axis, was } of scrollers) {
    if (holder[axis.scroll] === was) continue;
    holder.scrollTo({ [axis.start]: was, behavior: "instant" });
    holder.dispatchEvent(new Event("scroll"));
  }
  return answer;
}

// Text

function rectsOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((rect) => rect.width > 0.1);
}

/** Each run of text that is drawn, with the box of each line's letters from their tops to the baseline. */
function textsIn(root) {
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || !opacityOf(styleOf(element).color)) continue;
    const size = parseFloat(styleOf(element).fontSize) * scaleOf(element);
    const blank = size * 0.2;
    const lines = rectsOf(node).map(({ left, top, right, bottom }) => ({ left, right, top: top + blank, bottom: bottom - blank }));
    if (lines.length) texts.push({ node, element, size, lines });
  }
  return texts;
}

/** The element that hides some of a box wherever the player scrolls, or null. */
function cutterOf(element, line, axis) {
  let box = line;
  const holders = [element, ...holdersOf(element)];
  for (const holder of holders) {
    if (overflowOf(holder)[axis.overflow] === "visible") continue;
    const frame = windowOf(holder);
    if (scrolls(holder, axis)) {
      const isBeforeStart = holder[axis.scroll] >= 0 && box[axis.start] < frame[axis.start] - holder[axis.scroll] - SLACK;
      if (isBeforeStart && !styleOf(holder).flexDirection.endsWith("reverse")) return holder;
      box = frame;
    } else if (sticksOut(box, frame, axis)) return holder;
  }
  const isFixed = !holders.includes(page);
  return isFixed && sticksOut(box, windowOf(page), axis) ? page : null;
}

/** The button, card or panel on whose ground an element's text is written, or null. */
const groundOf = remembered((element) => {
  if (element === document.body || element instanceof SVGElement) return null;
  if (AXES.some((axis) => scrolls(element, axis))) return null;
  if (isOpaque(element) && styleOf(element).display !== "inline") return element;
  return isLifted(element) ? null : groundOf(element.parentElement);
});

function* cutText({ node, element, lines }) {
  const cutter = lines.flatMap((line) => AXES.map((axis) => cutterOf(element, line, axis))).find(Boolean);
  const ground = groundOf(element);
  if (cutter) {
    const how = styleOf(cutter).textOverflow === "ellipsis" ? "ellipsised" : "clipped";
    yield `cut text: ${nameOf(element, node.data)} is ${how} by ${selectorOf(cutter)}`;
  } else if (ground) {
    const frame = ground.getBoundingClientRect();
    const spills = lines.some((line) => AXES.some((axis) => sticksOut(line, frame, axis)));
    if (spills) yield `cut text: ${nameOf(element, node.data)} spills out of ${selectorOf(ground)}`;
  }
}

/** A list's chosen option and a field's placeholder are drawn by the browser, so they have no boxes to ask for. */
function* cutLabel(field) {
  const words = field.selectedOptions?.[0]?.label ?? (field.value ? "" : field.placeholder);
  if (!words) return;
  const style = styleOf(field);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const arrow = field.matches("select") && style.appearance !== "none" ? 16 : 0;
  const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
  if (pen.measureText(words).width > room + SLACK) yield `cut text: ${nameOf(field, words)} is longer than its field`;
}

/** What is left of a line inside the elements that clip it in its layer. */
function uncutPart(element, line) {
  const holders = [element, ...holdersOf(element)];
  const inLayer = holders.slice(0, holders.indexOf(layerOf(element)));
  const clippers = inLayer.filter((holder) => overflowOf(holder).overflowX !== "visible");
  return clippers.reduce((part, clipper) => part && overlapOf(part, windowOf(clipper)), line);
}

function* overlappedText(texts) {
  const lines = texts.flatMap((text) => text.lines.map((line) => ({ text, box: uncutPart(text.element, line) })));
  const drawn = lines.filter(({ box }) => box).sort((one, other) => one.box.top - other.box.top);
  for (const [index, { text, box }] of drawn.entries()) {
    for (let next = index + 1; next < drawn.length && drawn[next].box.top < box.bottom; next++) {
      const other = drawn[next].text;
      if (other === text || !overlapOf(box, drawn[next].box) || layerOf(other.element) !== layerOf(text.element)) continue;
      yield `cut text: ${nameOf(text.element, text.node.data)} overlaps ${nameOf(other.element, other.node.data)}`;
    }
  }
}

/** Text that lies under something opaque. Only a hit test knows which is on top. */
function coveredText(texts, elements) {
  const covers = elements.filter(isOpaque).map((cover) => ({ cover, box: cover.getBoundingClientRect() }));
  const suspects = texts.flatMap((text) =>
    text.lines.flatMap((line) =>
      covers
        .filter(({ cover, box }) => overlapOf(line, box) && !cover.contains(text.node) && layerOf(cover) === layerOf(text.element))
        .map(({ cover, box }) => ({ text, cover, part: overlapOf(line, box) })),
    ),
  );
  if (!suspects.length) return [];
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important; }");
  document.adoptedStyleSheets.push(solid);
  const hidden = suspects.filter(({ text, cover, part }) => {
    const stack = whileScrolling(text.element, part, (box) => {
      const found = document.elementsFromPoint(...middleOf(box));
      return found.includes(text.element) ? found : null;
    });
    return stack?.slice(0, stack.indexOf(text.element)).includes(cover);
  });
  document.adoptedStyleSheets.pop();
  return hidden.map(({ text, cover }) => `cut text: ${nameOf(text.element, text.node.data)} is under ${selectorOf(cover)}`);
}

function isSplit(node, start, end) {
  const [first, last] = [rectsOf(node, start, start + 1).at(-1), rectsOf(node, end - 1, end).at(-1)];
  return Boolean(first && last) && last.top - first.top > first.height / 2;
}

/** Whether a word is split only because the style lets words break anywhere, and not by the browser's hyphens. */
function isForced(element, isStillSplit) {
  if (styleOf(element).hyphens !== "auto") return true;
  Object.assign(element.style, { overflowWrap: "normal", wordBreak: "normal" });
  const isHyphenated = isStillSplit();
  Object.assign(element.style, { overflowWrap: "", wordBreak: "" });
  return !isHyphenated;
}

function* brokenWords({ node, element, lines }) {
  if (lines.length < 2 || styleOf(element).writingMode !== "horizontal-tb") return;
  // Chinese and Japanese break between any two characters, and have no hyphen.
  for (const { 0: word, index } of node.data.matchAll(/(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]){2,}/gu)) {
    const isBroken = () => isSplit(node, index, index + word.length);
    if (word.length <= LONGEST_WORD && isBroken() && isForced(element, isBroken)) yield `broken word: ${nameOf(element, word)}`;
  }
}

function* smallText(element, words, size) {
  if (size > 0 && size < LEAST_TEXT - 0.05) yield `small text: ${nameOf(element, words)} is ${size.toFixed(1)} px`;
}

function* smallGeneratedText(element) {
  for (const part of ["::before", "::after"]) {
    const style = getComputedStyle(element, part);
    const words = style.content.match(/^"([^"]*[\p{L}\p{N}][^"]*)"/u)?.[1];
    if (words && style.display !== "none") yield* smallText(element, words, parseFloat(style.fontSize) * scaleOf(element));
  }
}

// Panels

function* nestedScrolling(element) {
  if (element.matches("textarea") || !AXES.some((axis) => scrolls(element, axis))) return;
  const outer = holdersOf(element).find((holder) => AXES.some((axis) => scrolls(holder, axis)));
  // A wide table in a page of prose has no better way, and takes no scrolling from the page.
  const isWideTable = outer === page && !scrolls(element, DOWN) && !element.closest("#table");
  if (outer && !isWideTable) yield `nested scrolling: ${nameOf(element, "")} scrolls inside ${selectorOf(outer)}`;
}

function heightOf(element) {
  const own = element.getBoundingClientRect().height;
  const letsOut = overflowOf(element).overflowY === "visible";
  return own < 1 && letsOut ? Math.max(0, ...[...element.children].map(heightOf)) : own;
}

function* flatRegion(region) {
  const isFilled = region.innerText.trim() || [...region.querySelectorAll("svg, img, button")].some(isShown);
  if (isFilled && heightOf(region) < 1) yield `no height: ${nameOf(region)}`;
}

// Choices

function* blockedChoice(choice) {
  const takers = [choice, ...(choice.labels ?? [])];
  const box = [...choice.getClientRects()].find((rect) => rect.width && rect.height);
  if (!box) {
    if (!hasNoBox(choice)) yield `out of reach: ${nameOf(choice)} has no size`;
    return;
  }
  let cover = null;
  const isReached = whileScrolling(choice, box, (now) => {
    const [x, y] = middleOf(now);
    const hit = document.elementFromPoint(x, y);
    if (!hit || hit.contains(choice.parentElement)) return false;
    cover = hit;
    const isUnderPopup = popupOf(hit) && popupOf(hit) !== popupOf(choice);
    // A large target may have smaller ones on it, as a pen has its animals.
    const isShared = hit.closest("[data-legal]") && isHitOffCentre(choice, now);
    return isUnderPopup || isShared || takers.some((taker) => taker.contains(hit));
  });
  if (isReached) return;
  yield cover ? `covered choice: ${nameOf(choice)} is under ${nameOf(cover, "")}` : `out of reach: ${nameOf(choice)}`;
}

function isHitOffCentre(choice, { left, top, right, bottom }) {
  const shares = [0.15, 0.5, 0.85];
  const points = shares.flatMap((x) => shares.map((y) => [left + (right - left) * x, top + (bottom - top) * y]));
  return points.some((point) => choice.contains(document.elementFromPoint(...point)));
}

/** A move that isn't drawn must be drawn elsewhere, or be one tap away: behind a tab, or in something that opens. */
function* hiddenChoice(choice) {
  const pane = choice.closest("[data-pane]");
  const ways = [
    ...document.querySelectorAll(`[data-target="${CSS.escape(choice.dataset.target)}"]`),
    ...(pane && !pane.hasAttribute("data-current") ? document.querySelectorAll(`[data-tab="${pane.dataset.pane}"]`) : []),
    ...(choice.closest("details:not([open])")?.querySelectorAll(":scope > summary") ?? []),
  ];
  if (!ways.some((way) => way.checkVisibility({ visibilityProperty: true }))) yield `out of reach: ${nameOf(choice)} is not drawn`;
}

function isTooSmall(control) {
  const isInText = styleOf(control).display === "inline" && control.parentElement.textContent.trim() !== control.textContent.trim();
  const grid = control.closest(".ed-squares");
  const isPinchable = grid && styleOf(grid).touchAction !== "none";
  if (isInText || isPinchable || control.closest("svg")) return false;
  // A label, or a pseudo-element, may take taps for it.
  const areas = [control, ...(control.labels ?? [])].flatMap((area) => [
    area.getBoundingClientRect(),
    ...["::before", "::after"].map((part) => getComputedStyle(area, part)),
  ]);
  return areas.every(({ width, height }) => Math.min(parseFloat(width) || 0, parseFloat(height) || 0) < LEAST_TARGET - 0.5);
}

/** A board's targets count at the size that its zoom button gives them. */
function smallTargets(controls) {
  let small = controls.filter(isTooSmall);
  const zoom = [...document.querySelectorAll("[data-zoom]")].find(isShown);
  if (small.length && zoom) {
    zoom.click();
    small = small.filter((control) => control.checkVisibility() && isTooSmall(control));
    zoom.click();
  }
  return small.map((control) => {
    const { width, height } = control.getBoundingClientRect();
    return `small target: ${nameOf(control)} is ${Math.round(width)}x${Math.round(height)}`;
  });
}

/** @param {boolean} isPhone Whether targets must be large enough for a finger. */
window.misfits = (isPhone) => {
  memory = new Map();
  const root = document.querySelector("dialog:modal") ?? document.body;
  // Paper is drawn at its own size, and scaled to the screen only as a preview.
  const isOnScreen = (element) => !element.closest(".paper");
  const elements = [root, ...root.querySelectorAll(":not(svg *)")].filter((element) => isShown(element) && isOnScreen(element));
  const texts = textsIn(root).filter(({ element }) => isOnScreen(element));
  const controls = [...root.querySelectorAll(CONTROLS)].filter((control) => isShown(control) && isOnScreen(control));
  const each = (things, check) => [...things].flatMap((thing) => [...check(thing)]);
  const matching = (selector) => elements.filter((element) => element.matches(selector));
  const faults = [
    ...(scrolls(page, ACROSS) ? ["sideways scrolling: the page is wider than the window"] : []),
    ...each(texts, cutText),
    ...each(matching("select, input"), cutLabel),
    ...overlappedText(texts),
    ...each(texts, brokenWords),
    ...each(texts, ({ element, node, size }) => smallText(element, node.data, size)),
    ...each(elements, smallGeneratedText),
    ...each(elements, nestedScrolling),
    ...each(matching("[data-region]"), flatRegion),
    ...each(controls.filter((control) => !control.disabled), blockedChoice),
    ...each([...root.querySelectorAll("[data-legal]")].filter((choice) => !isShown(choice)), hiddenChoice),
    ...coveredText(texts, elements),
    ...(isPhone ? smallTargets(controls) : []),
  ];
  return [...new Set(faults)];
};
