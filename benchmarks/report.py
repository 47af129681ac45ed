"""Turns the rounds into medians, ratios and verdicts."""

import os
import platform
from collections.abc import Sequence
from importlib.metadata import version
from statistics import median, quantiles
from typing import Any

from benchmarks.contestants import CATANATRON, TIC_TAC_TOE
from benchmarks.timing import Result

# A game's decisions a second, at every player count measured, as a multiple of a peer's.
TARGETS = {"outback": (TIC_TAC_TOE, 5.0), "dinoworld": (CATANATRON, 1.0), "dinogenics": (CATANATRON, 1.0)}


def machine() -> dict[str, Any]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        **{name: version(name) for name in ("paddock-games", "open-spiel", "catanatron")},
    }


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    peers = {result.contestant.name: result for result in results if result.contestant.is_peer}
    return {
        "rounds": len(results[0].decisions),
        "results": [_row(result, peers) for result in results],
        "targets": [_verdict(result, peers) for result in results if result.contestant.name in TARGETS],
    }


def _row(result: Result, peers: dict[str, Result]) -> dict[str, Any]:
    return {
        "name": result.contestant.name,
        "players": result.contestant.players,
        "peer": result.contestant.is_peer,
        "decisions_per_second": median(result.decisions),
        "clone_microseconds": 1e6 / median(result.clones),
        "play_ratios": {name: median(_ratios(result.decisions, p.decisions)) for name, p in peers.items()},
        "clone_ratios": {name: median(_ratios(result.clones, p.clones)) for name, p in peers.items()},
    }


def _verdict(result: Result, peers: dict[str, Result]) -> dict[str, Any]:
    peer, wanted = TARGETS[result.contestant.name]
    low, ratio, high = quantiles(_ratios(result.decisions, peers[peer].decisions), method="inclusive")
    return {
        "name": result.contestant.name,
        "players": result.contestant.players,
        "peer": peer,
        "wanted": wanted,
        "ratio": ratio,
        "quartiles": [low, high],
        "met": ratio >= wanted,
    }


def _ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Round by round, so that both sides of a ratio met the same load."""
    return [mine / other for mine, other in zip(ours, theirs, strict=True)]


def as_text(summary: dict[str, Any]) -> str:
    rows = summary["results"]
    lines = [
        f"Medians of {summary['rounds']} interleaved rounds, in CPU time. A ratio above 1 beats that peer.",
        "python_tic_tac_toe and connect_four (C++) are OpenSpiel's, driven from Python like the rest.",
        "",
        *_table(rows, "Random play", "decisions/s", "decisions_per_second", ",.0f", "play_ratios"),
        "",
        *_table(rows, "Mid-game clone", "microseconds", "clone_microseconds", ",.2f", "clone_ratios"),
        "",
    ]
    for target in summary["targets"]:
        low, high = target["quartiles"]
        lines.append(
            f"{target['name']}, {target['players']} players: {target['ratio']:.2f}x {target['peer']} "
            f"(quartiles {low:.2f} to {high:.2f}); the target of {target['wanted']:g}x is "
            + ("met." if target["met"] else "NOT met.")
        )
    return "\n".join(lines)


def _table(rows: list[dict[str, Any]], title: str, unit: str, key: str, form: str, ratios: str) -> list[str]:
    cells = [[title, "players", unit, *(f"vs {peer}" for peer in rows[0][ratios])]]
    for row in rows:
        compared = ["" if row["peer"] else f"{ratio:.2f}x" for ratio in row[ratios].values()]
        cells.append([row["name"], str(row["players"]), format(row[key], form), *compared])
    first, *rest = (max(map(len, column)) for column in zip(*cells, strict=True))
    return [
        "  ".join([name.ljust(first), *map(str.rjust, figures, rest)]).rstrip() for name, *figures in cells
    ]
