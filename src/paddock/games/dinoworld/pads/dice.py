"""The dice that everyone at a real table shares. Rules W5, W22."""

from dataclasses import dataclass

from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.text import pads as words
from paddock.kit import Box, Region, Stream, Title
from paddock.kit.extras import NOT_ON_PAD, BadInput, Pad, PadPage, seeded, whole_number

_LARGEST_LUCK = 2**32


@dataclass
class Round:
    number: int
    dice: tuple[int, ...]
    security: tuple[int, ...]


class DicePad(Pad):
    name = "dice"
    label = "Dice"
    blurb = "Rolls each round's dice for everyone who plays on paper."

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        game = self.open({})
        assert isinstance(game, DinoWorld)
        self._game = game
        self._level = 1
        self.rounds: list[Round] = []

    def enter(self, verb: str, rest: str) -> None:
        game = self._game
        if verb == "level":
            self._level = whole_number(rest, 1, game.parts.top_level)
        elif verb == "roll" and self._is_security_next():
            self.rounds[-1].security = self._roll(game.security_die, game.parts.security_dice, rest)
        elif verb == "roll":
            self.rounds.append(Round(len(self.rounds) + 1, self._roll(game.die, self._level, rest), ()))
        else:
            raise BadInput(NOT_ON_PAD)

    def _is_security_next(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].security

    def _roll(self, die: Stream, count: int, luck: str) -> tuple[int, ...]:
        chance = seeded(whole_number(luck, 0, _LARGEST_LUCK))
        return tuple(chance.pick(die, range(len(die.faces))) + 1 for _ in range(count))

    def page(self) -> PadPage:
        data = {"level": self._level, "rounds": self.rounds, "is_security_next": self._is_security_next()}
        news = words.rolled(self.rounds[-1].dice, self.rounds[-1].security) if self.rounds else ""
        return PadPage(self._game, Region("pads/dice.html", data), news=news)
