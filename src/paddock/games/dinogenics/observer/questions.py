"""The parts of an observation that say what is being asked, and what will follow."""

from collections import Counter
from collections.abc import Collection
from itertools import chain, repeat
from typing import Final

from paddock.games.dinogenics.observer.axes import MANY, ids
from paddock.games.dinogenics.rules.effects.interpreter import Op
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.kit import View
from paddock.kit.extras import Floats, Observer

EFFECT: Final = ("effect", "source")
WINDOW: Final = ("card", "number", "moved")
# Every question, with what its frame's arguments stand for. The last stands for any further ones too.
QUESTIONS: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(
        (
            *("may", "choose", "give", "steal", "take", "spy", "check", "destroy", "contagion", "build"),
            *("repair", "damage", "demolish", "copy", "hq", "hire", "encore", "manual"),
            *("displace", "dismiss", "gamble"),
        ),
        (*EFFECT, "number"),
    ),
    **dict.fromkeys(
        (
            *("turn", "first-pen", "promote", "play-card", "swap-news", "infected", "discard", "lose-fence"),
            *("create", "splice-which", "reroll", "feed", "take-token", "late-token", "newcomer", "lift"),
        ),
        ("number",),
    ),
    **dict.fromkeys(("swap-card", "pass-card", "soothe"), ("seat",)),
    "city": (*EFFECT, "done"),
    "act-where": (*EFFECT, "location"),
    "send-away": ("location",),
    "keep": ("effect", "number"),
    "blend": ("number", "card"),
    "site": ("facility",),
    "set-down": ("space",),
    "wreck": ("dinosaur",),
    "works": WINDOW,
    "move-to": ("dinosaur", *WINDOW),
}
# Steps that wait on the stack with the dinosaurs whose rampage is under way or still to be checked.
RAMPAGING: Final = ("rampage-check", "rampage-roll", "face", "attack", "splash")
WHOSE: Final = ("own", "others")


class Questions:
    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats, parts = observer.flags, observer.numbers, observer.seats, game.parts
        self._game, spaces, seen = game, game.island.names, Counter[str]()
        self._effects = []
        for node in game.nodes:
            seen[node.source.key] += 1
            self._effects.append(f"{node.source.key} {seen[node.source.key]} {node.written.op}")

        self._asked = flags("asked", "The seat being asked.", seats)
        self._question = flags("question", "The question being asked.", QUESTIONS)
        self._effect = flags("effect", "The operation of the box that asks.", self._effects)
        self._numbers = numbers(
            "question_numbers", "The question's counts, such as cards due.", range(3), high=MANY, low=-MANY
        )
        self._done = flags(
            "city_done", "The City Center actions used.", ("fences", "build", "trade", "token")
        )
        self._seat = flags("about_seat", "The seat that the question concerns.", seats)
        self._named = {
            "card": numbers(
                "about_cards", "The species to place, or cards given.", ids(parts.cards), high=MANY
            ),
            "facility": numbers("about_facility", "The facility to place.", ids(parts.facilities), high=1),
            "location": numbers("about_locations", "The locations used.", ids(parts.places), high=MANY),
            "space": numbers("about_space", "The space of the piece in question.", spaces, high=1),
        }
        self._species = flags("about_species", "That piece's species, if a dinosaur.", ids(parts.species))
        self._moved = numbers("moved", "Dinosaurs moved in this window, by space.", spaces, high=MANY)
        self._later = numbers(
            "later_questions", "By own or others', and question.", WHOSE, QUESTIONS, high=MANY
        )
        self._queued = numbers(
            "later_effects", "By own or others', and operation.", WHOSE, self._effects, high=MANY
        )
        self._visits = numbers(
            "visiting", "Locations whose action is under way.", ids(parts.places), high=MANY
        )
        self._rampages = numbers(
            "rampages",
            "Checks due, by now or later, seat and space.",
            ("now", "later"),
            seats,
            spaces,
            high=MANY,
        )

    def fill(self, out: Floats, view: View, rows: list[int]) -> None:
        if not view["pending"]:
            return
        *waiting, (step, seat, *args) = view["pending"]
        out[self._asked.at(rows[seat])] = out[self._question.at(step)] = 1
        self._fill_arguments(out, QUESTIONS[step], args, view["seats"][seat], rows)
        for step, seat, *args in waiting:
            whose = WHOSE[seat != rows.index(0)]
            if step in QUESTIONS:
                out[self._later.at(whose, step)] += 1
            if isinstance(self._game.steps[step], Op):
                out[self._queued.at(whose) + args[0]] += 1
            elif step == "resolve":
                for node in self._game.triggers[args[0]].do:
                    out[self._queued.at(whose) + node.number] += 1
            elif step == "visited":
                out[self._visits.offset + args[0]] += 1
            elif step in RAMPAGING or step == "rampages":
                when, dinos = ("later", args) if step == "rampages" else ("now", args[:1])
                self._rampages.count(out, _spaces(view["seats"][seat], dinos), when, rows[seat])

    def _fill_arguments(
        self, out: Floats, roles: tuple[str, ...], args: list[int], park: View, rows: list[int]
    ) -> None:
        numbers = []
        for written, value in zip(chain(roles, repeat(roles[-1])), args, strict=False):
            role = written
            if role == "source":
                role = "dinosaur" if isinstance(self._game.nodes[args[0]].source, Species) else "space"
            if role == "number":
                numbers.append(value)
            elif value == NOTHING:
                continue
            elif role == "effect":
                out[self._effect.offset + value] = 1
            elif role == "seat":
                out[self._seat.at(rows[value])] = 1
            elif role == "done":
                for bit in members(value):
                    out[self._done.offset + bit] = 1
            elif role == "moved":
                self._moved.count(out, _spaces(park, members(value)))
            elif role == "dinosaur":
                self._named["space"].count(out, _spaces(park, [value]))
                self._species.count(out, [d["species"] for d in park["dinosaurs"] if d["number"] == value])
            else:
                out[self._named[role].offset + value] += 1
        for at, number in enumerate(numbers):
            out[self._numbers.at(at)] = number


def _spaces(park: View, numbers: Collection[int]) -> list[str]:
    return [dino["space"] for dino in park["dinosaurs"] if dino["number"] in numbers]
