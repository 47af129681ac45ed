"""The pens and buildings that an experiment can have a player of Welcome to DinoWorld draw."""

from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, PEN, PICK, acquire
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.kit.extras import Gift, Gifts


class DinoWorldGifts(Gifts):
    def __init__(self, game: DinoWorld) -> None:
        super().__init__(game)
        self.unit = "round"
        self._kinds = {
            f"{'dinosaurs' if kind.is_pen else 'buildings'}.{kind.id}": kind for kind in game.parts.kinds
        }
        for key, kind in self._kinds.items():
            self.offered[key] = Gift(kind.title, "draws it, whatever its level", "a round's numbers")

    def is_ready(self, state: Position, seat: int) -> bool:
        return state.frames(seat)[-1][0] in (GROUP, PICK, ASSIGN, PEN, BUILD, PATHS)

    def moment(self, state: Position, times_ready: int) -> int:
        return state.round

    def give(self, state: Position, seat: int, key: str, pays: bool) -> bool:
        sheet, kind, frames = state.sheets[seat], self._kinds[key], state.frames(seat)
        step = frames[-1][0]
        if pays:
            if step is PATHS or sheet.empty != state.shown[seat].empty:
                return False
            while frames[-1][0] is not PATHS:
                frames.pop()
        elif step in (PEN, BUILD):
            # What is being drawn has been promised room.
            return False
        if not sheet.fits(kind):
            return False
        state.then(*acquire(state, seat, kind))
        return True
