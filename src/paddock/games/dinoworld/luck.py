"""A finished game's dice, so that another park can meet them."""

from collections.abc import Sequence

from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.rounds import die_key
from paddock.kit import Event


def luck(game: DinoWorld, events: Sequence[Event]) -> dict[str, dict[int, str]]:
    streams = {"roll": game.die, "security-roll": game.security_die}
    return {
        stream.name: {
            die_key(event["facts"]["round"], die): str(face)
            for event in events
            if event["kind"] == kind
            for die, face in enumerate(event["facts"]["dice"])
        }
        for kind, stream in streams.items()
    }
