"""Setting up, and the opening of each season."""

from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.dino.model.mind import Mind
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import reputation
from paddock.games.dinogenics.rules.effects.interpreter import fire, fire_own, run
from paddock.games.dinogenics.rules.effects.op_manual import manual_part
from paddock.games.dinogenics.rules.island.building import restock
from paddock.games.dinogenics.rules.island.habitats import Habitats
from paddock.games.dinogenics.rules.island.works import FIRST_PEN
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.hq import STOCK_HQ
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, MANIP, NOTHING, VISITOR, VP
from paddock.games.dinogenics.rules.model.park import Park
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.scoring import breakdown, end_effects
from paddock.games.dinogenics.rules.season.turns import NEXT_TURN
from paddock.games.dinogenics.rules.season.upkeep import UPKEEP
from paddock.kit import Args, Step
from paddock.kit.extras import NOBODY, Frame


def lay_out(state: Position) -> None:
    """Lay out the decks and the mainland, before anything is dealt. Rules G12, G14, G15."""
    rules, zones = state.rules, state.zones
    parts, values = rules.parts, rules.values
    for deck, kinds in rules.supplies().items():
        zones.fill(deck, kinds)
    state.stacks = (tuple(parts.tiles["stack"]), *state.stacks[1:])
    state.large_pile = tuple(parts.tiles["large-pile"])
    state.large = (NOTHING,) * (values.hq.large_slots if parts.tiles["large"] else 0)
    state.specialists = (NOTHING,) * (values.hq.specialist_slots if parts.specialist_cards else 0)
    state.promotions = values.setup.promotions[str(rules.board_players)]
    state.parks = [Park(Habitats(rules.island, 0, (), ())) for _ in state.order]
    for park, points in zip(state.parks, rules.starting_points, strict=True):
        park.goods[VP] = points
    state.minds = dict.fromkeys(range(rules.sitters, rules.players), Mind())


def deal_start(state: Position, seat: int) -> None:
    """Give a player their credits and cards. Rules G7, G8."""
    setup = state.rules.values.setup
    state.parks[seat].goods[CREDIT] = setup.credits[seat]
    cards.draw(state, seat, DNA, setup.dna)
    cards.draw(state, seat, MANIP, setup.manip)


def deal_mainland(state: Position, tokens: int, gifts: Sequence[Frame] = ()) -> None:
    """Deal the mainland and begin. `gifts` are chosen after the first pens. Rules G9, G11, G13, G15."""
    rules = state.rules
    cards.bury(state, rules.mode.boneyard)
    cards.deal_to_market(state, rules.values.setup.market)
    show_news(state)
    tokens = min(tokens, state.zones.size(rules.token_deck))
    state.display += tuple([state.zones.deal(state.chance, rules.token_deck) for _ in range(tokens)])
    state.then(*[FIRST_PEN.frame(seat) for seat in state.order], *gifts, SEASON.frame(NOBODY))


def show_news(state: Position) -> None:
    zones, rules = state.zones, state.rules
    state.upcoming = NOTHING
    if zones.can_draw(rules.news_deck):
        zones.draw(state.chance, rules.news_deck, rules.newsstand)
        zones.reveal(rules.newsstand)
        state.upcoming = zones.take_only(rules.newsstand)


class Season(Step[Position]):
    """Plays the next season, or after the last one ends the game. Rules G6, G10, G16, S3, S7."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.season == state.rules.last_season:
            state.tell("end", NOBODY, {})
            state.push(FINAL_SCORING, NOBODY)
            for player in reversed(state.order):
                for trigger, me in reversed(end_effects(state, player)):
                    run(state, player, manual_part(state, player, trigger.do, me), me)
            return
        state.season += 1
        state.tell("season", NOBODY, {"season": state.season})
        for park in state.parks:
            park.workers = state.rules.workers + (state.season >= state.rules.values.seasons.extra_worker)
        opening = (state.rules.arrivals, INCOME, NEWS) if state.season > 1 else ()
        state.then(
            *[step.frame(NOBODY) for step in (*opening, STOCK, STOCK_HQ)],
            NEXT_TURN.frame(NOBODY, 0),
            UPKEEP.frame(NOBODY),
            SEASON.frame(NOBODY),
        )


class Arrivals(Step[Position]):
    """Sets the turn order, and gives the visitors that go by it. Rules G17, G18, G19, G20."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        def standing(player: int) -> tuple[int, ...]:
            park = state.parks[player]
            return -reputation(state, player), -sum(not t.damaged for t in park.tiles), -park.goods[CREDIT]

        state.order = tuple(sorted(state.order, key=standing))
        state.tell("order", NOBODY, {"order": list(state.order)})
        crowds = state.rules.values.visitors
        row = crowds.seasons.get(str(state.season))
        if row is None:
            return
        pool = row.bonus
        for place, player in enumerate(state.order):
            usual = (row.many if len(state.order) >= crowds.many_from else row.few)[place]
            bonus = min(pool, crowds.bonus_others if place else crowds.bonus_first)
            pool -= max(purse.gain(state, player, VISITOR, usual + bonus, "arrivals") - usual, 0)


class Income(Step[Position]):
    """Pays for each visitor, and then resolves `open` effects. Rule G16."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        for player in state.order:
            income = state.parks[player].goods[VISITOR] * state.rules.values.seasons.income
            purse.gain(state, player, CREDIT, income, "visitors")
        for player in reversed(state.order):
            fire(state, player, "open")


class News(Step[Position]):
    """Makes the upcoming news active, and resolves it for each player. Rule G16."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        state.active = state.upcoming
        show_news(state)
        if state.active != NOTHING:
            card = state.rules.parts.news[state.active]
            state.tell("news", NOBODY, {"news": card.id})
            for player in reversed(state.order):
                fire_own(state, player, card)


class Stock(Step[Position]):
    """Adds tiles to the stacks and a card to the market. Rule G16."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        restock(state)
        cards.deal_to_market(state, 1)


class FinalScoring(Step[Position]):
    """Tells where each seat's points come from. It changes nothing. Rule G87."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.events is not None:
            for player in state.order:
                points = [[source, n] for source, n in breakdown(state, player).items()]
                state.tell("final-score", player, {"points": points})


FINAL_SCORING: Final = FinalScoring("final-scoring")
SEASON: Final = Season("season")
ARRIVALS: Final = Arrivals("arrivals")
INCOME: Final = Income("income")
NEWS: Final = News("news")
STOCK: Final = Stock("stock")
STEPS: Final = (SEASON, ARRIVALS, INCOME, NEWS, STOCK, FINAL_SCORING)
