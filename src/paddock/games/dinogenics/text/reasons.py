"""Why a move is good, as a sentence for a hint."""

from collections.abc import Sequence

from paddock.games.dinogenics.judge.features import fencing
from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.habits import rate_by_habit
from paddock.games.dinogenics.judge.planned_trials import PlannedTrials
from paddock.games.dinogenics.judge.sure_trials import SureTrials
from paddock.games.dinogenics.judge.trials import Trial
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.gains import Gains, named
from paddock.games.dinogenics.text.terms import sentence
from paddock.kit.extras import Weights, position_after


def reason(sample: Position, seat: int, action: int, weights: Weights, plan: Sequence[int] = ()) -> str:
    """`plan` has the choices that are to follow the action."""
    step, _, _ = sample.frames()[-1]
    if step.skip(sample) is not None:
        return "Bots skip what is applied by hand: do as the text says first."
    appraisal = Appraisal(Outlook(sample, seat, weights))
    text = _of_habit(appraisal, action) or _of_loss(appraisal, action) or _of_gain(appraisal, action, plan)
    return sentence(text or _plainly(sample, action, plan))


def _of_gain(appraisal: Appraisal, action: int, plan: Sequence[int]) -> str:
    state, trials = appraisal.outlook.state, PlannedTrials(appraisal, [action, *plan])
    acts = state.rules.acts
    if action in (acts.done, acts.no):
        return ""
    is_keeping = acts.verbs[action] == "keep"
    trial = Trial(_after(state, action), {}) if is_keeping else trials.first()
    is_direct = not trials.has_chosen or acts.verbs[action] in ("create", "splice", "build", "large", "hire")
    words = Gains(appraisal, trial).best(is_direct)
    if acts.verbs[action] == "sell" and (purchase := _paid_for(appraisal, [action, *plan])):
        return f"raises the credits to {purchase}"
    return words


def _paid_for(appraisal: Appraisal, plan: list[int]) -> str:
    """What the plan goes on to buy that the seat can't afford now."""
    state, seat = appraisal.outlook.state, appraisal.outlook.seat
    step, legal = state.frames()[-1][0], state.legal(seat)
    for at, action in enumerate(plan[1:], 1):
        later = position_after(state, seat, plan[:at]).clone()
        assert isinstance(later, Position)
        if later.frames()[-1][0] is not step:
            break
        if action not in legal:
            then = Appraisal(Outlook(later, seat, appraisal.outlook.weights))
            return Gains(then, PlannedTrials(then, plan[at:]).first()).best(False).removeprefix("lets you ")
    return ""


def _after(state: Position, action: int) -> Position:
    """The answer alone, without anything that it sets off."""
    after = state.clone()
    step, seat, args = after.frames().pop()
    step.apply(after, seat, args, action)
    return after


def _of_habit(appraisal: Appraisal, action: int) -> str:
    state = appraisal.outlook.state
    frame = step, seat, args = state.frames()[-1]
    acts, parts, legal = state.rules.acts, state.rules.parts, state.legal(seat)
    ratings = rate_by_habit(appraisal, state, frame, legal)
    if ratings is None:
        return ""
    is_best = ratings[legal.index(action)] == max(ratings)
    match step.name:
        case "works" | "move-to":
            return _of_works(state, seat, step.field(args, "newcomer"), action, is_best)
        case "site":
            return "keeps out of the way of your pens" if is_best else "builds it, on a less handy space"
        case "first-pen":
            return "keeps the rest of your park in one piece" if is_best else "gives you a first pen"
        case "discard" | "blend" | "pass-card":
            card = parts.cards[action - (acts.give if step.name == "pass-card" else acts.discard)]
            return f"gives up {card.title}, " + ("which you need least" if is_best else "and keeps the rest")
        case "feed":
            why = ": it has the most to lose for the goats" if is_best else ", so that it won't go hungry"
            return f"feeds your {_species(state, action - acts.dinosaur)}{why}"
        case "take-token":
            title = parts.tokens[action - acts.token].title
            why = "the most use to you" if is_best else "to use once a season"
            return f"gains the {title} token, {why}"
        case "swap-news":
            does = "leaves the upcoming news" if action == acts.done else "makes this the upcoming news"
            return does + (", as no other card suits your park better" if is_best else "")
        case "soothe":
            if action == acts.no:
                return "saves the chance for another slash"
            is_own = step.field(args, "roller") == seat
            return "spares your park the slash" if is_own else "spares a rival's park the slash"
        case "reroll":
            if action == acts.no:
                roll = "a roll that is no worse than usual" if is_best else "the roll that you know"
                return f"keeps {roll}"
            hope = "calm" if step.field(args, "die") == dice.RAMPAGE_DIE else "a better roll"
            return f"gives you another chance of {hope}" if is_best else "rolls again, at the risk of worse"
        case "give":
            return "helps the rival with the fewest points" if is_best else "pays what the effect asks"
        case "promote":
            is_taken = is_best and not state.promotions
            return "takes reputation from your best-known rival" if is_taken else "raises your reputation"
        case "send-away":
            return (
                "puts them where they are least in the way" if is_best else "puts them where space is short"
            )
        case "dismiss":
            return "clears away what you would least like to buy" if is_best else "clears that offer away"
        case "gamble":
            if action == acts.no:
                return (
                    "declines a roll that is likely to cost more than it brings"
                    if is_best
                    else "risks nothing"
                )
            return "takes a roll that is likely to pay" if is_best else "takes a roll against the odds"
    if action - acts.rival == seat:
        return "lets you swap a card with the Boneyard"
    return "shows you the largest hand of DNA" if is_best else "shows you that rival's DNA"


