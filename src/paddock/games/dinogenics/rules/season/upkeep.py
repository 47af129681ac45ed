"""Upkeep. Every park completes a step before the next step starts."""

from typing import Final

from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.effects.interpreter import fire
from paddock.games.dinogenics.rules.effects.op_dinosaurs import by_action
from paddock.games.dinogenics.rules.effects.op_hq import end_sighting
from paddock.games.dinogenics.rules.island.geometry import plus
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.island.works import Window, open_window
from paddock.games.dinogenics.rules.locations.hands import HAND_LIMIT
from paddock.games.dinogenics.rules.model.goods import GOAT, NOTHING, VISITOR, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.rampage import RAMPAGES
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step
from paddock.kit.extras import NOBODY


class Upkeep(Step[Position]):
    """Begins a season's Upkeep. Rule G70."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        state.tell("upkeep", NOBODY, {"season": state.season})
        goods = [held for park in state.parks for held in park.goods]
        state.then(UPKEEP_STEP.frame(NOBODY, 0), CLOSE.frame(NOBODY, *goods))


class UpkeepStep(Step[Position]):
    """Runs one step for one park. `count` goes through the parks, and then the steps. Rule G70."""

    fields = ("count",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (count,) = args
        step, place = count // len(state.order), count % len(state.order)
        if step < len(UPKEEP_STEPS):
            state.upkeep = step + 1
            state.push(UPKEEP_STEP, NOBODY, count + 1)
            UPKEEP_STEPS[step](state, state.order[place])


class Mending(Step[Position]):
    """Opens a works window for a park with an unsettled dinosaur. Rule G69a."""

    fields = ("is_late",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (is_late,) = args
        if state.parks[seat].habitats.faults:
            open_window(state, seat, Window(is_late=is_late))


class Feeding(Step[Position]):
    """Begins a park's feeding. Rule G71."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        _go_on_feeding(state, seat, max(modifier(state, seat, "ration"), 0))


def _go_on_feeding(state: Position, seat: int, rations: int) -> None:
    """Feed them all if there is enough, or ask whom to feed, or leave the rest unfed."""
    park, waiting = state.parks[seat], hungry(state, seat)
    food = park.goods[GOAT] + rations
    if sum([dino.species.goats for dino in waiting]) <= food:
        _eat(state, seat, waiting, rations)
    elif any(dino.species.goats <= food for dino in waiting):
        state.push(FEED, seat, rations)
        return
    else:
        for dino in waiting:
            park.unfed = plus(park.unfed, dino.number)
            state.tell_dino("unfed", seat, dino)
    fire(state, seat, "feed")


def hungry(state: Position, seat: int) -> list[Dino]:
    park = state.parks[seat]
    return [dino for dino in park.dinos if dino.species.goats and not park.is_fed(dino)]


def _start(state: Position, seat: int) -> None:
    state.push(MENDING, seat, 0)
    fire(state, seat, "start")


def _feed(state: Position, seat: int) -> None:
    state.push(FEEDING, seat)
    fire(state, seat, "hunt")


def _rampage(state: Position, seat: int) -> None:
    state.push(RAMPAGES, seat)


def _score_visitors(state: Position, seat: int) -> None:
    values = state.rules.values.scoring
    groups = state.parks[seat].goods[VISITOR] // values.visitors_per
    purse.gain(state, seat, VP, groups * values.visitor_vp, "visitors")


def _score_dinosaurs(state: Position, seat: int) -> None:
    park = state.parks[seat]
    calm = [dino for dino in park.dinos if not park.is_marked(dino)]
    purse.gain(state, seat, VP, sum([dino.species.vp + dino.growth for dino in calm]), "dinosaurs")
    fire(state, seat, "score")


def _collect(state: Position, seat: int) -> None:
    fire(state, seat, "collect")


def _tidy(state: Position, seat: int) -> None:
    state.then(MENDING.frame(seat, 1), HAND_LIMIT.frame(seat))


UPKEEP_STEPS: Final = (_start, _feed, _rampage, _score_visitors, _score_dinosaurs, _collect, _tidy)


def _eat(state: Position, seat: int, dinos: list[Dino], rations: int) -> int:
    """Feed these dinosaurs, from rations first. Returns the rations that are left."""
    goats = sum([dino.species.goats for dino in dinos])
    state.parks[seat].goods[GOAT] -= max(goats - rations, 0)
    for dino in dinos:
        state.parks[seat].fed = plus(state.parks[seat].fed, dino.number)
    if dinos and state.events is not None:
        species = [dino.species.id for dino in dinos]
        state.tell("feed", seat, {"species": species, "goats": goats, "free": min(goats, rations)})
    return max(rations - goats, 0)


class Feed(Decision[Position]):
    """Chooses a carnivore to feed, when food is short. Rule G71."""

    fields = ("rations",)

    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        (rations,) = args
        food = state.parks[seat].goods[GOAT] + rations
        return by_action(state, seat, [dino for dino in hungry(state, seat) if dino.species.goats <= food])

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (rations,) = args
        food = things(state.parks[seat].goods[GOAT] + rations, "goat")
        return f"With {food} you can't feed them all. Choose a carnivore to feed."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (rations,) = args
        dino = self.choices(state, seat, args)[action]
        _go_on_feeding(state, seat, _eat(state, seat, [dino], rations))


class Close(Step[Position]):
    """Returns the workers, sends the visitors home, and tells each park's gains. Rules G59, G70."""

    fields = ("*goods_before",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        goods_before = self.rest(args)
        for seat in state.order:
            park = state.parks[seat]
            if state.events is not None:
                changes = zip(GOODS, park.goods, goods_before[seat * len(GOODS) :], strict=False)
                gains = {what: now - was for what, now, was in changes if now != was}
                state.tell("summary", seat, {"season": state.season, "gains": gains})
            park.goods[VISITOR] = park.flipped = park.fed = park.unfed = park.marked = 0
            park.guarded = park.soothed = park.dismantled = 0
        if state.active != NOTHING:
            state.gone += (state.rules.parts.news[state.active].key,)
        end_sighting(state)
        state.workers, state.active, state.upkeep, state.dice = (), NOTHING, 0, ()


FEEDING: Final = Feeding("feeding")
FEED: Final = Feed("feed", skippable=True)
MENDING: Final = Mending("mending")
UPKEEP: Final = Upkeep("upkeep")
UPKEEP_STEP: Final = UpkeepStep("upkeep-step")
CLOSE: Final = Close("close")
STEPS: Final = (FEEDING, FEED, MENDING, UPKEEP, UPKEEP_STEP, CLOSE)
