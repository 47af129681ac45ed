"""A table with DiNO in its last seat, and every action card that DiNO draws named by the test."""

from dataclasses import replace

from paddock.engine.steps import NOBODY
from paddock.games.dinogenics.dino.stacks import sort_cards
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.goods import MANIP
from paddock.games.dinogenics.rules.season import seasons
from tests.dinogenics.table import Park, Seat, Table

# Action cards by their first location.
FARM, SITE_A, IOM, BONEYARD, CITY, SPECIAL, SITE_D, SITE_B, REFINEMENT = 1, 4, 5, 6, 7, 9, 14, 19, 21
# By their second: the first is Special, the Farm or the IOM.
UPLINK, HQ, TIME_SHARE = 22, 8, 16
# By their number.
ONE, TWO, THREE, FOUR, FIVE, SIX = 11, 2, 3, 10, 13, 20

# Two complete stacks, and four incomplete ones.
ENOUGH = "triceratops*2 gallimimus*2"
FOUR_STACKS = "stegosaurus ankylosaurus brontosaurus therizinosaurus"


class Against(Table):
    """DiNO's park comes first, and then its rivals' from seat 0, of which only the first has workers.

    DiNO's cards arrive in the order written, so its first species has rank 1 and its first Manipulation
    card is the top of its pile. `table.dino` is its `Seat`, with `stacks`, `spares` and `pile` as text.
    """

    _named = ()

    def __init__(self, own=None, first=None, *others, level=1, dinos=1, **mainland):
        idle = [replace(park, workers=0) for park in others]
        super().__init__(first or Park(), *idle, own or Park(), dino=dinos, dino_level=level, **mainland)

    def drawing(self, *numbers):
        """In what is played next, DiNO must draw these action cards and no others."""
        state, seat = self.state, self.game.players - 1
        deck = self.game.dino.decks[seat]
        state.zones.fill(deck, [card for card in range(len(deck.stream.faces)) if card + 1 not in numbers])
        for number in numbers:
            state.zones.add(deck.top, number - 1, audience=0)
        state.minds = {**state.minds, seat: state.minds[seat]._replace(discards=())}
        self._named = numbers
        return self

    def moves(self, *numbers, then=(), dice="", draws=""):
        """Seat 0 rests, and DiNO takes a turn in which seat 0 answers any questions with `then`."""
        return self.drawing(*numbers).play("rest", *then, dice=dice, draws=draws)

    def breaks(self, *actions, dice="", draws=""):
        """The upcoming news becomes active, and play stops there."""
        self.state.turn = NOBODY
        return self._start((seasons.NEWS, ()), actions=actions, dice=dice, draws=draws)

    def opens(self, draws=""):
        """Step 4 of Open Season, and no more."""
        self.state.turn = NOBODY
        return self._start((seasons.INCOME, ()), draws=draws)

    def __getitem__(self, seat):
        if seat < self.game.sitters:
            return super().__getitem__(seat)
        view = self.view()["seats"][seat]
        pile = [
            self.game.parts.cards[card].id for card in self.state.zones.kinds(self.game.hands[seat][MANIP])
        ]
        park, mind = Seat(view | {"hand": view["hand"] | {"manip": pile}}), view["dino"]
        park.stacks = " ".join(f"{s['species']}*{s['cards']}".removesuffix("*1") for s in mind["stacks"])
        park.complete = [stack["species"] for stack in mind["stacks"] if stack["complete"]]
        park.spares, park.pile = " ".join(mind["spares"]), " ".join(pile)
        return park

    @property
    def dino(self):
        return self[self.game.players - 1]

    @property
    def went(self):
        """Where DiNO's workers went, and then the locations that it used without one."""
        events = [*self.heard("worker"), *self.heard("visit")]
        return " ".join(event["place"] for event in events if event["seat"] == self.game.players - 1)

    @property
    def bonuses(self):
        return [event["bonus"] for event in self.heard("dino-bonus")]

    @property
    def checked(self):
        return [event["species"] for event in self.heard("check")]

    def _checked(self, luck):
        assert tuple(self.dino.dino["discards"]) == self._named, (
            "DiNO drew other action cards than those named"
        )
        return super()._checked(luck)

    def _set_park(self, seat, given):
        if seat < self.game.sitters:
            super()._set_park(seat, given)
            return
        super()._set_park(seat, replace(given, hand=""))
        for card in self._cards(given.hand):
            self.state.zones.add(cards.hand_for(self.state, seat, card), card, audience=0)
            sort_cards(self.state, seat)


def played(card, own=None, *rivals, cards=(), then=(), dice="", draws="", **mainland):
    """DiNO has gone to the Uplink and played this Manipulation card, for which it drew these action cards."""
    own = own or Park()
    table = Against(replace(own, hand=f"{card} {own.hand}"), *rivals, **mainland)
    return table.moves(UPLINK, *cards, then=then, dice=dice, draws=draws)
