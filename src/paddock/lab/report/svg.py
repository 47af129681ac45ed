"""Turns a Matplotlib figure into SVG that can stand in a page beside others."""

import io
import re
import threading
from collections.abc import Callable
from typing import Any, Final
from xml.etree import ElementTree

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK: Final = "#2c2118"
SOFT: Final = "#66533f"
PANEL: Final = "#fffaf0"
_STYLE: Final[dict[str, Any]] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.edgecolor": SOFT,
    "axes.labelcolor": SOFT,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": "#e8dcc3",
    "text.color": INK,
    "xtick.color": SOFT,
    "ytick.color": SOFT,
    "ytick.left": False,
    "legend.frameon": False,
}
# Matplotlib's settings are shared by all threads.
_DRAWING: Final = threading.Lock()


def drawn(name: str, alternative: str, draw: Callable[[Axes], None], height: float = 2.6) -> Markup:
    """A plot as inline SVG. `name` keeps its ids apart from other plots'. `height` is in inches."""
    file = io.BytesIO()
    with _DRAWING, matplotlib.style.context(["default", _STYLE]):
        figure = Figure((4.3, height))
        figure.subplots_adjust(left=0.15, right=0.97, bottom=0.5 / height, top=1 - 0.32 / height)
        draw(figure.add_subplot())
        figure.savefig(file, format="svg", transparent=True)
    root = ElementTree.fromstring(file.getvalue())
    _tidy(root, name)
    root.attrib = {
        "viewBox": root.attrib["viewBox"],
        "class": "plot",
        "role": "img",
        "aria-label": alternative,
    }
    return Markup(re.sub(r"\s*\n\s*", " ", ElementTree.tostring(root, "unicode")))


def _tidy(root: ElementTree.Element, name: str) -> None:
    """Turns styles into attributes, which a strict content policy allows. The page sets the font."""
    ids: dict[str, str] = {}
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("metadata", "style", "clipPath"))]
        given = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        given |= dict(re.findall(r"([\w-]+): ([^;]+)", given.pop("style", "")))
        if element.tag == "path" and "id" in given:
            given["id"] = ids.setdefault(given["id"], f"{name}-{len(ids)}")
        else:
            given.pop("id", None)
        if "href" in given:
            given["href"] = "#" + ids[given["href"][1:]]
        element.attrib = {key: value for key, value in given.items() if not key.startswith(("font", "clip"))}
