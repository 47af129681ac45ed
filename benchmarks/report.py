"""Turns the rounds into medians, ratios and verdicts."""

import os
import platform
from collections.abc import Sequence
from importlib.metadata import version
from statistics import median, quantiles
from typing import Any, Literal, NamedTuple

from benchmarks.contestants import CATANATRON, CONNECT_FOUR, TIC_TAC_TOE
from benchmarks.timing import Result


class Target(NamedTuple):
    """At least so many times a peer's decisions a second, or at most so many times its time for a clone."""

    game: str
    build: str
    figure: Literal["play", "clone"]
    peer: str
    wanted: float


# Each holds at every player count measured.
TARGETS = [
    Target("outback", "pure", "play", TIC_TAC_TOE, 5),
    Target("outback", "compiled", "play", CONNECT_FOUR, 1),
    Target("dinoworld", "pure", "play", CATANATRON, 1),
    Target("dinoworld", "compiled", "play", CATANATRON, 3),
    Target("dinogenics", "pure", "play", CATANATRON, 1),
    Target("dinogenics", "compiled", "play", CATANATRON, 3),
    Target("dinogenics", "pure", "clone", CATANATRON, 1),
    Target("dinogenics", "compiled", "clone", CATANATRON, 0.3),
]


def machine() -> dict[str, Any]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        **{name: version(name) for name in ("paddock-games", "open-spiel", "catanatron")},
    }


def summarise(measured: Sequence[Result]) -> dict[str, Any]:
    results = [result for result in measured if not result.commit]
    others = [result for result in measured if result.commit]
    peers = {result.name: result for result in results if not result.build}
    return {
        "rounds": len(results[0].decisions),
        "results": [_row(result, peers) for result in results],
        "targets": [
            _verdict(target, result, peers[target.peer])
            for target in TARGETS
            for result in results
            if (result.name, result.build) == (target.game, target.build)
        ],
        "against": [
            _comparison(result, other)
            for other in others
            for result in results
            if (result.name, result.players, result.build) == (other.name, other.players, other.build)
        ],
    }


def _row(result: Result, peers: dict[str, Result]) -> dict[str, Any]:
    return {
        "name": result.name,
        "players": result.players,
        "build": result.build,
        "peer": not result.build,
        "decisions_per_second": median(result.decisions),
        "clone_microseconds": 1e6 / median(result.clones),
        "play_ratios": {name: median(_ratios(result.decisions, p.decisions)) for name, p in peers.items()},
        "clone_ratios": {name: median(_ratios(result.clones, p.clones)) for name, p in peers.items()},
    }


def _comparison(result: Result, other: Result) -> dict[str, Any]:
    """The working tree's speed, as a multiple of another commit's."""
    return {
        "name": result.name,
        "players": result.players,
        "build": result.build,
        "commit": other.commit,
        "play_ratio": median(_ratios(result.decisions, other.decisions)),
        "clone_ratio": median(_ratios(result.clones, other.clones)),
    }


def _verdict(target: Target, result: Result, peer: Result) -> dict[str, Any]:
    is_play = target.figure == "play"
    ratios = _ratios(result.decisions, peer.decisions) if is_play else _ratios(peer.clones, result.clones)
    low, ratio, high = quantiles(ratios, method="inclusive")
    return target._asdict() | {
        "players": result.players,
        "ratio": ratio,
        "quartiles": [low, high],
        "met": ratio >= target.wanted if is_play else ratio <= target.wanted,
    }


def _ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Round by round, so that both sides of a ratio met the same load."""
    return [mine / other for mine, other in zip(ours, theirs, strict=True)]


def as_text(summary: dict[str, Any]) -> str:
    rows = summary["results"]
    lines = [
        f"Medians of {summary['rounds']} interleaved rounds, in CPU time. A ratio above 1 beats that peer.",
        "python_tic_tac_toe and connect_four (C++) are OpenSpiel's, driven from Python like the rest.",
        "DinoGenics is the Full Game.",
        "",
        *_table(rows, "Random play", "decisions/s", "decisions_per_second", ",.0f", "play_ratios"),
        "",
        *_table(rows, "Mid-game clone", "microseconds", "clone_microseconds", ",.2f", "clone_ratios"),
        "",
    ]
    for target in summary["targets"]:
        low, high = target["quartiles"]
        what = "decisions a second" if target["figure"] == "play" else "time for a clone"
        lines.append(
            f"{target['game']}, {target['build']}, {target['players']} players: "
            f"{target['ratio']:.2f}x {target['peer']}'s {what} "
            f"(quartiles {low:.2f} to {high:.2f}); the target of {target['wanted']:g}x is "
            + ("met." if target["met"] else "NOT met.")
        )
    for row in summary["against"]:
        lines.append(
            f"{row['name']}, {row['build']}, {row['players']} players: play is {row['play_ratio']:.2f}x "
            f"and a clone {row['clone_ratio']:.2f}x as fast as at {row['commit']}."
        )
    return "\n".join(lines)


def _table(rows: list[dict[str, Any]], title: str, unit: str, key: str, form: str, ratios: str) -> list[str]:
    cells = [[title, "build", "players", unit, *(f"vs {peer}" for peer in rows[0][ratios])]]
    for row in rows:
        compared = ["" if row["peer"] else f"{ratio:.2f}x" for ratio in row[ratios].values()]
        cells.append([row["name"], row["build"], str(row["players"]), format(row[key], form), *compared])
    first, *rest = (max(map(len, column)) for column in zip(*cells, strict=True))
    return [
        "  ".join([name.ljust(first), *map(str.rjust, figures, rest)]).rstrip() for name, *figures in cells
    ]
