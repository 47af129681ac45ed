"""Boxes at the limits of their schemas, as documents."""

from itertools import cycle, islice
from string import ascii_uppercase

LONG = "Micropachycephalosaurus hongtuanensis of the <b>Western</b> Wood"[:60]
UNBROKEN = "W" * 60


def dinoworld(size, items):
    abilities = cycle(["attraction", "shift-acquisition", "shift-security", "fill-line", "extra-path"])
    named = [
        {"title": LONG if n else UNBROKEN, "letter": letter, "level": n + 1 if n < 4 else 1 + n % 2}
        for n, letter in enumerate(ascii_uppercase[:items])
    ]
    pen = {"diet": "carnivore", "size": 20, "fame": -10_000, "limit": 20}
    building = {"shape": "#####/#...#/#####/#...#/#####", "public": True}
    dinosaurs = {item["letter"].lower(): item | pen for item in named[::2]}
    sheet = {"columns": size, "rows": size, "lake": ["b2"], "entrance": "a1", "entrance_edge": "n"}
    return {
        "box": {"game": "dinoworld"},
        "maps": {"A": sheet | {"bands": list(range(9992, 10_001))}},
        "dinosaurs": dinosaurs,
        "buildings": {b["letter"].lower(): b | building | {"ability": next(abilities)} for b in named[1::2]},
        "path_guide": dict(zip("12345678", ["n", "ns", "ne", "nes", "nesw", "ew", "sw", "w"], strict=True)),
        "security": {"dice": 3, "panel": dict(zip(map(str, range(3, 25)), cycle(dinosaurs)))},
        "scoring": {"breakouts": [10_000] * 8, "bands": [LONG] * 10},
    }


def outback(size, copies):
    animal = {"copies": copies, "points": [-10_000] * 8, "doubles_from": 8}
    species = {
        letter.lower(): animal | {"title": LONG if n else UNBROKEN, "letter": letter}
        for n, letter in enumerate(ascii_uppercase[:9])
    }
    effects = cycle(["move", "swap", "remove", "draw", "token"])
    action = {"title": LONG, "copies": copies // 10 + 1, "times": 5}
    edges = {edge: list(islice(species, size)) for edge in ("left", "right", "top", "bottom")}
    side = {"players": list(range(2, 9)), "size": size, "without": ["i"], "corners": ["h"] * 4}
    tokens = dict.fromkeys("2345678", 8)
    return {
        "box": {"game": "outback"},
        "setup": {"starting_tiles": 2, "tokens": tokens, "share_trails_from": 3, "multiplier": 10},
        "species": species,
        "wild": {"title": LONG, "copies": copies},
        "actions": {f"action-{n}": action | {"effect": next(effects)} for n in range(20)},
        "sides": {"m" * 40: side | edges | {"all_different": 10_000}},
    }
