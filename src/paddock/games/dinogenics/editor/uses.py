"""Which entries of a box each way to play can meet, and how often."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from paddock.games.dinogenics import TITLE, options
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.kit import Box
from paddock.kit.extras import KeyPath, Use

_ALWAYS = ("island", "dice", "market", "city", "setup", "seasons", "limits", "scoring")


def uses(box: Box) -> dict[str, Use]:
    values: DinoGenicsBox = box.parts
    elites = next(option for option in options.options(box) if option.name == "elites")
    found = {}
    for name, mode in values.modes.items():
        everything = {"mode": name} | ({"elites": True} if name in elites.when["mode"] else {})
        entries = {("modes", name), ("visitors",), *_met(box, everything)}
        found[f"mode-{name}"] = Use(mode.title, _by_meetings(entries, f"mode-{name}"), {"mode": name})
    for name, scenario in values.scenarios.items():
        entries = {("scenarios", name), ("modes", scenario.mode), *_met(box, {"scenario": name})}
        # A scenario turns on its own tokens and news, though each is met only a few times.
        named = [*(("tokens", key) for key in scenario.tokens), *(("news", key) for key in scenario.news)]
        order = [*named, *_by_meetings(entries, f"scenario-{name}", f"mode-{scenario.mode}")]
        label = f"Scenario {scenario.title}"
        used = list(dict.fromkeys(order))
        found[f"scenario-{name}"] = Use(label, used, {"scenario": name}, own=len(set(named)))
    if dino := values.dino:
        own: set[KeyPath] = {("dino",), ("dino", "city"), ("dino", "spaces"), ("dino", "scoring")}
        own |= {("dino", "cards", n) for n in dino.cards} | {("dino", "levels", n) for n in dino.levels}
        for name in values.modes:
            use = found[f"mode-{name}"]
            entries = {*use.entries, *own, *([("dino", "hq")] if ("hq",) in use.entries else [])}
            order = _by_meetings(entries, f"dino-{name}")
            found[f"dino-{name}"] = Use(f"{use.label} against DiNO", order, use.options | {"dino": 1})
    return found


@cache
def _meetings() -> dict[str, dict[str, float]]:
    return tomllib.loads((files(__package__) / "meetings.toml").read_text(encoding="utf-8"))


def _by_meetings(entries: Iterable[KeyPath], *ways: str) -> list[KeyPath]:
    """The most often met first, in the first of these ways to play that was measured, or in the Full Game."""
    measured = _meetings()
    often = next(measured[way] for way in (*ways, "mode-full") if way in measured)
    return sorted(entries, key=lambda path: (-often.get(".".join(path), 0), path))


def _met(box: Box, given: dict[str, Any]) -> set[KeyPath]:
    game = TITLE.open(box, given)
    assert isinstance(game, DinoGenics)
    sources = game.parts.met(game.nodes)
    found: set[KeyPath] = {(name,) for name in _ALWAYS} | {(source.table, source.id) for source in sources}
    if any(
        node.source in sources and (node.written.op == "hq" or node.written.at == "hq1")
        for node in game.nodes
    ):
        found |= {("hq",), ("species", game.values.hq.ocean_species)}
    return found
