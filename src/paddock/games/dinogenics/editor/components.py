"""The forms of cards, tiles, tokens and locations."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.board.catalogue import HOMES, SETS
from paddock.games.dinogenics.editor import effects, sentences
from paddock.games.dinogenics.editor.amounts import amount
from paddock.games.dinogenics.editor.following import LISTED_IN, MEMBERSHIP
from paddock.games.dinogenics.editor.menus import PLAYERS, by_players, capital, row, table, titles
from paddock.games.dinogenics.editor.rulings import ruling
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.words import COUNTS
from paddock.kit.extras import Control, Group, Kind, Menu, Number, Series, Several, Text, Values

DECKS: Final = {"dna": "DNA", "edna": "eDNA", "elite": "Dino Elites", "none": "No deck"}
DIETS: Final = {"herb": "Herbivore", "carn": "Carnivore", "omni": "Omnivore"}
SUPPLIES: Final = {
    "bag": "In the bag",
    "stack": "In the first stack",
    "large": "Shuffled in the Large Facility deck",
    "large-pile": "A Large Facility always on offer",
}
TIMINGS: Final = {"either": "Before or after your action", "before": "Only before your action"}
_ROLES: Final = {"species": "A species", "wild": "A wild card", "hybrid": "A hybrid of different species"}
_SECTORS: Final = {"park": "The park", "commercial": "The commercial sector", "either": "Either"}

Own = Callable[[Scope, Values], list[Control]]


def _species(scope: Scope, entry: Values) -> list[Control]:
    goats = [Number("goats", "Goats it eats", usual=0)] if entry.get("diet") == "carn" else []
    return [
        row(
            Number("need", "Cards to create", usual=1),
            Number("vp", "VP a season", usual=0),
            Number("size", "Size", usual=1),
            Number("sell", "Sells for", usual=0),
        ),
        row(*amount(scope, "rep", "Reputation", entry.get("rep", 0), {"season": COUNTS["season"]}, usual=0)),
        row(
            Menu("home", "Lives in", {name: capital(home) for name, home in HOMES.items()}, usual="pen"),
            Menu("diet", "Diet", DIETS, usual="herb"),
            *goats,
        ),
        row(Menu("deck", "Deck", DECKS), Menu("role", "Kind of card", _ROLES, usual="species")),
    ]


def _facility(scope: Scope, entry: Values) -> list[Control]:
    return [
        row(Number("cost", "Cost in credits"), Number("vp", "VP at the end", usual=0)),
        row(Menu("sector", "Built in", _SECTORS), Menu("supply", "Starts", SUPPLIES, usual="bag")),
    ]


def _specialist(scope: Scope, entry: Values) -> list[Control]:
    return [Number("cost", "Cost in Manipulation cards")]


def _token(scope: Scope, entry: Values) -> list[Control]:
    return [Menu("timing", "Used", TIMINGS)]


def _effect(scope: Scope, menus: Series, entry: Values) -> list[Control]:
    """An effect as sentences, and folded away under those, as the menus that can say all the rest."""
    return [
        sentences.control(scope, menus.key, menus.label, entry.get(menus.key, [])),
        Group("", "Change it piece by piece", [menus], folded=True),
    ]


def _membership(box: Values, name: str, entry: Values) -> list[Control]:
    """Ticks that stand for the lists of scenarios or modes, to which `following` passes them on."""
    if name not in LISTED_IN or not (choices := titles(box, holders := LISTED_IN[name])):
        return []
    own = next((key for key, other in table(box, name).items() if other is entry), "")
    ticked = [key for key, holder in table(box, holders).items() if own in holder.get(name, ())]
    return [Several(MEMBERSHIP, f"In these {holders}", choices, usual=ticked)]


def _component(name: str, section: str, noun: str, own: Own | None = None, **blank: object) -> Kind:
    def form(box: Values, entry: Values) -> list[Control]:
        scope = Scope(box, name)
        return [
            row(
                Text("title", "Name"),
                Menu("set", "Set", SETS, usual="core"),
                Number("copies", "Copies", usual=1),
            ),
            *(own(scope, entry) if own else ()),
            *_effect(scope, effects.effect(scope, entry.get("effect", [])), entry),
            *_membership(box, name, entry),
            ruling(scope, entry),
        ]

    def new(box: Values) -> Values:
        effect = {} if name == "species" else {"effect": [effects.start(Scope(box, name), "now")]}
        return {"title": "", "set": "core", "copies": 1} | blank | effect

    return Kind((name,), section, form, noun=noun, blank=new)


def _location(box: Values, entry: Values) -> list[Control]:
    scope = Scope(box, "locations")
    return [
        row(Text("title", "Name"), Number("fee", "Fee in credits", usual=0)),
        by_players(box, "spaces", "Worker spaces"),
        *_effect(scope, effects.steps(scope, "Action"), entry),
        *_membership(box, "locations", entry),
        ruling(scope, entry),
    ]


def _new_location(box: Values) -> Values:
    action = effects.start(Scope(box, "locations"), "gain")
    return {"title": "", "spaces": dict.fromkeys(PLAYERS, 1), "do": [action]}


KINDS: Final = (
    Kind(("locations",), "Locations", _location, noun="location", blank=_new_location),
    _component("species", "Species", "species", _species, copies=8, deck="dna", need=2, vp=2, rep=1, sell=2),
    _component("facilities", "Facilities", "facility", _facility, sector="commercial", cost=4, vp=1),
    _component("manipulations", "Manipulation cards", "Manipulation card"),
    _component("news", "Breaking News", "news card"),
    _component("specialists", "Specialists", "Specialist", _specialist, set="controlled-chaos", cost=2),
    _component("tokens", "Training Tokens", "Training Token", _token, set="new-arrivals", timing="either"),
)
