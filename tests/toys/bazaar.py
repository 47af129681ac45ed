"""Bazaar's box, game and state. Its rules are cut into small methods so that a faulty toy can replace one."""

from collections import Counter
from functools import partial
from pathlib import Path

from paddock.boxes.loading import find_box
from paddock.boxes.schema import Part
from paddock.engine.chance import Stream
from paddock.engine.errors import BrokenState
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.zones import audience_of
from paddock.titles.board import Board
from paddock.titles.judge import Judge
from paddock.titles.title import Option, Title
from tests.toys.bazaar_rules import PLAN, ROUND, STEPS


class Market(Part):
    rounds: int
    stalls: int
    goods: dict[str, int]


class BazaarBox(Part):
    market: Market


class Bazaar(Game):
    def __init__(self, state_class, title, box, options):
        super().__init__(title, box, options)
        market, seats = box.parts.market, range(self.players)
        self.state_class, self.rounds, self.stalls = state_class, market.rounds, market.stalls
        self.goods = list(market.goods)
        self.cards = [kind for kind, copies in enumerate(market.goods.values()) for _ in range(copies)]
        self.die = Stream("die", "123456")
        self.decks = {name: self.layout.deck(name, self.goods) for name in ("red", "blue")}
        self.hands = [self.layout.zone(f"hand {seat}", self.goods, seat) for seat in seats]
        self.mark = self.add_actions([f"mark {stall}" for stall in range(self.stalls)])
        self.sell = self.add_actions([f"sell {good}" for good in self.goods])
        self.give = self.add_actions([f"give {good}" for good in self.goods])
        self.ask = self.add_actions([f"ask {seat}" for seat in seats])
        self.add_actions(["draw red", "draw blue", "peek", "show", "spy", "demand", "rest"])
        self.add_steps(STEPS)

    def _state(self, chance, zones):
        return self.state_class(self, chance, zones)


class BazaarState(State):
    FIELDS = ("round", "die", "marks", "published", "coins", "sold")

    def __init__(self, game, chance, zones):
        super().__init__(game, chance, zones)
        self.round = self.die = 0
        self.marks, self.published, self.coins = ([0] * game.players for _ in range(3))
        self.sold = []

    def roll(self):
        self.die = 1 + self.chance.pick(self.game.die, range(6), key=self.round)
        self.tell("roll", NOBODY, {"die": self.die})

    def mark(self, seat, stall):
        self.marks[seat] |= 1 << stall
        self.tell("mark", seat, {"stall": stall}, audience_of(seat))

    def kinds_held(self, seat):
        return sorted(set(self.zones.kinds(self.game.hands[seat])))

    def rivals_with_cards(self, seat):
        return [s for s, hand in enumerate(self.game.hands) if s != seat and self.zones.count(hand)]

    def deed_prompt(self, seat):
        return "Do a deed."

    def deeds(self, seat):
        game = self.game
        names = [f"draw {name}" for name, deck in game.decks.items() if self.zones.can_draw(deck)]
        names += ["peek", "show", "spy", "rest", *["demand"] * bool(self.rivals_with_cards(seat))]
        return [game.sell + kind for kind in self.kinds_held(seat)] + [game.actions.index(n) for n in names]

    def deed_refusals(self, seat):
        lacking = set(range(len(self.game.goods))) - set(self.kinds_held(seat))
        return {self.game.sell + kind: "You have none." for kind in sorted(lacking)}

    def draw(self, seat, deck):
        kind = self.zones.draw(self.chance, deck, self.game.hands[seat])
        self.tell("draw", seat, {"good": self.game.goods[kind]}, audience_of(seat), {})

    def sell(self, seat, kind):
        self.zones.take(self.game.hands[seat], kind)
        self.sold.append(kind)
        self.coins[seat] += kind + 1

    def spy(self, seat, rival):
        self.zones.reveal(self.game.hands[rival], audience_of(seat))

    def scores(self):
        return [coins + marks.bit_count() for coins, marks in zip(self.coins, self.published, strict=True)]

    def audit(self):
        if self.zones.census(self.game.goods) + Counter(self.sold) != Counter(self.game.cards):
            raise BrokenState("the cards are not those of the box")

    def _set_up(self):
        game, (red, blue) = self.game, self.game.decks.values()
        self.zones.fill(red, game.cards)
        self.zones.fill(blue, [self.zones.deal(self.chance, red) for _ in range(2)])
        for seat in range(game.players):
            self.draw(seat, red)
        self.push(ROUND, NOBODY)

    def _rewind(self, seat):
        self.marks[seat] = self.published[seat]
        self.push(PLAN, seat)

    def _view(self, seat):
        zones, game = self.zones, self.game
        return {
            "round": self.round,
            "die": self.die,
            "pending": [
                [s.name, who, *args] for s, who, args in self.frames(NOBODY if seat is None else seat)
            ],
            "marks": [self.marks[s] if s == seat else marks for s, marks in enumerate(self.published)],
            "published": self.published.copy(),
            "coins": self.coins.copy(),
            "sold": self.sold.copy(),
            "hands": [{"size": zones.count(hand), "seen": zones.seen(hand, seat)} for hand in game.hands],
            "decks": {
                name: [zones.size(deck), *(zones.seen_in_order(end, seat) for end in (deck.top, deck.bottom))]
                for name, deck in game.decks.items()
            },
        }

    def _copy(self, chance, zones):
        twin = type(self)(self.game, chance, zones)
        twin._restore({field: getattr(self, field) for field in self.FIELDS})
        return twin

    def _save(self):
        return {field: getattr(self, field) for field in self.FIELDS}

    def _restore(self, position):
        for field, value in position.items():
            setattr(self, field, value.copy() if isinstance(value, list) else value)


class Greedy(Judge):
    def rate(self, sample, seat, actions):
        """Counts on the rivals' cards too, so that its choice follows the sample."""
        held = sum(sum(sample.zones.kinds(hand)) for hand in sample.game.hands)
        return [(action * 7 + held) % 5 for action in actions]


def title(state_class=BazaarState):
    pauses = Option("pauses", "Where turns end", {name: name for name in ("always", "plans", "never")})
    return Title(
        name="bazaar",
        label="Bazaar",
        blurb="A toy.",
        credit="",
        rules=1,
        folder=Path(__file__).parent,
        schema=BazaarBox,
        players=lambda box: (2, 1, 3, 12),
        game=partial(Bazaar, state_class),
        judge=lambda game: Greedy(),
        board=lambda game: Board(),
        options=lambda box: [pauses],
    )


def bazaar(state_class=BazaarState, **options):
    toy = title(state_class)
    return toy.open(find_box(toy), options)
