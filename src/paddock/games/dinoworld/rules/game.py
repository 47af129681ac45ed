"""Welcome to DinoWorld for a box and a map: its dice and its actions."""

from itertools import combinations_with_replacement
from typing import Any

from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.ground import Lister, Rotation, exits_name, squares_in
from paddock.games.dinoworld.rules.groupings import Values, groupings
from paddock.games.dinoworld.rules.rounds import STEPS
from paddock.games.dinoworld.rules.state import DinoWorldState
from paddock.kit import Box, Chance, Game, Stream, Title, Zones
from paddock.kit.extras import points_by_seat


class DinoWorld(Game):
    def __init__(self, title: Title, box: Box, options: dict[str, Any]) -> None:
        super().__init__(title, box, options)
        parts = self.parts = Components(box.parts, options["map"])
        ground = self.ground = parts.ground
        self.starting_points = points_by_seat(box.parts.scoring.starting_points, self.players)
        faces = range(1, parts.faces + 1)
        self.die = Stream("acquisition die", [str(face) for face in faces])
        self.security_die = Stream("security die", self.die.faces)

        # What each action stands for: a die and its new face, values, squares, or a path.
        self.shifts: dict[int, tuple[int, int]] = {}
        self.taken: dict[int, Values] = {}
        self.built: dict[int, int] = {}
        self.laid: dict[int, tuple[int, int, bool]] = {}

        for die in faces:
            for way, face in (("down", die - 1), ("up", die + 1)):
                if face in faces:
                    self.shifts[self.add_actions([f"shift {die} {way}"])] = die, face
        levels = range(1, parts.top_level + 1)
        rolls = [roll for level in levels for roll in combinations_with_replacement(faces, level)]
        for values in sorted({values for dice in rolls for values in groupings(dice)}):
            self.taken[self.add_actions([f"take {' '.join(map(str, values))}"])] = values
        self.takes = {values: action for action, values in self.taken.items()}
        # Values start at 1, so `pick + value` is a value's action.
        self.pick = self.add_actions([f"pick {n + 1}" for n in range(parts.faces * parts.top_level)]) - 1
        self.assign = self.add_actions([f"assign {kind.id}" for kind in parts.kinds])
        self.pen = self.add_actions([f"pen {square}" for square in ground.names])
        self.pens = Lister([(self.pen + square,) for square in range(len(ground.names))])
        self.builds = [[(r, self._add_builds(kind, r)) for r in kind.rotations] for kind in parts.kinds]
        self.paths = [self._add_paths("path", piece) for piece in parts.pieces]
        self.extra_paths = self._add_paths("extra", [exits for piece in parts.pieces for exits in piece])
        self.use = self.add_actions([f"use {square}" for square in ground.names])
        self.line_top = self.add_actions(["line top"])
        self.line_bottom = self.add_actions(["line bottom"])
        self.line_none = self.add_actions(["line none"])
        self.done = self.add_actions(["done"])
        self.accept = self.add_actions(["accept"])
        self.add_steps(STEPS)

    def _add_builds(self, kind: Kind, rotation: Rotation) -> Lister:
        actions: list[tuple[int, ...]] = [()] * len(self.ground.names)
        for anchor in squares_in(rotation.anchors(self.ground.everywhere)):
            action = self.add_actions([f"build {kind.id} {self.ground.names[anchor]} {rotation.degrees}"])
            self.built[action] = rotation.at(anchor)
            actions[anchor] = (action,)
        return Lister(actions)

    def _add_paths(self, verb: str, rotations: list[int] | tuple[int, ...]) -> Lister:
        actions = []
        for square, name in enumerate(self.ground.names):
            first = self.add_actions([f"{verb} {name} {exits_name(exits)}" for exits in rotations])
            self.laid |= {first + n: (square, exits, verb == "extra") for n, exits in enumerate(rotations)}
            actions.append(tuple(range(first, first + len(rotations))))
        return Lister(actions)

    def _state(self, chance: Chance, zones: Zones) -> DinoWorldState:
        return DinoWorldState(self, chance, zones)
