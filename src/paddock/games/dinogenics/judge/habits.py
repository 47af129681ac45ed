"""Decisions that are rated by a rule of thumb, and not by trying each answer."""

from itertools import product
from statistics import fmean

from paddock.games.dinogenics.judge.features import fencing
from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.rules.effects.amounts import reputation
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.effects.op_hq import DISMISS
from paddock.games.dinogenics.rules.island.works import Window
from paddock.games.dinogenics.rules.locations import dice, hq, training
from paddock.games.dinogenics.rules.locations.hands import cards_in
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, MANIP, NOTHING, VP
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.games.dinogenics.rules.season.upkeep import FEED
from paddock.kit import Args
from paddock.kit.extras import Frame


def rate_by_habit(
    appraisal: Appraisal, state: Position, frame: Frame, legal: list[int]
) -> list[float] | None:
    """Ratings by rule of thumb, or None for a decision that has none."""
    step, seat, args = frame
    rules, acts, habitats = state.rules, state.rules.acts, state.parks[seat].habitats
    if (skip := step.skip(state)) is not None:
        return _only(skip, legal)
    match step.name:
        case "works":
            return _only(fencing.works_step(state, seat, Window(*args), legal), legal)
        case "move-to":
            dino = state.parks[seat].dino(step.field(args, "dinosaur"))
            assert dino is not None
            return [fencing.rate_move(habitats, dino, action - acts.place) for action in legal]
        case "site":
            kind = rules.parts.facilities[step.field(args, "facility")]
            return [fencing.rate_site(habitats, kind, action - acts.site) for action in legal]
        case "first-pen":
            # A corner leaves the rest of the park in one piece.
            return [-rules.island.adjacent[action - acts.enclose].bit_count() for action in legal]
        case "discard" | "blend":
            return [_without(appraisal, state, seat, action - acts.discard) for action in legal]
        case "pass-card":
            return [_without(appraisal, state, seat, action - acts.give) for action in legal]
        case "feed":
            eaters, rampage = FEED.choices(state, seat, args), appraisal.outlook.rampage
            return [(k.vp + rampage(k)) / k.goats for k in (eaters[action].species for action in legal)]
        case "take-token":
            tokens, owned = [rules.parts.tokens[a - acts.token] for a in legal], state.parks[seat].training
            return [appraisal.effects.token(token) / (1 + owned.count(token)) for token in tokens]
        case "swap-news":
            return _rate_news(appraisal, state, legal)
        case "soothe":
            return _only(acts.yes if step.field(args, "roller") == seat else acts.no, legal)
        case "reroll":
            return _only(acts.yes if _is_bad_roll(appraisal, state, seat, args) else acts.no, legal)
        case "gamble":
            is_worth_it = appraisal.effects.gamble(node_of(state, args), step.field(args, "me"), 0.0) > 0
            return _only(acts.yes if is_worth_it else acts.no, legal)
        case "dismiss":
            # What it would least like to buy next.
            offers = DISMISS.choices(state, node_of(state, args))
            return [-appraisal.effects.on_offer(offers[action]) for action in legal]
        case "send-away":
            # A location with many spaces is the least likely to be blocked by them.
            return [rules.parts.places[action - acts.send].spaces for action in legal]
        case "give":
            scores = state.scores()
            return [-scores[action - acts.rival] for action in legal]
        case "promote":
            return [reputation(state, action - acts.rival) for action in legal]
        case "spy":
            return [state.hand_size(action - acts.rival) for action in legal]
    return None


def _only(choice: int, legal: list[int]) -> list[float]:
    return [float(action == choice) for action in legal]


def _without(appraisal: Appraisal, state: Position, seat: int, card: int) -> float:
    """The worth of the rest of a hand."""
    is_manipulation = state.rules.parts.deck_of[card] == MANIP
    cards = cards_in(state, seat, MANIP if is_manipulation else DNA)
    cards.remove(card)
    return appraisal.manipulations(cards) if is_manipulation else appraisal.hand(state, cards)


def _rate_news(appraisal: Appraisal, state: Position, legal: list[int]) -> list[float]:
    rules, effects = state.rules, appraisal.effects
    seen = state.zones.kinds(rules.news_deck.top)
    cards = [state.upcoming if a == rules.acts.done else seen[a - rules.acts.news] for a in legal]
    return [0.0 if card == NOTHING else effects.token(rules.parts.news[card]) for card in cards]


def rolls(state: Position) -> list[Row]:
    """Every way in which the Upkeep Dice that have just been rolled could have fallen."""
    return list(product(state.rules.dice[dice.UPKEEP_DIE][1], repeat=len(state.dice)))


def asking_price(state: Position, seat: int, faces: Row) -> tuple[int, int]:
    """The credits and VP that a roll at the HQ asks."""
    if any(step is hq.OCEAN for step, _, _ in state.frames()):
        return hq.ocean_price(state, seat, faces)
    return training.training_price(state, seat, faces[0])


def _is_bad_roll(appraisal: Appraisal, state: Position, seat: int, args: Args) -> bool:
    if dice.REROLL.field(args, "die") == dice.RAMPAGE_DIE:
        return True
    if state.frames()[-2][0] not in (hq.OCEAN, training.TRAINED):
        return dice.DROP in state.dice

    def cost(faces: Row) -> float:
        (credits, vp), goods = asking_price(state, seat, faces), state.parks[seat].goods
        forfeit = 2 * appraisal.outlook.turn * (credits > goods[CREDIT] or vp > goods[VP])
        return credits * appraisal.outlook.credit + vp + forfeit

    return cost(state.dice) > fmean(map(cost, rolls(state)))
