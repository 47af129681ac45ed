"""The parts of an observation that say what is being asked, and what will follow."""

from collections import Counter
from typing import Any, Final

from paddock.games.dinogenics.observer.axes import MANY, ids
from paddock.games.dinogenics.rules.effects.interpreter import RESOLVE, Op
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.park import Park
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season import rampage
from paddock.games.dinogenics.rules.season.turns import VISITED
from paddock.kit import Args, Step
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE, Numbers, Observer

# The order of the questions in an observation, which trained models rely on. A new one follows by itself.
_ORDER: Final = """
    may choose give steal take spy check destroy contagion build repair damage demolish copy hq hire encore
    manual displace dismiss gamble turn first-pen promote play-card swap-news infected discard lose-fence
    create splice-which reroll feed take-token late-token newcomer lift swap-card pass-card soothe city
    act-where send-away keep blend site set-down wreck works move-to
"""
# The steps of a rampage check that is under way.
RAMPAGING: Final = (rampage.CHECK, rampage.RAMPAGE_ROLL, rampage.FACE, rampage.ATTACK)
WHOSE: Final = ("own", "others")


class Questions:
    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats, parts = observer.flags, observer.numbers, observer.seats, game.parts
        self._game, spaces, seen = game, game.island.names, Counter[str]()
        self._effects = []
        for node in game.nodes:
            seen[node.source.key] += 1
            self._effects.append(f"{node.source.key} {seen[node.source.key]} {node.written.op}")

        asking = [name for name, step in game.steps.items() if step.mode in (ASKS, ASKS_IF_CHOICE)]
        questions = dict.fromkeys(_ORDER.split() + asking)
        self._questions = {name: place for place, name in enumerate(questions)}
        self._asked = flags("asked", "The seat being asked.", seats)
        self._question = flags("question", "The question being asked.", questions)
        self._effect = flags("effect", "The operation of the box that asks.", self._effects)
        self._numbers = numbers(
            "question_numbers", "The question's counts, such as cards due.", range(3), high=MANY, low=-MANY
        )
        self._done = flags(
            "city_done", "The City Center actions used.", ("fences", "build", "trade", "token")
        )
        self._seat = flags("about_seat", "The seat that the question concerns.", seats)
        cards = numbers("about_cards", "The species to place, or cards given.", ids(parts.cards), high=MANY)
        facility = numbers("about_facility", "The facility to place.", ids(parts.facilities), high=1)
        places = numbers("about_locations", "The locations used.", ids(parts.places), high=MANY)
        space = numbers("about_space", "The space of the piece in question.", spaces, high=1)
        # By the name of a field.
        self._about = {"newcomer": cards, "*given": cards, "location": places, "*used": places}
        self._about |= {"facility": facility, "space": space}
        self._species = flags("about_species", "That piece's species, if a dinosaur.", ids(parts.species))
        self._moved = numbers("moved", "Dinosaurs moved in this window, by space.", spaces, high=MANY)
        self._later = numbers(
            "later_questions", "By own or others', and question.", WHOSE, questions, high=MANY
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

    def fill(self, out: Numbers, state: Position, rows: list[int]) -> None:
        frames = state.frames()
        if not frames:
            return
        step, seat, args = frames[-1]
        out[self._asked.row(rows[seat])] = out[self._question.row(self._questions[step.name])] = 1
        self._fill_fields(out, step, args, state.parks[seat], rows)
        for step, seat, args in frames[:-1]:
            whose, park = 1 if rows[seat] else 0, state.parks[seat]
            if step.name in self._questions:
                out.add(self._later.row(whose, self._questions[step.name]))
            if isinstance(step, Op):
                out.add(self._queued.row(whose, step.field(args, "node")))
            elif step is RESOLVE:
                for node in self._game.triggers[step.field(args, "trigger")].do:
                    out.add(self._queued.row(whose, node.number))
            elif step is VISITED:
                out.add(self._visits.row(step.field(args, "location")))
            elif step is rampage.RAMPAGES:
                out.count(self._rampages.row(1, rows[seat]), _spaces(park, step.rest(args)))
            elif step in RAMPAGING:
                out.count(self._rampages.row(0, rows[seat]), _spaces(park, (step.field(args, "dinosaur"),)))

    def _fill_fields(self, out: Numbers, step: Step[Any], args: Args, park: Park, rows: list[int]) -> None:
        """Each field goes where its name says. One of any other name is a count."""
        fields, counts = step.fields or (), 0
        for place, value in enumerate(args):
            field = fields[min(place, len(fields) - 1)]
            if field == "me":
                source = self._game.nodes[step.field(args, "node")].source
                field = "dinosaur" if isinstance(source, Species) else "space"
            match field:
                case "node":
                    out[self._effect.offset + value] = 1
                case "rival" | "roller":
                    out[self._seat.row(rows[value])] = 1
                case "used_kinds":
                    for kind in members(value):
                        out[self._done.offset + kind] = 1
                case "moved":
                    out.count(self._moved.offset, _spaces(park, members(value)))
                case "dinosaur":
                    if dino := park.dino(value):
                        out.add(self._about["space"].row(dino.space))
                        out.add(self._species.row(dino.species.number))
                case _ if field in self._about:
                    if value != NOTHING:
                        out.add(self._about[field].row(value))
                case _:
                    out[self._numbers.row(counts)] = value
                    counts += 1


def _spaces(park: Park, numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([dino.space for dino in park.dinos if dino.number in numbers])
