// Words that may be wider than a narrow column, such as a long name. Browsers' dictionaries don't know them.

import { all, make } from "./dom.js";

const LONG_WORD = /([\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]{14,}(?:'s)?[.,:!?]?)/u;
// Four letters a piece, and the last piece takes what is left over.
const PIECE = /.{4}(?=.{4})|.+/gu;

/**
 * The text, with each long word in pieces, between which the style sheet allows a hyphen.
 * @param {string} text
 */
export function breakable(text) {
  return text.split(LONG_WORD).map((part, index) => (index % 2 ? inPieces(part) : part));
}

/**
 * Lets each long name break at a hyphen.
 * @param {ParentNode} within
 */
export function makeNamesBreakable(within) {
  for (const name of all("bdi", within)) name.replaceChildren(...breakable(name.textContent ?? ""));
}

/** @param {string} word */
function inPieces(word) {
  const pieces = word.match(PIECE) ?? [];
  return make("span", "long-word", ...pieces.map((letters) => make("span", "", letters)));
}
