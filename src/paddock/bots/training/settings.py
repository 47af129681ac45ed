"""The settings of a box that share a set of weights."""

from typing import Final

from paddock.boxes.loading import Box
from paddock.engine.game import Game
from paddock.titles.title import Title
from paddock.titles.trainable import trainable_of

USUAL_TABLE: Final = 4


def settings_by_set(title: Title, box: Box) -> dict[str, list[Game]]:
    sets, found = trainable_of(title).sets, dict[str, list[Game]]()
    for options in title.every_setting(box):
        game = title.open(box, options)
        found.setdefault(sets(game)[0], []).append(game)
    return found


def label_of(games: list[Game]) -> str:
    """What some settings have in common, as a player would say it."""
    first, counts = games[0], sorted({game.players for game in games})
    words = [
        option.choices[first.options[option.name]]
        for option in first.title.options(first.box)
        if not option.parts
        and isinstance(first.options.get(option.name), str)
        and all(game.options.get(option.name) == first.options[option.name] for game in games)
        and len(option.choices) > 1
    ]
    if first.title.automa and all(game.automata for game in games):
        words.append(f"against {first.title.automa.name}")
    if counts == [1]:
        return ", ".join([*words, "alone"]) if words else "Alone"
    span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
    return ", ".join([*words, f"{span} players"])


def typical(games: list[Game]) -> Game:
    """The first of those that are nearest to a usual table."""
    return min(games, key=lambda game: abs(game.players - USUAL_TABLE))
