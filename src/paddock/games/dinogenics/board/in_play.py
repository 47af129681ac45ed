"""What this game's mode, options or scenario put on the table, for its page of rules."""

from collections import Counter
from typing import Any

from paddock.games.dinogenics.box.schema import Scenario
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text.terms import things
from paddock.kit.extras import counted


def in_play(game: DinoGenics) -> dict[str, Any]:
    parts, met = game.parts, game.parts.met(game.nodes)
    species = [kind for kind in parts.species if kind in met]
    return {
        "species": species,
        "extra_species": [kind.title for kind in species if kind.id in game.mode.extra_species],
        "news": [parts.news[card].title for card in parts.news_cards],
        "tokens": [parts.tokens[token].title for token in parts.token_tiles],
        "start": _start(game, game.scenario) if game.scenario else [],
    }


def _start(game: DinoGenics, scenario: Scenario) -> list[str]:
    counts = {
        "goat": scenario.goats,
        "scandal": scenario.scandals,
        "dna": scenario.dna,
        "manip": scenario.manip,
    }
    titles = {card.id: card.title for card in game.parts.cards}
    goods = [things(n, what) for what, n in counts.items() if n]
    cards = [counted(n, f"{titles[card]} card") for card, n in Counter(scenario.cards).items()]
    return [things(scenario.credits, "credit"), *goods, *cards]
