"""Sets out sheets from diagrams, and plays named actions on them with scripted dice."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import paddock
from paddock.engine.chance import Scripted
from paddock.engine.events import seen_by
from paddock.games.dinoworld.rules.ground import exits_named
from paddock.games.dinoworld.rules.rounds import ROLL, SECURITY_ROLL
from paddock.games.dinoworld.rules.sheet import Sheet

SHEETS = Path(__file__).with_name("sheets")
# Dice that a test doesn't name show 5. As a security roll that hits only the Brachiosaurus.
SPARE_DICE = ["5"] * 30
# Every box of a level, with numbers that leave 5 free.
LEVEL_1 = {"P": 1, "C": 2, "V": 3, "G": 4}
LEVEL_2 = {"S": 6, "R": 8, "Q": 9, "D": 11}
LEVEL_3 = {"B": 13, "T": 14, "L": 15, "H": 16}


@dataclass
class Park:
    """`diagram` is in the notation of typed sheets, with its top left corner on `at`; `/` also ends a row.

    `full` covers the squares outside the diagram with paths that lead nowhere. `numbers` are the filled
    boxes, by the item's letter, and `lines` the filled lines of the security panel.
    """

    diagram: str = ""
    at: str = "a1"
    full: bool = False
    numbers: dict[str, int] = field(default_factory=dict)
    lines: tuple[int, ...] = ()

    def draw(self, parts):
        """The sheet, and the labels of its items in order."""
        sheet, ground, items = Sheet(parts), parts.ground, {}
        kinds = {kind.letter: kind for kind in parts.kinds}
        tokens = dict.fromkeys(ground.names_of(sheet.empty), "ew") if self.full else {}
        for y, row in enumerate(re.split("[/\n]", self.diagram.strip())):
            for x, token in enumerate(row.split()):
                tokens[f"{chr(ord(self.at[0]) + x)}{int(self.at[1:]) + y}"] = token
        for square, token in tokens.items():
            if token[0].isupper():
                items.setdefault(token.removesuffix("x"), {})[square] = token.endswith("x")
            elif token not in ".~":
                sheet.draw_path(ground.numbers[square], exits_named(token))
        for label, crossed in items.items():
            kind = kinds[label[0]]
            sheet.draw_item(kind, ground.named(crossed))
            sheet.crosses[-1] = sum(crossed.values())
            sheet.breakouts += kind.is_pen and sheet.crosses[-1] >= kind.limit
        for letter, number in self.numbers.items():
            sheet.boxes[kinds[letter].index] = number
        sheet.lines = self.lines
        return sheet, list(items)


class Table:
    """A Park a seat. Nothing happens until `roll` or `security`; without either, the game is over."""

    def __init__(self, *parks, level=1, box="house-1", **options):
        parks = parks or [Park()]
        game = self.game = paddock.load("dinoworld", box, players=len(parks), **options)
        state = self.state = game.blank(Scripted(()))
        sheets, self.labels = zip(*(park.draw(game.parts) for park in parks), strict=True)
        state.sheets, state.shown = list(sheets), tuple(sheet.copy() for sheet in sheets)
        state.level, state.events = level, []
        state.audit()

    def roll(self, *dice):
        """Starts a round. Dice beyond the park level go to the rolls that follow without a decision."""
        return self._start(ROLL, dice)

    def security(self, *dice):
        """Starts at the Security phase of round 1."""
        self.state.round = 1
        return self._start(SECURITY_ROLL, dice)

    def play(self, *actions, seat=0, dice=()):
        """`pen a1 a2` is short for two actions. `dice` are the first of those that the actions set off."""
        script = self._script(dice)
        for action in spelled_out(actions):
            self.state.apply(seat, self.state.parse(seat, action))
        assert len(script.outcomes) <= len(SPARE_DICE)
        return self

    def refusal(self, action, seat=0):
        try:
            self.state.parse(seat, action)
        except paddock.IllegalAction as error:
            return str(error)
        return ""

    def legal(self, verb="", seat=0):
        """What follows the verb in each legal action that has it; without a verb, the whole names."""
        names = [self.state.name(seat, action) for action in self.state.legal(seat)]
        return {name.removeprefix(verb).strip() for name in names if name.startswith(verb)}

    def verbs(self, seat=0):
        return {name.split()[0] for name in self.legal(seat=seat)}

    def view(self, seat=0):
        return self.state.view(seat)

    def sheet(self, seat=0):
        return self.view(seat)["mine"]

    def drawn(self, seat=0):
        """The items drawn since the diagram, each as its id and its squares."""
        items = self.sheet(seat)["items"][len(self.labels[seat]) :]
        return [" ".join([item["item"], *item["squares"]]) for item in items]

    def crosses(self, seat=0):
        """The crosses on each item of the diagram."""
        items = zip(self.labels[seat], self.sheet(seat)["items"], strict=False)
        return {label: item["crosses"] for label, item in items}

    def heard(self, kind, seat=0):
        events = [seen_by(event, seat) for event in self.state.events]
        return [event for event in events if event and event["kind"] == kind]

    def _start(self, step, dice):
        script = self._script(dice)
        self.state.push(step, -1)
        self.state.resume(-1)
        assert len(script.outcomes) <= len(SPARE_DICE)
        return self

    def _script(self, dice):
        self.state.chance = Scripted([*map(str, dice), *SPARE_DICE])
        return self.state.chance


def spelled_out(actions):
    for action in actions:
        verb, *squares = action.split()
        yield from [f"pen {square}" for square in squares] if verb == "pen" else [action]


def score(diagram, at, **settings):
    return Table(Park(diagram, at), **settings).state.scores()[0]
