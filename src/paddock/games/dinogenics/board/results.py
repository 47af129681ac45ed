"""The end of the game: where each point came from."""

from typing import Any, Final

from paddock.games.dinogenics.board import mainland, parks
from paddock.games.dinogenics.board.scene import Scene
from paddock.games.dinogenics.rules.season.scenarios import band
from paddock.games.dinogenics.rules.season.scoring import breakdown

# Each source's name and icon. Any other is a component with an end effect.
SOURCES: Final = {
    "start": ("Starting points", "vp"),
    "seasons": ("Scored in play", "vp"),
    "facilities": ("Facilities", "bed"),
    "effects": ("End effects", "specialist"),
    "species": ("Species", "home-pen"),
    "credits": ("Credits", "credit"),
    "cards": ("DNA cards", "dna"),
    "supplies": ("Supplies", "goat"),
    "dinosaurs": ("Dinosaurs", "home-pen"),
    "scandals": ("Scandals", "scandal"),
}
BANDS: Final = {"top": "A triumph", "pass": "Passed", "failure": "Not this time"}


def result(scene: Scene) -> dict[str, Any]:
    state, scenario, scores = scene.state, scene.game.scenario, scene.state.scores()
    players = [
        {
            "seat": seat,
            "name": scene.names[seat],
            "score": scores[seat],
            "island": parks.island(scene, seat),
            "points": [pair for pair in breakdown(state, seat).items() if pair[1] or pair[0] == "seasons"],
        }
        for seat in sorted(state.order, key=lambda seat: (seat not in state.winners(), -scores[seat]))
    ]
    verdict = None
    if scenario:
        reached, said = band(state, scenario), scenario.verdicts
        text = {"top": said.top, "pass": said.pass_, "failure": said.failure}[reached]
        verdict = {"band": reached, "title": BANDS[reached], "text": text, "goals": mainland.objective(scene)}
    return {"players": players, "verdict": verdict}
