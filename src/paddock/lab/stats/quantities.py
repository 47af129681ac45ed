"""What the lab measures in every game, and what one game's outcome adds to each measure."""

from collections.abc import Iterator, Mapping
from math import lcm
from typing import Final, NamedTuple

from paddock.lab.run.matches import Match, Outcome, measures_of
from paddock.support.errors import BadInput
from paddock.support.words import bare, closest, quote

RESULTS: Final = "Results"
SEATS: Final = "Seats"
COURSE: Final = "The game"
ENDINGS: Final = "Endings"

# So many, out of so many. Whole numbers add up alike in any order.
Fraction = tuple[int, int]


class Quantity(NamedTuple):
    """A measure's heading and label in reports, and whether it is shown as a percentage."""

    group: str
    label: str
    is_share: bool = False


def quantities(match: Match) -> dict[str, Quantity]:
    """A match's measures, by the keys that `observe` gives."""
    game, measures = match.game, measures_of(match.game)
    found = {}
    for index, name in enumerate(contestant_names(match), 1):
        found[f"wins.{index}"] = Quantity(RESULTS, f"Wins of {name}", True)
        found[f"score.{index}"] = Quantity(RESULTS, f"Mean score of {name}")
    if game.sitters > 1:
        found |= {
            f"seat.{n}": Quantity(SEATS, f"Wins from seat {n}", True) for n in range(1, game.sitters + 1)
        }
        found["score"] = Quantity(COURSE, "Mean score")
    if game.players > 1:
        found["winning-score"] = Quantity(COURSE, "Winning score")
        found["margin"] = Quantity(COURSE, "Lead over second place")
        found["shared-wins"] = Quantity(COURSE, "Shared wins", True)
    found["length"] = Quantity(COURSE, f"Length in {measures.unit}s")
    found |= {f"ending.{key}": Quantity(ENDINGS, label, True) for key, label in measures.endings.items()}
    found |= {key: Quantity(*figure) for key, figure in measures.figures.items()}
    return found | {f"taken.{key}": Quantity(*part, True) for key, part in measures.components.items()}


def key_named(known: Mapping[str, Quantity], given: str) -> str:
    """The key of the measure that a user means."""
    if key := {bare(key): key for key in known}.get(bare(given)):
        return key
    close = closest(given, known)
    hint = f"Did you mean {close!r}? " if close else ""
    raise BadInput(f"there is no measure {quote(given)} at this setting. {hint}--measures lists them.")


def contestant_names(match: Match) -> list[str]:
    """Each contestant's name. Bots of one level are told apart by their place in the list."""
    names = match.contestants()
    return [f"{name} {n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def win_shares(outcome: Outcome) -> tuple[list[int], int]:
    """Each seat's share of the win, and the number that stands for a whole one."""
    whole, winners = lcm(*range(1, len(outcome.scores) + 1)), outcome.winners
    return [whole // len(winners) if seat in winners else 0 for seat in range(len(outcome.scores))], whole


def observe(match: Match, outcome: Outcome) -> Iterator[tuple[str, Fraction]]:
    """What a game adds to each measure. Seats and components leave out automata, whose rules differ."""
    wins, whole = win_shares(outcome)
    for index, seat in enumerate(outcome.seats, 1):
        yield f"wins.{index}", (wins[seat], whole)
        yield f"score.{index}", (outcome.scores[seat], 1)
    measured, sitters = outcome.measured, len(match.bots)
    if sitters > 1:
        yield from ((f"seat.{seat + 1}", (wins[seat], whole)) for seat in range(sitters))
    if measured is None:
        return
    measures = measures_of(match.game)
    if sitters > 1:
        yield "score", (sum(outcome.scores[:sitters]), sitters)
    if len(outcome.scores) > 1:
        best, second = sorted(outcome.scores, reverse=True)[:2]
        yield "winning-score", (best, 1)
        yield "margin", (best - second, 1)
        yield "shared-wins", (int(len(outcome.winners) > 1), 1)
    yield "length", (measured.length, 1)
    yield from ((f"ending.{key}", (int(key in measured.endings), 1)) for key in measures.endings)
    yield from ((key, measured.figures.get(key, (0, 0))) for key in measures.figures)
    for key in measures.components:
        yield f"taken.{key}", (sum(key in taken for taken in measured.taken[:sitters]), sitters)


def contrasts(match: Match, outcome: Outcome) -> Iterator[tuple[str, tuple[int, int, int, int]]]:
    """The wins and scores of some seats, beside those of all: each seat, and each component's takers."""
    if outcome.measured is None:
        return
    (wins, whole), seats, taken = win_shares(outcome), range(len(match.bots)), outcome.measured.taken
    groups = {f"seat.{seat + 1}": [seat] for seat in seats if len(seats) > 1}
    for key in measures_of(match.game).components:
        groups[f"taken.{key}"] = [seat for seat in seats if key in taken[seat]]
    for name, values, unit in (("wins", wins, whole), ("score", outcome.scores, 1)):
        everyone = sum(values[: len(seats)]), unit * len(seats)
        for key, some in groups.items():
            yield f"{name} of {key}", (sum(values[seat] for seat in some), unit * len(some), *everyone)
