"""The changes elsewhere in a box that can only follow from one edit."""

from collections.abc import Collection
from typing import Final

from paddock.games.dinogenics.editor.island import lands
from paddock.games.dinogenics.editor.menus import table, whole
from paddock.kit.extras import KeyPath, Values, get

# A key that lives for one edit only: the scenarios or modes that are to list an entry.
MEMBERSHIP: Final = "listed-in"
LISTED_IN: Final = {"news": "scenarios", "tokens": "scenarios", "locations": "modes"}
# For each table: the tables whose entries list its ids, and under which key.
_LISTS: Final[dict[str, list[tuple[KeyPath, str]]]] = {
    "news": [(("scenarios",), "news")],
    "tokens": [(("scenarios",), "tokens")],
    "manipulations": [(("scenarios",), "cards")],
    "species": [(("scenarios",), "cards"), (("modes",), "extra_species"), (("dino", "cards"), "hints")],
    "facilities": [(("modes",), "without")],
    "locations": [(("modes",), "locations"), (("dino", "cards"), "locations")],
}


def settle(box: Values, path: KeyPath) -> None:
    entry = get(box, path)
    if entry is None:
        for holders, key in _LISTS.get(path[0], ()):
            for holder in table(box, *holders).values():
                _drop(holder, key, path[-1:])
    elif MEMBERSHIP in entry:
        _enlist(box, path, entry.pop(MEMBERSHIP))
    elif path[0] == "species" and entry.get("goats") and entry.get("diet") != "carn":
        del entry["goats"]
    if path[0] in ("visitors", "setup"):
        _seat_visitors(box)
    if path[0] == "island":
        land = lands(box["island"]["rows"])
        for key, spaces in table(box, "dino", "spaces").items():
            _drop(box["dino"]["spaces"], key, [space for space in spaces if land.get(space) != land_of(key)])
    if path[0] == "dino" and table(box, "dino", "levels"):
        _match_levels(box["dino"], int(path[-1]) if entry is None and path[1] == "levels" else 0)


def land_of(order: str) -> str:
    """The letter of the spaces in one of DiNO's orders."""
    return "C" if order.endswith("commercial") else "P"


def _drop(holder: Values, key: str, names: Collection[str]) -> None:
    if key in holder:
        holder[key] = [name for name in holder[key] if name not in names]


def _enlist(box: Values, path: KeyPath, wanted: list[str]) -> None:
    key, name = path
    for title, holder in table(box, LISTED_IN[key]).items():
        if title not in wanted:
            _drop(holder, key, [name])
        elif name not in holder.get(key, ()):
            holder[key] = [*holder.get(key, ()), name]


def _seat_visitors(box: Values) -> None:
    """Give each place in turn order a number of visitors. A new last place starts like the one before it."""
    counts = [int(count) for count in table(box, "setup", "workers")]
    many_from = whole(box["visitors"]["many_from"], 0)
    for season in table(box, "visitors", "seasons").values() if 2 <= many_from <= 6 else ():
        for count in counts:
            figures = season["many" if count >= many_from else "few"]
            figures += (figures[-1:] or [0]) * (count - len(figures))


def _match_levels(dino: Values, removed: int) -> None:
    """Number DiNO's levels from 1, and give each card a bonus for each level."""
    levels = [dino["levels"][number] for number in sorted(dino["levels"], key=int)]
    dino["levels"] = {str(number): level for number, level in enumerate(levels, 1)}
    for card in dino.get("cards", {}).values():
        kept = [bonus for number, bonus in enumerate(card["bonuses"], 1) if number != removed] or ["none"]
        card["bonuses"] = (kept + kept[-1:] * len(levels))[: len(levels)]
    if removed and (usual := whole(dino.get("usual_level"), 0)):
        dino["usual_level"] = min(usual - (usual > removed), len(levels))
