"""The forms of the ways to play: modes and scenarios."""

from typing import Final

from paddock.games.dinogenics.board.catalogue import SETS
from paddock.games.dinogenics.editor.amounts import count
from paddock.games.dinogenics.editor.effects import condition
from paddock.games.dinogenics.editor.menus import by_set, first, picks, row, table, titles
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.words import TESTS
from paddock.kit.extras import Control, Flag, Group, Kind, Menu, Number, Series, Several, Text, Values, get

_GOODS: Final = {"credits": "Credits", "goats": "Goats", "scandals": "Scandals"}
_DRAWN: Final = {"dna": "Random DNA", "manip": "Random Manipulation"}
_VERDICTS: Final = {"top": "For a top score", "pass": "For a pass", "failure": "For a failure"}


def _mode(box: Values, mode: Values) -> list[Control]:
    species, tiles = by_set(box, "species"), by_set(box, "facilities")
    extra = mode.get("extra_species")
    return [
        Text("title", "Name"),
        Text("blurb", "Description", "long", optional=True),
        Several("sets", "Sets in play", SETS),
        Several("tile_sets", "Sets that add only their bag tiles", SETS, optional=True),
        Several("locations", "Locations", titles(box, "locations")),
        picks("extra_species", "Species that players may add", "species", species, extra, optional=True),
        picks("without", "Facilities left out", "facility", tiles, mode.get("without"), optional=True),
        Number("boneyard", "Cards dealt to the Boneyard"),
    ]


def _new_mode(box: Values) -> Values:
    model = table(box, "modes", first(titles(box, "modes")))
    places = model.get("locations") or list(table(box, "locations"))
    return {"title": "", "sets": ["core"], "locations": places, "boneyard": model.get("boneyard", 0)}


def _starting_cards(box: Values, scenario: Values) -> dict[str, str]:
    sets = table(box, "modes", scenario["mode"]).get("sets", ())

    def is_dealt(card: Values) -> bool:
        is_in_deck = card.get("deck", "dna") in ("dna", "edna")
        return is_in_deck and card.get("set", "core") in sets and card.get("copies") != 0

    return titles(box, "species", "DNA", is_dealt) | titles(box, "manipulations", "Manipulation", is_dealt)


def _scenario(box: Values, scenario: Values) -> list[Control]:
    scope = Scope(box, "scenarios")

    def goal(at: str, value: Values) -> Group:
        test = condition(value, {name: TESTS[name] for name in ("at-least", "none")})
        return Group(at, "", count(scope, "n", "Counting", value["n"], scope.counts(), test), inline=True)

    def listing(key: str, label: str, noun: str, choices: dict[str, str], hint: str = "") -> Series:
        return picks(key, label, noun, choices, scenario.get(key), hint=hint, optional=True)

    elsewhere = "To use one that is not in the menu, add it under {} first."
    goods = [Number(key, label, usual=0) for key, label in (_GOODS | _DRAWN).items()]
    return [
        row(Text("title", "Name"), Text("difficulty", "Difficulty")),
        Text("blurb", "Description", "long", optional=True),
        row(
            Menu("mode", "Played in", titles(box, "modes")),
            Number("last_season", "Seasons"),
            Number("workers", "Workers"),
        ),
        listing("news", "News deck", "news card", by_set(box, "news"), elsewhere.format("Breaking News")),
        Flag("shuffled", "Shuffle the news deck", usual=True),
        listing(
            "tokens", "Training Tokens", "token", by_set(box, "tokens"), elsewhere.format("Training Tokens")
        ),
        row(*goods, Number("free_tokens", "Training Tokens", usual=0), label="You start with"),
        listing("cards", "Named starting cards", "card", _starting_cards(box, scenario)),
        Series("objective", "Objective", goal, "goal", {"n": {"count": "dinos"}}, optional=True),
        row(Number("pass_score", "VP to pass"), Number("top_score", "VP for a top score")),
        Group(
            "verdicts",
            "Closing words",
            [Text(key, label, "long") for key, label in _VERDICTS.items()],
            folded=True,
        ),
    ]


def _new_scenario(box: Values) -> Values:
    return {
        "title": "",
        "difficulty": "Medium",
        "mode": first(titles(box, "modes")),
        "last_season": box["seasons"]["last"],
        "workers": get(box, ("setup", "workers", "2")) or 1,
        "credits": box["setup"]["credits"][0],
        "dna": box["setup"]["dna"],
        "manip": box["setup"]["manip"],
        "pass_score": 60,
        "top_score": 100,
        "verdicts": {"top": "A triumph.", "pass": "The park is a success.", "failure": "Not this time."},
    }


KINDS: Final = (
    Kind(("scenarios",), "Scenarios", _scenario, noun="scenario", blank=_new_scenario),
    Kind(("modes",), "Modes", _mode, noun="mode", blank=_new_mode),
)
