"""What can be chosen before a game."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.kit import Box, Option
from paddock.kit.extras import BadInput, listed, quote


def players(box: Box) -> list[int]:
    """The player counts. One is not the default, since that means a scenario."""
    values: DinoGenicsBox = box.parts
    return values.player_counts() + ([1] if values.scenarios else [])


def options(box: Box) -> list[Option]:
    values: DinoGenicsBox = box.parts
    several = {"players": values.player_counts()}
    modes = {name: mode.title for name, mode in values.modes.items()}
    blurbs = {name: mode.blurb for name, mode in values.modes.items()}
    found = [*_dino_options(values), Option("mode", "Mode", modes, several, notes=blurbs)]
    if values.scenarios:
        scenarios = {name: f"{s.title} ({s.difficulty})" for name, s in values.scenarios.items()}
        blurbs = {
            name: f"{s.blurb} Score {s.pass_score} or more.".strip() for name, s in values.scenarios.items()
        }
        found.append(Option("scenario", "Scenario", scenarios, {"players": [1]}, notes=blurbs))
    for name, mode in values.modes.items():
        if mode.extra_species:
            found.append(_species_option(values, name))
            break
    elite_sets = {species.set for species in values.species.values() if species.deck == "elite"}
    with_elites = [name for name, mode in values.modes.items() if elite_sets.intersection(mode.sets)]
    elites = listed(species.title for species in values.species.values() if species.deck == "elite")
    ways = {False: "Leave out", True: "Shuffle in"}
    notes = dict.fromkeys(ways, f"More species for the eDNA deck: {elites}.")
    found.append(Option("elites", "Dino Elites", ways, {"mode": with_elites}, notes=notes))
    return found


def _dino_options(values: DinoGenicsBox) -> list[Option]:
    if values.dino is None:
        return []
    counts = range(max(values.player_counts()))
    levels = {int(number): f"{number}: {level.title}" for number, level in values.dino.levels.items()}
    return [
        Option("dino", "DiNOs", {n: str(n) for n in counts}, {"players": values.player_counts()}),
        Option("dino_level", "DiNO's level", levels, {"dino": list(counts[1:])}, values.dino.usual_level),
    ]


def _seat_dinos(values: DinoGenicsBox, given: dict[str, Any]) -> None:
    """Add the number of players, if it is not given: the DiNOs and one rival. Rule S14."""
    dinos = _dino_options(values)[0].read(given["dino"])
    if not dinos:
        return
    if "scenario" in given:
        raise BadInput("a scenario is played alone, without DiNO.")
    given.setdefault("players", min(count for count in values.player_counts() if count > dinos))
    if str(given["players"]).strip() in map(str, range(dinos + 1)):
        raise BadInput(
            f"players counts DiNO's seats too, so with dino={dinos} it must be {dinos + 1} or more."
        )


def _species_option(values: DinoGenicsBox, mode: str) -> Option:
    names = values.modes[mode].extra_species
    extra = {name: values.species[name] for name in names}
    notes = {name: f"{kind.vp} VP a season, and {kind.rep} reputation." for name, kind in extra.items()}
    titles = {name: kind.title for name, kind in extra.items()}
    return Option("species", "Extra species", _subsets(values, names), {"mode": [mode]}, None, notes, titles)


def _subsets(values: DinoGenicsBox, names: list[str]) -> dict[str, str]:
    subsets = (chosen for size in range(len(names), -1, -1) for chosen in combinations(names, size))
    return {
        ",".join(some) or "none": listed(values.species[n].title for n in some) or "None" for some in subsets
    }


def settle(box: Box, given: dict[str, Any]) -> dict[str, Any]:
    """Complete the options. A scenario implies its players and mode; extra species may come in any form."""
    values: DinoGenicsBox = box.parts
    given = {name: value for name, value in given.items() if value is not None}
    if "dino" in given and values.dino:
        _seat_dinos(values, given)
    if "scenario" in given:
        given.setdefault("players", 1)
        wanted = str(given["scenario"]).strip().lower()
        for name, scenario in values.scenarios.items():
            mode = given.pop("mode", scenario.mode) if name.lower() == wanted else scenario.mode
            if str(mode).strip().lower() != scenario.mode:
                raise BadInput(f"scenario {name} is played in the mode {scenario.mode}, not {quote(mode)}.")
    if "species" in given:
        typed = given["species"]
        names = {
            str(n).strip().lower()
            for n in (typed if isinstance(typed, list | tuple | set) else str(typed).split(","))
        }
        order = [name for mode in values.modes.values() for name in mode.extra_species]
        names -= {"", "none"}
        if order and (unknown := sorted(names.difference(order))):
            raise BadInput(f"species must be none, or any of {listed(order)}, not {quote(unknown[0])}.")
        given["species"] = ",".join(name for name in dict.fromkeys(order) if name in names) or "none"
    return given


def settings(box: Box) -> Iterator[dict[str, Any]]:
    """Every mode at every player count, every scenario, each further option once, and DiNO."""
    values: DinoGenicsBox = box.parts
    counts = values.player_counts()
    for count in counts:
        for mode in values.modes:
            yield {"players": count, "mode": mode}
    for scenario in values.scenarios:
        yield {"players": 1, "scenario": scenario}
    for option in options(box):
        for mode in option.when.get("mode", [])[:1]:
            yield {"players": counts[-1], "mode": mode, option.name: list(option.choices)[-1]}
    if values.dino:
        # Every mode, level and number of DiNOs; once with a table to spare.
        modes, levels = list(values.modes), len(values.dino.levels)
        for at in range(max(len(modes), levels, counts[-1] - 1)):
            dinos = at % (counts[-1] - 1) + 1
            seats = min(count for count in counts if count > dinos) if at < counts[-1] - 1 else counts[-1]
            mode = modes[-1 - at % len(modes)]
            yield {"players": seats, "mode": mode, "dino": dinos, "dino_level": levels - at % levels}
