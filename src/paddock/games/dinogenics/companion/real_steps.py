"""The steps of the rules that turn on the players' parks, as they run beside a real game."""

from collections.abc import Callable
from itertools import combinations
from typing import Final

from paddock.games.dinogenics.companion.known_box import OTHER
from paddock.games.dinogenics.companion.questions import NONE, players_at
from paddock.games.dinogenics.companion.real_mainland import PRICES, offer_every_card
from paddock.games.dinogenics.dino import play, priorities
from paddock.games.dinogenics.dino.locations.dinosaurs import to_build
from paddock.games.dinogenics.dino.locations.hq import GO_FISHING
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.effects.op_goods import PROMOTE
from paddock.games.dinogenics.rules.effects.op_manual import MANUAL
from paddock.games.dinogenics.rules.island.works import FIRST_PEN
from paddock.games.dinogenics.rules.locations.hq import STOCK_HQ
from paddock.games.dinogenics.rules.model.components import Component
from paddock.games.dinogenics.rules.model.goods import CREDIT, EDNA, NOTHING, PROMOTION, VISITOR
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season import seasons
from paddock.kit import Args, Step
from paddock.kit.extras import NOBODY

# In a turn order, a seat that a person plays.
PERSON: Final = "p"
BOARD: Final = "board"


def set_up(state: Position) -> None:
    seasons.lay_out(state)
    state.zones.fill(state.rules.news_deck, ())
    offer_every_card(state)
    frames = [step.frame(seat) for seat in state.minds for step in (_DEAL, FIRST_PEN)]
    state.then(*frames, seasons.SEASON.frame(NOBODY))


class _Deal(Step[Position]):
    """Gives a DiNO its cards and credits. Rule S15."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        players, goods = players_at(state), state.parks[seat].goods
        state.tell("set-up", seat, {})
        play.deal_start(state, seat)
        if players.known.is_house("setup", "credits"):
            goods[CREDIT] = int(players.ask_once("credits", seat, PRICES, str(seat + 1)))


_DEAL: Final = _Deal("companion-deal")


def _arrivals(state: Position, seat: int, args: Args) -> None:
    """Ask where the players come in the turn order, and give each DiNO its visitors. Rules G17 to G19."""
    rules, players = state.rules, players_at(state)
    alone = state.clone()
    alone.order = tuple(who for who in state.order if who in state.minds)
    seasons.ARRIVALS.run(alone, seat, args)
    orders = []
    for places in combinations(range(rules.players), rules.sitters):
        dinos = iter(alone.order)
        orders.append(",".join(PERSON if at in places else str(next(dinos)) for at in range(rules.players)))
    people = iter(range(rules.sitters))
    order = players.ask("order", NOBODY, orders).split(",")
    state.order = tuple(next(people) if who == PERSON else int(who) for who in order)

    crowds = rules.values.visitors
    row = crowds.seasons.get(str(state.season))
    if row is None:
        return
    # Players who are short of beds leave their share in the pool.
    least = most = row.bonus
    for place, who in enumerate(state.order):
        usual = (row.many if rules.players >= crowds.many_from else row.few)[place]
        bonus = crowds.bonus_others if place else crowds.bonus_first
        if who in state.minds:
            wanted = min(max(purse.room_for(state, who, VISITOR, usual + bonus) - usual, 0), most)
            bonus = int(players.ask("bonus-visitors", who, range(min(least, wanted), wanted + 1)))
            purse.gain(state, who, VISITOR, usual + bonus, "arrivals")
            most = most - bonus if bonus == wanted else 0
        least = max(least - bonus, 0)


def _news(state: Position, seat: int, args: Args) -> None:
    players, parts = players_at(state), state.rules.parts
    unplayed = [card for card in dict.fromkeys(parts.news_cards) if parts.news[card].key not in state.gone]
    name = players.ask("news", NOBODY, [*(parts.news[card].id for card in unplayed), OTHER])
    state.upcoming = parts.by_key[f"news.{name}"].number
    seasons.NEWS.run(state, seat, args)


def _promote(state: Position, seat: int, args: Args) -> None:
    """Ask where a Promotion Token comes from. Of the other DiNOs, it knows which it would rob. Rule G27."""
    first = state.rules.acts.rival
    holders = [first + who for who in state.rivals(seat) if state.parks[who].goods[PROMOTION]]
    victim = str(priorities.to_demote(state, seat, args, holders) - first) if holders else NONE
    source = players_at(state).ask("promotion", seat, [BOARD, PERSON, victim])
    if source.isdigit():
        purse.lose(state, int(source), PROMOTION, 1, "rival")
    if source != NONE:
        purse.gain(state, seat, PROMOTION, 1, "")


def _go_fishing(state: Position, seat: int, args: Args) -> None:
    """Ask first which species the news has put in the ocean, if it has. Rule G53."""
    parts = state.rules.parts
    clauses = parts.news[state.active].clauses if state.active != NOTHING else []
    is_sighting = any(
        op.op == "sighting" for clause in clauses for outer in clause.do for op in outer.within()
    )
    if is_sighting and state.sighted == NOTHING:
        kinds = [parts.species[card] for card in dict.fromkeys(parts.deck_cards[EDNA])]
        name = players_at(state).ask("sighting", seat, [kind.id for kind in kinds if kind.home == "water"])
        state.sighted = parts.species_named[name].number
    GO_FISHING.run(state, seat, args)


def _by_hand(state: Position, seat: int, args: Args) -> None:
    """Leave an effect to the players, with what DiNO's ruling on it comes to now. Rule S43."""
    node = node_of(state, args)
    ruling, species = state.rules.dino.ruling(node.source), []
    if ruling.policy == "builds":
        is_in_time = ruling.seasons is None or state.season in ruling.seasons
        species = [kind.id] if is_in_time and (kind := to_build(state, seat, node)) else []
    elif ruling.policy == "preferred":
        species = [kind.id for kind in Stacks(state, seat).held]
    state.tell("by-hand", seat, {"source": node.source.key, "policy": ruling.policy, "species": species})


def in_park(state: Position, seat: int) -> list[Component]:
    """The undamaged tiles, Specialists and species of a park."""
    park = state.parks[seat]
    tiles = [tile.kind for tile in park.tiles if not tile.damaged]
    return [*tiles, *park.specialists, *dict.fromkeys(dino.species for dino in park.dinos)]


def _final_scoring(state: Position, seat: int, args: Args) -> None:
    """Ask for the points that the box can't tell, if DiNO's level counts them. Rule S44."""
    players = players_at(state)
    for who in state.minds:
        parts = in_park(state, who)
        tiles = [part for part in parts if part.table == "facilities"]
        unknown = {
            "facilities": [t.key for t in tiles if not players.known.is_printed(t.table, t.id, "vp")],
            "effects": [part.key for part in parts if part.key in players.known.unscored],
        }
        for source, keys in unknown.items():
            if keys and source in state.rules.dino.scores:
                players.noted["scored", who, source] = int(players.ask(f"end-{source}", who, (), *keys))


def _left_to_the_players(state: Position, seat: int, args: Args) -> None:
    """Stocking the mainland is no business of DiNO's."""


REAL_STEPS: Final[dict[str, Callable[[Position, int, Args], None]]] = {
    seasons.ARRIVALS.name: _arrivals,
    seasons.NEWS.name: _news,
    seasons.FINAL_SCORING.name: _final_scoring,
    PROMOTE.name: _promote,
    GO_FISHING.name: _go_fishing,
    MANUAL.name: _by_hand,
    **dict.fromkeys((seasons.STOCK.name, STOCK_HQ.name, "once"), _left_to_the_players),
}
