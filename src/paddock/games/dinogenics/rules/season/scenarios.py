"""Playing alone against an objective."""

from typing import Final

from paddock.games.dinogenics.box.schema import Goal, Scenario
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, reputation
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.training import TAKE_TOKEN
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, GOAT, MANIP, SCANDAL, VISITOR
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.model.saving import numbers
from paddock.games.dinogenics.rules.season import seasons
from paddock.games.dinogenics.rules.season.scoring import final_scoring
from paddock.kit import Args, Step


def set_up(state: Position, scenario: Scenario) -> None:
    """Deal a scenario's start. Rules S1, S2, S10, S11."""
    rules, zones, goods = state.rules, state.zones, state.parks[0].goods
    goods[CREDIT], goods[GOAT], goods[SCANDAL] = scenario.credits, scenario.goats, scenario.scandals
    for card in numbers(scenario.cards, rules.parts.cards):
        zones.pull(rules.decks[rules.parts.deck_of[card]], card)
        zones.add(cards.hand_for(state, 0, card), card)
    cards.draw(state, 0, DNA, scenario.dna)
    cards.draw(state, 0, MANIP, scenario.manip)
    if not scenario.shuffled:
        for card in rules.parts.news_cards:
            zones.pull(rules.news_deck, card)
            zones.add(rules.news_deck.top, card)
    state.display = tuple(rules.parts.token_tiles)
    zones.fill(rules.token_deck, ())
    seasons.deal_mainland(state, 0, [TAKE_TOKEN.frame(0)] * scenario.free_tokens)


class Fame(Step[Position]):
    """Gives a lone park visitors up to its reputation. Rule S6."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        purse.gain(state, 0, VISITOR, reputation(state, 0), "arrivals")


def is_met(state: Position, goal: Goal) -> bool:
    """Whether one part of the objective is met. Rule S13."""
    have = amount(state, 0, goal.n)
    return have >= goal.least if goal.test == "at-least" else have == 0


def band(state: Position, scenario: Scenario) -> str:
    """The result as things stand. Rule S7."""
    score = sum(final_scoring(state, 0).values())
    return band_for(scenario, score, all(is_met(state, goal) for goal in scenario.objective))


def band_for(scenario: Scenario, score: int, is_objective_met: bool) -> str:
    """`top`, `pass` or `failure`. Rule S8."""
    if score < scenario.pass_score or not is_objective_met:
        return "failure"
    return "top" if score >= scenario.top_score else "pass"


FAME: Final = Fame("fame")
STEPS: Final = (FAME,)
