"""Counts how often a game of DinoGenics meets each entry of its box, for the order of the editor's guide.

`normal` bots play each way to play, at the fewest players. An entry is met by each event that names it or
uses its figures. The means are written to the game's `editor/meetings.toml`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import tomlkit

from paddock.bots import bot
from paddock.bots.playing import play_out, seed_for
from paddock.boxes.loading import find_box
from paddock.engine.events import Event
from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.editor import DinoGenicsEditor
from paddock.games.dinogenics.rules.game import DinoGenics

# The facts that hold the ids of components, and the tables in which to look for them.
_NAMING: Final = {
    "place": ("locations",),
    "species": ("species",),
    "card": ("species", "manipulations"),
    "cards": ("species", "manipulations"),
    "tile": ("facilities",),
    "specialist": ("specialists",),
    "specialists": ("specialists",),
    "token": ("tokens",),
    "news": ("news",),
}
# The tables of figures that an event of each kind uses, or a payment for each reason.
_USING: Final = {
    **dict.fromkeys(("fences", "place", "move", "build"), ("island",)),
    **dict.fromkeys(("buy", "sell", "market"), ("market",)),
    **dict.fromkeys(("ocean", "train", "hire"), ("hq",)),
    **dict.fromkeys(("discard", "reshuffle"), ("limits",)),
    **dict.fromkeys(("upkeep", "final-score"), ("scoring",)),
    "roll": ("dice",),
    "season": ("seasons", "visitors"),
    "rest": ("seasons",),
    "dino-card": ("dino",),
}
_PAID_AT_THE_CITY: Final = ("fences", "repair")


def named_by(game: DinoGenics, event: Event) -> Iterator[str]:
    kind, facts = event["kind"], event["facts"]
    yield from _USING.get(kind, ())
    if kind == "pay" and facts["why"] in _PAID_AT_THE_CITY:
        yield "city"
    if kind in ("place", "build") and event["seat"] >= game.sitters:
        yield "dino.spaces"
    if kind == "final-score" and event["seat"] >= game.sitters:
        yield "dino.scoring"
    keys = [facts.get("why"), facts.get("source")]
    for fact, tables in _NAMING.items():
        ids = facts.get(fact) or ()
        keys += [f"{table}.{one}" for table in tables for one in ([ids] if isinstance(ids, str) else ids)]
    yield from (key for key in keys if key in game.parts.by_key)


def meetings(game: DinoGenics, games: int, seed: int) -> dict[str, float]:
    met = Counter[str]()
    for number in range(games):
        state = game.new(seed_for(seed, number, "luck"))
        state.events = []
        seats = range(game.players)
        play_out(state, {seat: bot("normal", seed_for(seed, number, f"seat {seat}")) for seat in seats})
        met.update(key for event in state.events for key in sorted(set(named_by(game, event))))
        met.update(["setup"])
    return {key: round(total / games, 2) for key, total in met.most_common()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each way to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", default="src/paddock/games/dinogenics/editor/meetings.toml")
    given = parser.parse_args()
    box = find_box(TITLE)
    document = tomlkit.document()
    document.add(tomlkit.comment(f"How often one game meets each entry of {box.name}. Written by:"))
    document.add(
        tomlkit.comment(f"python -m tools.component_meetings --games {given.games} --seed {given.seed}")
    )
    for name, use in DinoGenicsEditor().uses(box).items():
        game = TITLE.open(box, dict(use.options))
        assert isinstance(game, DinoGenics)
        document[name] = meetings(game, given.games, given.seed)
    Path(given.out).write_text(tomlkit.dumps(document), encoding="utf-8")


if __name__ == "__main__":
    main()
