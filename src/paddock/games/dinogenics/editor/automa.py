"""The forms of DiNO's deck, levels and habits."""

from collections.abc import Callable
from itertools import count
from typing import Final

from paddock.games.dinogenics.box.automa import SPECIAL
from paddock.games.dinogenics.editor.figures import numbers
from paddock.games.dinogenics.editor.following import land_of
from paddock.games.dinogenics.editor.island import lands
from paddock.games.dinogenics.editor.menus import first, picks, row, table, titles
from paddock.kit.extras import Control, Kind, Menu, Number, Series, Several, Text, Values

BONUSES: Final = {
    "none": "Nothing",
    "vp": "VP",
    "credit": "Credit",
    "goat": "Goat",
    "fence": "Fence",
    "refined": "Refined DNA",
    "dna": "DNA card",
    "edna": "eDNA card",
    "pardon": "Lose a Scandal",
    "hybrid": "Mutant",
}
SCORED: Final = {
    "scandals": "Scandals",
    "credits": "Credits",
    "cards": "DNA cards",
    "facilities": "Facilities",
    "effects": "End effects",
    "species": "Species",
    "supplies": "Supplies",
    "dinosaurs": "Dinosaurs",
}
HQ_ACTIONS: Final = {
    "ocean": "Open Ocean Roll",
    "left": "Left Specialist",
    "middle": "Middle Specialist",
    "contractor": "Contractor",
    "training": "Roll for Training",
}
ORDERS: Final = {
    "pens": "Pens",
    "park": "Park facilities",
    "large_park": "Large park facilities",
    "commercial": "Commercial facilities",
    "large_commercial": "Large commercial facilities",
}
_DECKS: Final = {"dna": "DNA", "edna": "eDNA", "manip": "Manipulation"}


def _levels(box: Values) -> dict[str, str]:
    return titles(table(box, "dino"), "levels")


def _habits(box: Values, dino: Values) -> list[Control]:
    return [
        Menu("usual_level", "Usual level", {int(number): title for number, title in _levels(box).items()}),
        picks("cards_dealt", "Cards it starts with, in order", "card", _DECKS),
        numbers("Collecting DNA", stacks="Species it prefers", enough="Complete sets that are enough"),
        numbers(
            tries="Action cards it tries before resting",
            hybrid_cards="Cards for a Mutant",
            uplink_vp="VP if it can play no card",
        ),
    ]


def _city(box: Values, entry: Values) -> list[Control]:
    return [
        numbers(fences="Fences it takes", spares="Spare cards from which it sells one"),
        row(Menu("hotel", "It builds", titles(box, "facilities")), Number("hotels", "Until it has")),
    ]


def _hq(box: Values, entry: Values) -> list[Control]:
    return [
        picks("first", "Its first action, by the number it draws", "number", HQ_ACTIONS),
        numbers("A star Specialist gives only VP", star_cost="A star costs", star_vp="VP a level"),
    ]


def _spaces(box: Values, entry: Values) -> list[Control]:
    land = sorted(lands(box["island"]["rows"]).items())
    return [
        picks(
            key, label, "space", {name: name for name, mark in land if mark == land_of(key)}, entry.get(key)
        )
        for key, label in ORDERS.items()
    ]


def _scoring(box: Values, entry: Values) -> list[Control]:
    hint = "Supplies are Manipulation cards, goats and reserve fences."
    return [Number("supplies_per", "Supplies for 1 VP", hint=hint), Number("dinosaur", "VP a dinosaur")]


def _level(box: Values, entry: Values) -> list[Control]:
    hint = "It also scores all that the lower levels do."
    return [Text("title", "Name"), Several("scores", "At the end it scores", SCORED, hint=hint)]


def _card(box: Values, card: Values) -> list[Control]:
    places, levels = titles(box, "locations") | {SPECIAL: "Special (follows the news)"}, _levels(box)

    def bonus(at: str, value: str) -> Menu:
        return Menu(at, levels.get(str(int(at) + 1), "Bonus"), BONUSES)

    return [
        picks("locations", "Locations, in the order it tries them", "location", places, card["locations"]),
        Number("number", "Number", hint="It stands in for a die when DiNO picks at random."),
        picks("hints", "Species that break a tie", "species", titles(box, "species"), card["hints"]),
        Series("bonuses", "Bonus at each level", bonus, inline=True),
    ]


def _new_card(box: Values) -> Values:
    places = [first(titles(box, "locations"))]
    return {"locations": places, "number": 1, "hints": [], "bonuses": ["none"] * len(_levels(box))}


def _next_number(name: str) -> Callable[[Values], str]:
    return lambda box: next(str(n) for n in count(1) if str(n) not in table(box, "dino", name))


KINDS: Final = (
    Kind(("dino", "cards"), "DiNO's deck", _card, "", "DiNO card", _new_card, _next_number("cards")),
    Kind(
        ("dino", "levels"),
        "DiNO's levels",
        _level,
        noun="DiNO level",
        blank=lambda box: {"title": "", "scores": []},
        new_id=_next_number("levels"),
    ),
    Kind(("dino",), "DiNO's habits", _habits, "DiNO's set-up"),
    Kind(("dino", "city"), "DiNO's habits", _city, "DiNO at the City Center"),
    Kind(("dino", "hq"), "DiNO's habits", _hq, "DiNO at the HQ"),
    Kind(("dino", "spaces"), "DiNO's habits", _spaces, "Where DiNO builds"),
    Kind(("dino", "scoring"), "DiNO's habits", _scoring, "DiNO's scoring"),
)
