"""Checks that every card and tile is somewhere, once, and that each park is possible."""

from collections import Counter
from collections.abc import Iterable

from paddock.games.dinogenics.dino.model.saving import audit_mind
from paddock.games.dinogenics.rules.effects.amounts import beds
from paddock.games.dinogenics.rules.island.building import SITE
from paddock.games.dinogenics.rules.island.geometry import has
from paddock.games.dinogenics.rules.model.goods import NOTHING, PROMOTION, REFINED, VISITOR
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import BrokenState
from paddock.kit.extras import Deck


def audit(state: Position) -> None:
    rules, parks = state.rules, state.parks
    parts = rules.parts
    if sorted(state.order) != list(range(rules.players)) or len(parks) != rules.players:
        raise BrokenState("there is not one park a seat")

    def conserved(table: str, decks: list[Deck], in_sight: Iterable[int], fixed: Iterable[int] = ()) -> None:
        found = Counter(kind for kind in in_sight if kind != NOTHING)
        found.update(parts.by_key[key].number for key in state.gone if key.startswith(f"{table}."))
        expected = Counter(fixed)
        for deck in decks:
            found += state.zones.census(deck.stream.faces)
            expected.update(rules.supplies()[deck])
        if found != expected:
            raise BrokenState(f"the {table} are not all accounted for")

    conserved("cards", rules.decks, (*state.market, *state.playing, state.sighted, *sum(state.discards, ())))
    built = [tile.kind.number for park in parks for tile in park.tiles]
    built += [step.field(args, "facility") for step, _, args in state.frames() if step is SITE]
    tiles = (*built, *sum(state.stacks, ()), *state.large, *state.large_pile)
    conserved(
        "facilities", [rules.bag, rules.large_deck], tiles, parts.tiles["stack"] + parts.tiles["large-pile"]
    )
    hired = [card.number for park in parks for card in park.specialists]
    conserved("specialists", [rules.specialist_deck], (*hired, *state.specialists, *state.contractors))
    conserved("tokens", [rules.token_deck], (*state.display, *(t.number for p in parks for t in p.training)))
    conserved("news", [rules.news_deck], (state.active, state.upcoming))
    promotions = state.promotions + sum(park.goods[PROMOTION] for park in parks)
    if promotions != rules.values.setup.promotions[str(rules.board_players)]:
        raise BrokenState("the Promotion Tokens are not all accounted for")
    for seat in state.order:
        _audit_park(state, seat)
    for seat in state.minds:
        audit_mind(state, seat)


def _audit_park(state: Position, seat: int) -> None:
    park, limits = state.parks[seat], state.rules.values.limits
    habitats = park.habitats
    if min(*park.goods, park.workers) < 0:
        raise BrokenState("a park has less than none of something")
    if park.goods[VISITOR] > beds(state, seat) or park.goods[REFINED] > limits.refined:
        raise BrokenState("a park has too many visitors, or too much Refined DNA")
    if len({tile.space for tile in park.tiles}) < len(park.tiles) or len(park.training) > limits.training:
        raise BrokenState("a space holds two facilities, or a park too many Training Tokens")
    for dino in park.dinos:
        others = habitats.without(dino)
        if habitats.kind(dino.space) != "ruin" and not has(others.places(dino.species), dino.space):
            raise BrokenState(f"a {dino.species.title} stands where it may not")
