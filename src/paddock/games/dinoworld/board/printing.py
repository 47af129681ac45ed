"""Welcome to DinoWorld on paper: one sheet for each player."""

from typing import Final

from paddock.kit import Box, Option, Region
from paddock.kit.extras import Printable, Printout


def map_option(box: Box) -> Option:
    return Option("map", "Map", {name: f"Map {name}" for name in box.parts.maps})


def _printout(_: Box, map_name: str) -> Printout:
    return Printout({"map": map_name}, [Region("print.html", {})])


PRINTABLE: Final = Printable(map_option, _printout)