def _species(state: Position, offset: int) -> str:
    """Of an action that names a dinosaur by its species and space."""
    return state.rules.parts.species[offset // len(state.rules.island.names)].title


def _of_works(state: Position, seat: int, to_place: int, action: int, is_best: bool) -> str:
    acts, park, after = state.rules.acts, state.parks[seat], _after(state, action).parks[seat]
    verb, faults = acts.verbs[action], after.habitats.faults
    strays = [dino for dino in park.dinos if dino.number in park.habitats.faults]
    if verb == "done":
        why = "" if strays else ": no dinosaur is unsettled"
        return f"leaves your park as it is{why}"
    if verb == "move":
        return f"lets you find another place for your {_species(state, action - acts.move)}"
    if after.born > park.born:
        newcomer = after.dinos[-1]
        how = "though it is not settled there" if newcomer.number in faults else "where it is settled"
        return f"places your {newcomer.species.title}, {how}"
    if settled := [dino for dino in strays if dino.number not in faults]:
        return f"settles your {named(settled)}"
    if verb == "place":
        return "moves it, and leaves a dinosaur unsettled" if faults else "moves it, and keeps it settled"
    if is_best and fencing.needs_works(state, seat):
        return "works towards a pen for an unsettled dinosaur"
    if is_best and to_place != NOTHING:
        return f"makes room for your new {state.rules.parts.species[to_place].title}"
    if verb == "dismantle":
        return "takes fences back into your reserve"
    return "spends fences, and settles no dinosaur yet"


def _of_loss(appraisal: Appraisal, action: int) -> str:
    """For a choice of what to lose or to put at risk."""
    state, seat = appraisal.outlook.state, appraisal.outlook.seat
    acts, park = state.rules.acts, state.parks[seat]
    verb = acts.verbs[action]
    if verb == "break":
        is_harmless = len(_after(state, action).parks[seat].habitats.faults) <= len(park.habitats.faults)
        text = "loses a fence that unsettles no dinosaur" if is_harmless else "loses this fence"
    elif verb in ("damage", "demolish") and (tile := park.tile(action - acts.on_tile[verb])):
        text = f"{'takes the damage on' if verb == 'damage' else 'gives up'} your {tile.kind.title}"
    elif verb == "dinosaur":
        does = "gives up" if state.frames()[-1][0].name == "destroy" else "picks"
        text = f"{does} your {_species(state, action - acts.dinosaur)}"
    else:
        return ""
    trials = SureTrials(appraisal)
    worths = {other: trials.attempt(Trial(state, {}), other).worth for other in state.legal(seat)}
    return text + (": no other choice costs you less" if worths[action] == max(worths.values()) else "")


def _plainly(state: Position, action: int, plan: Sequence[int]) -> str:
    """For a move that gains nothing for certain."""
    acts, parts, (step, _, args) = state.rules.acts, state.rules.parts, state.frames()[-1]
    match verb := acts.verbs[action]:
        case "done" | "no":
            return "saves your tokens for later" if step.name == "late-token" else "keeps what you have"
        case "worker" | "share" | "visit":
            if cards := [parts.cards[later - acts.play] for later in plan if acts.verbs[later] == "play"]:
                return f"lets you play {cards[0].title}"
            first = {"worker": acts.worker, "share": acts.share, "visit": acts.visit}[verb]
            return f"takes the action of {parts.places[action - first].title}, for no sure gain"
        case "works":
            return "lets you rearrange your park without using a worker"
        case "use":
            token = parts.tokens[action - acts.use]
            return f"{token.title}: {_text(state, token.table, token.id)}"
        case "play":
            return f"plays {parts.cards[action - acts.play].title} for its effect"
        case "keep":
            return f"keeps {parts.cards[action - acts.keep].title} to play later"
        case "number":
            return f"puts only dinosaurs of reputation {action - acts.number} at risk"
        case "yes" | "option":
            return f"takes up the offer of {node_of(state, args).source.title}"
    return "gains you nothing for certain"


def _text(state: Position, table: str, name: str) -> str:
    text = state.rules.wording.text(table, name).rstrip(".")
    return text[:1].lower() + text[1:]
