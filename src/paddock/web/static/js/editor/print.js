// The page of things to print: its bar, and fitting text whose length only the browser's fonts decide.

import { all, byId } from "../lib/dom.js";

const HALVINGS = 7;
// A printer may break a line a little earlier than the screen does.
const SLACK = 0.99;

/** @param {HTMLElement} frame */
function overflows(frame) {
  const content = frame.children[0];
  // These are rounded each in its own way, and can differ by 1 when all fits.
  return Math.max(content.scrollHeight - content.clientHeight, content.scrollWidth - content.clientWidth) > 1;
}

/**
 * @param {HTMLElement} frame
 * @param {number} scale
 */
function setScale(frame, scale) {
  frame.style.setProperty("--scale", String(scale));
}

/** Finds every frame's largest scale in step, so that the browser lays the page out once a halving. */
function fit() {
  const tight = all("[data-fit]").filter(overflows).map((frame) => ({ frame, fits: 0 }));
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const step = 2 ** -halving;
    for (const { frame, fits } of tight) setScale(frame, fits + step);
    for (const one of tight) if (!overflows(one.frame)) one.fits += step;
  }
  for (const { frame, fits } of tight) setScale(frame, fits * SLACK);
}

function fitWindow() {
  const papers = byId("papers");
  papers.style.setProperty("--view", String(Math.min(1, papers.clientWidth / all(".paper")[0].offsetWidth)));
}

const choices = /** @type {HTMLFormElement} */ (byId("choices"));
choices.addEventListener("change", () => choices.submit());
byId("print").addEventListener("click", () => window.print());
window.addEventListener("resize", fitWindow);
fitWindow();
fit();
