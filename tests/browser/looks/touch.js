// Styles the page as a touch screen would, or as before. Chromium's own emulation can be ended only by reloading.

const OPPOSITES = { "hover: hover": "hover: none", "hover: none": "hover: hover", "pointer: fine": "pointer: coarse", "pointer: coarse": "pointer: fine" };

function swapQueries(holder) {
  for (const rule of holder.cssRules ?? []) {
    const swapped = rule.media?.mediaText.replace(/(hover|pointer): \w+/g, (query) => OPPOSITES[query]);
    if (swapped !== rule.media?.mediaText) rule.media.mediaText = swapped;
    swapQueries(rule.styleSheet ?? rule);
  }
}

/** @param {boolean} isTouched */
window.styleForTouch = (isTouched) => {
  if (isTouched === Boolean(document.isTouched)) return;
  document.isTouched = isTouched;
  for (const sheet of document.styleSheets) swapQueries(sheet);
};
