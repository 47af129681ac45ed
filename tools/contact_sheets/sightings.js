// Each drawing in sight on a page: its size, the colour behind it, and the colour that it inherits.
() => {
  const isOpaque = (/** @type {string} */ colour) => colour.startsWith("rgb(");

  const pictureOf = (/** @type {SVGElement} */ use) => /** @type {SVGSVGElement} */ (use.ownerSVGElement);

  /** @param {SVGUseElement} use */
  function fillUnder(use) {
    const { x, y, width, height } = use.getBoundingClientRect();
    const middle = new DOMPoint(x + width / 2, y + height / 2);
    return /** @type {SVGGeometryElement[]} */ ([...pictureOf(use).querySelectorAll("rect, path, circle")])
      .filter((shape) => shape.compareDocumentPosition(use) & Node.DOCUMENT_POSITION_FOLLOWING)
      .filter((shape) => shape.isPointInFill(middle.matrixTransform(shape.getScreenCTM()?.inverse())))
      .map((shape) => getComputedStyle(shape))
      .reverse()
      .find((style) => style.fillOpacity === "1" && isOpaque(style.fill))?.fill;
  }

  /**
   * @param {Element | null} element
   * @returns {string}
   */
  function backgroundOf(element) {
    const colour = element ? getComputedStyle(element).backgroundColor : "rgb(255, 255, 255)";
    return isOpaque(colour) ? colour : backgroundOf(element?.parentElement ?? null);
  }

  return /** @type {SVGUseElement[]} */ ([...document.querySelectorAll('use[href*="/games/"]')])
    .filter((use) => use.getBoundingClientRect().width)
    .map((use) => {
      const { a, b } = use.getScreenCTM() ?? new DOMMatrix();
      const width = use.hasAttribute("width") ? use.width.baseVal.value : pictureOf(use).viewBox.baseVal.width;
      return {
        link: use.href.baseVal.split("/").pop(),
        pixels: width * Math.hypot(a, b),
        ground: fillUnder(use) ?? backgroundOf(use),
        ink: getComputedStyle(use).color,
      };
    });
}
