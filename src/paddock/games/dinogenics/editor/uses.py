"""Which entries of a box each way to play can meet."""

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
        found[f"mode-{name}"] = Use(mode.title, entries, {"mode": name})
    for name, scenario in values.scenarios.items():
        entries = {("scenarios", name), ("modes", scenario.mode), *_met(box, {"scenario": name})}
        found[f"scenario-{name}"] = Use(f"Scenario {scenario.title}", entries, {"scenario": name})
    if dino := values.dino:
        own: set[KeyPath] = {("dino",), ("dino", "city"), ("dino", "spaces"), ("dino", "scoring")}
        own |= {("dino", "cards", n) for n in dino.cards} | {("dino", "levels", n) for n in dino.levels}
        for name in values.modes:
            use = found[f"mode-{name}"]
            entries = {*use.entries, *own, *([("dino", "hq")] if ("hq",) in use.entries else [])}
            found[f"dino-{name}"] = Use(f"{use.label} against DiNO", entries, use.options | {"dino": 1})
    return found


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
