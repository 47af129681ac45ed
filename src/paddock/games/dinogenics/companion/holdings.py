"""What a DiNO has, as the page shows it: its goods, stacks, park and final score."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from paddock.games.dinogenics.board.parks import island_of
from paddock.games.dinogenics.board.results import SOURCES
from paddock.games.dinogenics.companion import adjustments
from paddock.games.dinogenics.companion.known_box import CORRECTIONS, is_stand_in
from paddock.games.dinogenics.companion.real_game import RealGame
from paddock.games.dinogenics.companion.real_steps import in_park
from paddock.games.dinogenics.companion.story import Story
from paddock.games.dinogenics.dino.model.saving import save_mind
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text import companion_terms as words

Data = dict[str, Any]


def name_of(state: Position, seat: int) -> str:
    name: str = state.rules.automata[seat - state.rules.sitters]
    return name


def pieces_in_words(state: Position, seat: int, keys: Collection[str]) -> list[str]:
    """Those of a park's pieces that have these keys. A tile with no title is told by where it lies."""
    pieces = [part for part in in_park(state, seat) if part.key in keys]
    spaces = [
        state.space_name(tile)
        for tile in state.parks[seat].tiles
        if tile.kind in pieces and is_stand_in(tile.kind.id) and not tile.damaged
    ]
    return words.pieces(
        Counter(part.title for part in pieces if not is_stand_in(part.id)),
        sorted(spaces),
        sum(part.table == "specialists" and is_stand_in(part.id) for part in pieces),
    )


def park(state: Position, story: Story, seat: int, by_hand: Collection[str]) -> Data:
    mind = save_mind(state, seat)
    assert mind is not None
    pieces = [part for part in dict.fromkeys(in_park(state, seat)) if part.id not in CORRECTIONS.values()]
    species = [*(stack["species"] for stack in mind["stacks"]), *(part.id for part in pieces)]
    rulings = {part.title: story.effect(part.key) for part in pieces if part.key in by_hand}
    return {
        "seat": seat,
        "name": name_of(state, seat),
        "mind": mind,
        "workers": state.parks[seat].workers,
        "counts": {what: adjustments.count(state, seat, what) for what in adjustments.COUNTS},
        "rows": island_of(state, seat),
        "staff": pieces_in_words(state, seat, [part.key for part in pieces if part.table == "specialists"]),
        "by_hand": pieces_in_words(state, seat, by_hand),
        "rulings": [(title, text) for title, text in rulings.items() if text],
        "house_species": [
            f"species.{name}" for name in dict.fromkeys(species) if story.has_house_numbers(name)
        ],
    }


def adjusting(state: Position, seat: int) -> Data:
    counts = [what for what in adjustments.COUNTS if what != "refined" or state.rules.dino.has_refinement]
    return {
        "seat": seat,
        "name": name_of(state, seat),
        "counts": [(what, words.COUNT_LABELS[what], adjustments.count(state, seat, what)) for what in counts],
        "deeds": [
            (name, *words.ADJUSTMENT_LABELS[name], words.ADJUSTMENT_HINTS.get(name, ""))
            for name in adjustments.possible(state, seat)
        ],
    }


def score(real: RealGame, seat: int) -> Data:
    state, points = real.state, real.points(seat)

    def row(source: str) -> tuple[str, str, int]:
        if source in state.rules.parts.by_key:
            return state.rules.parts.by_key[source].title, "vp", points[source]
        return (*SOURCES.get(source, words.OTHER_END_EFFECTS), points[source])

    return {
        "name": name_of(state, seat),
        "rows": [row(source) for source in points],
        "total": sum(points.values()),
        "reputation": adjustments.count(state, seat, "reputation"),
    }
