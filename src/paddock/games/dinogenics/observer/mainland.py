"""The parts of an observation that belong to no park."""

from paddock.games.dinogenics.observer.axes import MANY, MOST, ids
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.locations.dice import FACES
from paddock.games.dinogenics.rules.model.saving import PILES
from paddock.kit import View
from paddock.kit.extras import Floats, Observer, Section

TURN_FACTS = ("has_worked", "has_fences", "windfall")
DEPTHS = ("top", "second", "lower")
# As far into the news deck as an action can name.
FORESEEN = range(9)


class Mainland:
    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats, parts = observer.flags, observer.numbers, observer.seats, game.parts
        cards, tiles, staff = ids(parts.cards), ids(parts.facilities), ids(parts.specialists)
        tokens, news = ids(parts.tokens), ids(parts.news)
        slots, stacks = range(len(game.values.market.slots)), range(game.values.setup.stacks)
        decks = [deck.stream.name for deck in game.layout.decks]

        self._amounts = [
            numbers("season", "The season.", high=game.last_season + 1),
            numbers("upkeep", "The step of Upkeep under way, or 0.", high=MANY),
            numbers("promotions", "Promotion Tokens left on the board.", high=MANY),
        ]
        self._order = flags("order", "The turn order, by seat and place.", seats, seats)
        self._turn = flags("turn", "The seat whose turn it is.", seats)
        self._facts = flags("turn_facts", "What has happened in this turn.", TURN_FACTS)
        self._token = flags("turn_token", "The Training Token used in this turn.", tokens)
        self._workers = numbers("workers", "By seat and location.", seats, ids(parts.places), high=MANY)
        self._news = flags(
            "news",
            "Active, upcoming and foreseen, by place and card.",
            ("active", "upcoming", *FORESEEN),
            news,
        )
        self._market = flags("market", "The DNA market, by slot and species.", slots, ids(parts.species))
        self._stacks = numbers("stacks", "By stack, depth and facility.", stacks, DEPTHS, tiles, high=MANY)
        self._piles = [
            numbers("large_pile", "Large Facilities, by depth and tile.", DEPTHS, tiles, high=MANY),
            numbers("contractors", "The pile, by depth and Specialist.", DEPTHS, staff, high=MANY),
        ]
        self._discards = numbers("discards", "The Boneyard and other discards, by card.", cards, high=MANY)
        self._rows = [
            numbers("playing", "The cards being played.", cards, high=MANY),
            numbers("large", "Large Facilities on display.", tiles, high=MANY),
            numbers("specialists", "Specialists on display.", staff, high=MANY),
            numbers("training_display", "Training Tokens on display.", tokens, high=MANY),
            numbers("gone", "The components that have left the game.", parts.by_key, high=MANY),
        ]
        self._sighted = flags(
            "sighted", "The species that the news has put in the ocean.", ids(parts.species)
        )
        self._dice = numbers("dice", "The latest roll, counted by face.", FACES, high=MANY)
        self._decks = numbers("decks", "The size of each deck.", decks, high=MOST)

    def fill(self, out: Floats, view: View, rows: list[int]) -> None:
        for part in self._amounts:
            out[part.offset] = view[part.name]
        for part in self._rows:
            part.count(out, view[part.name])
        for place, seat in enumerate(view["order"]):
            out[self._order.at(rows[seat], place)] = 1
        turn, news = view["turn"], view["news"]
        if turn["seat"] is not None:
            out[self._turn.at(rows[turn["seat"]])] = 1
        self._facts.count(out, [fact for fact in TURN_FACTS if turn[fact]])
        self._token.count(out, [turn["token"]])
        for location, seat in view["workers"]:
            out[self._workers.at(rows[seat], location)] += 1
        for name, card in zip(
            self._news.axes[0], [news["active"], news["upcoming"], *news["next"]], strict=False
        ):
            self._news.count(out, [card], name)
        for slot, card in enumerate(view["market"]):
            self._market.count(out, [card], slot)
        for number, stack in enumerate(view["stacks"]):
            _fill_pile(out, self._stacks, stack, number)
        for part in self._piles:
            _fill_pile(out, part, view[part.name])
        for pile in PILES:
            self._discards.count(out, view[pile])
        self._sighted.count(out, [view["sighted"]])
        self._dice.count(out, [FACES[face] for face in view["dice"]])
        for deck, size in view["decks"].items():
            out[self._decks.at(deck)] = size


def _fill_pile(out: Floats, part: Section, pile: list[str], *row: int) -> None:
    for depth, things in zip(DEPTHS, (pile[-1:], pile[-2:-1], pile[:-2]), strict=True):
        part.count(out, things, *row, depth)
