// What the tests ask of a table in Firefox and WebKit.

function shown(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
}

// WebKit's driver has no log to read.
window.errors = [];
addEventListener("error", (event) => window.errors.push(event.message));
addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => window.errors.push(event.violatedDirective));

/** The ways on, by kind: the main button alone if there is one. There is none while the buttons ignore a double press. */
window.waysOn = () => {
  if (shown("#buttons .busy").length) return [];
  const buttons = shown("#buttons button[aria-disabled=false]").filter((button) => !/^(Undo|Restart)/.test(button.innerText));
  const main = buttons.filter((button) => button.matches(".primary"));
  if (main.length) return [main];
  const targets = shown("[data-legal]");
  const onBoard = targets.length ? targets : shown("[data-tab][data-choices]");
  return [buttons, onBoard].filter((ways) => ways.length);
};

let luck = 1;

function anyOf(things) {
  luck = (luck * 48271) % 2147483647;
  return things[luck % things.length];
}

function areNeighbours(one, other) {
  const [[x, y], [otherX, otherY]] = [one, other].map((square) => square.dataset.at.split(" ").map(Number));
  return Math.abs(x - otherX) + Math.abs(y - otherY) === 1;
}

/** What finishes a choice that is half made, or else any way on. */
function nextChoice() {
  const painted = shown(".paint").map((paint) => paint.parentElement);
  const free = painted.length ? shown("[data-at][data-legal]").filter((square) => !painted.includes(square)) : [];
  const joining = free.filter((square) => painted.some((other) => areNeighbours(square, other)));
  // A player who takes every offer may breed a herd, and then has no end of questions to answer.
  const refusals = shown("#buttons button[aria-disabled=false]").filter((button) => button.firstChild.textContent === "No");
  const urgent = [shown("#tools .primary"), shown(".armed[data-legal]"), joining, refusals].find((ways) => ways.length);
  return anyOf(urgent ?? anyOf(window.waysOn()) ?? []);
}

/** Makes so many random choices, unless the game ends first. A click from here costs far less than one of the driver's. */
window.playOn = async (clicks) => {
  let left = clicks;
  while (left && document.body.dataset.mood !== "over") {
    const choice = document.body.dataset.mood === "turn" && nextChoice();
    if (choice) {
      choice.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      left--;
    }
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
};

/**
 * The regions that have no height though their content and styles give them one.
 * A browser may keep a style that no longer applies, with no error, until the board is put in afresh.
 */
window.flatRegions = () => {
  const table = document.getElementById("table");
  const withHeight = () => [...table.querySelectorAll("[data-region]")].filter((region) => region.getBoundingClientRect().height);
  const before = withHeight();
  table.replaceChildren(...table.childNodes);
  return withHeight().filter((region) => !before.includes(region)).map((region) => region.dataset.region);
};
