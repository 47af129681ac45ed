"""The parts of an observation that belong to no park."""

from typing import Final

from paddock.games.dinogenics.observer.axes import MANY, MOST, ids
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.locations.dice import FACES
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Row
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.kit.extras import NOBODY, Numbers, Observer

TURN_FACTS: Final = ("has_worked", "has_fences", "windfall")
DEPTHS: Final = ("top", "second", "lower")
# As far into the news deck as an action can name.
FORESEEN: Final = range(9)


class Mainland:
    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats, parts = observer.flags, observer.numbers, observer.seats, game.parts
        cards, tiles, staff = ids(parts.cards), ids(parts.facilities), ids(parts.specialists)
        tokens, news = ids(parts.tokens), ids(parts.news)
        slots, stacks = range(len(game.values.market.slots)), range(game.values.setup.stacks)
        decks = [deck.stream.name for deck in game.layout.decks]

        self._season = numbers("season", "The season.", high=game.last_season + 1)
        self._upkeep = numbers("upkeep", "The step of Upkeep under way, or 0.", high=MANY)
        self._promotions = numbers("promotions", "Promotion Tokens left on the board.", high=MANY)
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
        self._pile = numbers("large_pile", "Large Facilities, by depth and tile.", DEPTHS, tiles, high=MANY)
        self._contractors = numbers(
            "contractors", "The pile, by depth and Specialist.", DEPTHS, staff, high=MANY
        )
        self._discards = numbers("discards", "The Boneyard and other discards, by card.", cards, high=MANY)
        self._playing = numbers("playing", "The cards being played.", cards, high=MANY)
        self._large = numbers("large", "Large Facilities on display.", tiles, high=MANY)
        self._specialists = numbers("specialists", "Specialists on display.", staff, high=MANY)
        self._display = numbers("training_display", "Training Tokens on display.", tokens, high=MANY)
        self._gone = numbers("gone", "The components that have left the game.", parts.by_key, high=MANY)
        self._sighted = flags(
            "sighted", "The species that the news has put in the ocean.", ids(parts.species)
        )
        self._dice = numbers("dice", "The latest roll, counted by face.", FACES, high=MANY)
        self._decks = numbers("decks", "The size of each deck.", decks, high=MOST)

    def fill(self, out: Numbers, state: DinoGenicsState, seat: int, rows: list[int]) -> None:
        out[self._season.offset] = state.season
        out[self._upkeep.offset] = state.upkeep
        out[self._promotions.offset] = state.promotions
        self._fill_turn(out, state, rows)
        self._fill_displays(out, state)
        news = [state.active, state.upcoming, *state.foreseen(seat)[: len(FORESEEN)]]
        for place, card in enumerate(news):
            _flag(out, self._news.row(place), card)
        for pile in state.discards:
            out.count(self._discards.offset, pile)
        self._gone.count(out, state.gone)
        for number, deck in enumerate(state.rules.layout.decks):
            out[self._decks.row(number)] = state.zones.size(deck)

    def _fill_turn(self, out: Numbers, state: DinoGenicsState, rows: list[int]) -> None:
        for place, seat in enumerate(state.order):
            out[self._order.row(rows[seat], place)] = 1
        if state.turn != NOBODY:
            out[self._turn.row(rows[state.turn])] = 1
        for place, fact in enumerate([state.has_worked, state.has_fences, state.windfall]):
            out[self._facts.row(place)] = fact
        _flag(out, self._token.offset, state.token)
        for location, seat in state.workers:
            out.add(self._workers.row(rows[seat], location))
        out.count(self._playing.offset, state.playing)
        out.count(self._dice.offset, state.dice)

    def _fill_displays(self, out: Numbers, state: DinoGenicsState) -> None:
        for slot, card in enumerate(state.market):
            _flag(out, self._market.row(slot), card)
        for number, stack in enumerate(state.stacks):
            for depth, tile in _by_depth(stack):
                out.add(self._stacks.row(number, depth) + tile)
        for depth, tile in _by_depth(state.large_pile):
            out.add(self._pile.row(depth, tile))
        for depth, card in _by_depth(state.contractors):
            out.add(self._contractors.row(depth, card))
        out.count(self._large.offset, state.large)
        out.count(self._specialists.offset, state.specialists)
        out.count(self._display.offset, state.display)
        _flag(out, self._sighted.offset, state.sighted)


def _flag(out: Numbers, first: int, kind: int) -> None:
    if kind != NOTHING:
        out[first + kind] = 1


def _by_depth(pile: Row) -> list[tuple[int, int]]:
    """Each thing in a pile, after its place in DEPTHS."""
    top, lowest = len(pile) - 1, len(DEPTHS) - 1
    return [(min(top - place, lowest), kind) for place, kind in enumerate(pile)]
