"""Where each place stands on the map of the mainland, and what its landmark and its sign look like."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

# From north to south, with the places that map.svg has landmarks for, from west to east.
_DISTRICTS: Final = {
    "badlands": ("site-a", "site-b", "site-d", "boneyard"),
    "hills": ("iom", "refinement", "uplink", "outsource"),
    "town": ("agency", "city-center", "hq", "farm"),
    "coast": ("ferry", "time-share", "rest"),
}
_DRAWN: Final = frozenset(name for names in _DISTRICTS.values() for name in names)
# As many signs as fit side by side on a phone.
_ABREAST: Final = 4


def districts(places: Sequence[str]) -> list[tuple[str, list[str]]]:
    """The map's rows. A place with no site of its own takes the first gap from the coast up, or an islet."""
    rows = [(name, [site for site in sites if site in places]) for name, sites in _DISTRICTS.items()]
    for place in places:
        if place in _DRAWN:
            continue
        with_room = [row for _, row in rows if len(row) < _ABREAST]
        if with_room:
            with_room[-1].append(place)
        else:
            rows.append(("offshore", [place]))
    return rows


def landmark(table: str, place: str) -> str:
    """A place's drawing in map.svg. A facility has none, since it keeps its tile's."""
    if table == "locations":
        return place if place in _DRAWN else "location"
    return "news" if table == "news" else ""


@lru_cache(maxsize=1024)
def sign(title: str, titles: tuple[str, ...]) -> tuple[str, str]:
    """A title in two parts: what a small map may leave out, and the rest, with long words hyphenated."""
    first, _, last = title.rpartition(" ")
    is_acronym = len(last) > 1 and last.isupper()
    is_distinct = sum(other.split()[-1:] == [last] for other in titles) == 1
    if is_acronym and is_distinct:
        return _breakable(first), _breakable(last)
    return "", _breakable(title)


def _breakable(text: str) -> str:
    def hyphenated(word: re.Match[str]) -> str:
        return re.sub(r"(.{6})(?=.{3})", "\\1\N{SOFT HYPHEN}", word[0])

    return re.sub(r"\S{11,}", hyphenated, text)
