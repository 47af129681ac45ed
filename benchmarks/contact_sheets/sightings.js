// Each drawing in sight on a page: its size, the colour behind it, and the colour that it inherits.
() => {
  const isOpaque = (colour) => colour.startsWith("rgb(");

  function fillUnder(use) {
    const { x, y, width, height } = use.getBoundingClientRect();
    const middle = new DOMPoint(x + width / 2, y + height / 2);
    return [...use.ownerSVGElement.querySelectorAll("rect, path, circle")]
      .filter((shape) => shape.compareDocumentPosition(use) & Node.DOCUMENT_POSITION_FOLLOWING)
      .filter((shape) => shape.isPointInFill(middle.matrixTransform(shape.getScreenCTM().inverse())))
      .map((shape) => getComputedStyle(shape))
      .findLast((style) => style.fillOpacity === "1" && isOpaque(style.fill))?.fill;
  }

  function backgroundOf(element) {
    const colour = element ? getComputedStyle(element).backgroundColor : "rgb(255, 255, 255)";
    return isOpaque(colour) ? colour : backgroundOf(element.parentElement);
  }

  return [...document.querySelectorAll('use[href^="/static/games/"]')]
    .filter((use) => use.getBoundingClientRect().width)
    .map((use) => {
      const { a, b } = use.getScreenCTM();
      const width = use.hasAttribute("width") ? use.width.baseVal.value : use.ownerSVGElement.viewBox.baseVal.width;
      return {
        link: use.getAttribute("href").split("/").pop(),
        pixels: width * Math.hypot(a, b),
        ground: fillUnder(use) ?? backgroundOf(use),
        ink: getComputedStyle(use).color,
      };
    });
}
