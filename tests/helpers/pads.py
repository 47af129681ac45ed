"""Pads, as someone would fill them in from a finished game."""

import paddock
from paddock.games.dinogenics.rules.effects.amounts import reputation
from paddock.games.dinogenics.rules.model.goods import CREDIT, FENCE, GOAT, MANIP, SCANDAL, VP
from paddock.games.dinogenics.rules.season.scenarios import is_met
from paddock.games.dinogenics.rules.season.scoring import final_scoring
from paddock.render.board_renderer import renderer_of
from paddock.titles.pads import replayed


def finished(game, seed, level="random"):
    state, bot = game.new(seed), paddock.bot(level, seed=seed)
    while not state.is_over:
        seat = state.to_act()[0]
        state.apply(seat, bot.choose(state, seat))
    return state


def pad_after(game, *entries, name="score"):
    kind = next(pad for pad in game.title.pads if pad.name == name)
    return replayed(kind, game.title, game.box, entries)


def html_of(pad):
    page = pad.page()
    regions = filter(None, [page.body, page.result])
    return "".join(renderer_of(page.game).render(region.template, region.data) for region in regions)


def outback_entries(state):
    view = state.view()
    yield f"players {state.rules.players}"
    yield from (f"tile {tile}" for tile in view["cells"].values())
    for spot, seat in view["claims"].items():
        yield from (f"look tokens {seat}", f"token {spot}")


def dinoworld_entries(state):
    yield f"players {len(state.sheets)}"
    for seat, sheet in enumerate(state.sheets):
        for item, crosses in zip(sheet.items, sheet.crosses, strict=True):
            is_there = crosses < (item.kind.limit if item.kind.is_pen else 1)
            if item.kind.can_score and is_there and sheet.is_connected(item):
                yield f"item {seat} {item.kind.id} by 1"
            elif item.kind.is_pen and is_there:
                yield f"unconnected {seat} by 1"
        yield f"breakouts {seat} to {sheet.breakouts}"


def dinogenics_entries(state):
    game = state.rules
    yield f"players {game.sitters}"
    if game.automata:
        yield from (f"dinos {len(game.automata)}", f"level {game.options['dino_level']}")
    for seat, park in enumerate(state.parks):
        counts = {
            "seasons": park.goods[VP],
            "facilities": sum(tile.kind.vp for tile in park.tiles if not tile.damaged),
            "effects": sum(points for source, points in final_scoring(state, seat).items() if "." in source),
            "species": len({dino.species for dino in park.settled()}),
            "credits": park.goods[CREDIT],
            "cards": state.hand_size(seat),
            "scandals": park.goods[SCANDAL],
            "supplies": state.zones.count(game.hands[seat][MANIP]) + park.goods[GOAT] + park.goods[FENCE],
            "dinosaurs": len(park.dinos),
            "reputation": reputation(state, seat),
        }
        yield from (f"count {seat} {source} to {count}" for source, count in counts.items())
    if is_house_scenario(game):
        yield "scenario -"
    elif game.scenario:
        for place, goal in enumerate(game.scenario.objective):
            yield f"goal {place} {'yes' if is_met(state, goal) else 'no'}"


def is_house_scenario(game):
    """Nobody has one of these in print, so the pad gives only its score."""
    return game.options.get("scenario") not in (None, "18")


ENTRIES = {"outback": outback_entries, "dinoworld": dinoworld_entries, "dinogenics": dinogenics_entries}
