"""Games that leave all that they can to the defaults. `tests.helpers.own_games` installs them."""

from pathlib import Path

from paddock.kit import Decision, Game, State, Stream, Title

FRUIT = ["fig", "lime", "plum", "quince", "pomegranate"]
SIDE = 4
SQUARES = [f"{column}{row + 1}" for row in range(SIDE) for column in "abcd"]
DIE = Stream("die", list("123456"))


class Orchard(Game):
    """Has hidden hands, a grid, a pair of dice, and too many actions for the bar."""

    def __init__(self, title, box, options):
        super().__init__(title, box, options)
        self.deck = self.layout.deck("fruit", FRUIT)
        self.hands = [self.layout.zone(f"hand {n}", FRUIT, owner=n) for n in range(self.players)]
        self.aside = self.layout.zone("set aside", FRUIT)
        self.add_actions(["pass", *(f"plant {square}" for square in SQUARES)])
        self.add_steps([PLANT])
        self.state_class = Field


class Field(State):
    def _set_up(self):
        game = self.game
        self.plots = [[None] * SIDE for _ in range(SIDE)]
        self.dice = [1, 1]
        self.planted = [0] * game.players
        self.weather = {"wind": "north-easterly", "frost": False}
        self._turns = 0
        self.zones.fill(game.deck, [*range(len(FRUIT))] * 6)
        for zone in [*game.hands * 3, game.aside]:
            self.zones.draw(self.chance, game.deck, zone)
        self.push(PLANT, 0)

    def scores(self):
        return [sum(self.dice) * count for count in self.planted]


class Plant(Decision):
    def prompt(self, state, seat, args):
        return "Plant a tree."

    def legal(self, state, seat, args):
        plots = [plot for row in state.plots for plot in row]
        return [0, *(1 + at for at, plot in enumerate(plots) if plot is None)]

    def apply(self, state, seat, args, action):
        if action:
            row, column = divmod(action - 1, SIDE)
            state.plots[row][column] = "ABCDEF"[seat]
            state.planted[seat] += 1
        state.dice = [1 + state.chance.pick(DIE, range(6)) for _ in state.dice]
        state.tell("planted", seat, {"trees": state.planted[seat], "dice": list(state.dice)})
        state._turns += 1
        if state._turns < 2 * state.game.players:
            state.push(PLANT, (seat + 1) % state.game.players)


PLANT = Plant("plant")
TITLE = Title(
    name="orchard", label="Orchard", folder=Path(__file__).parent, players=lambda box: [2, 6], game=Orchard
)
