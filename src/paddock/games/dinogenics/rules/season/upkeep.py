"""Upkeep. Every park completes a step before the next step starts."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.effects.interpreter import fire
from paddock.games.dinogenics.rules.effects.op_dinosaurs import by_action
from paddock.games.dinogenics.rules.effects.op_hq import end_sighting
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.island.works import Window, open_window
from paddock.games.dinogenics.rules.locations.hands import HAND_LIMIT
from paddock.games.dinogenics.rules.model.goods import GOAT, NOTHING, VISITOR, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.rampage import RAMPAGES
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step
from paddock.kit.extras import NOBODY


def hungry(state: Position, seat: int) -> list[Dino]:
    park = state.parks[seat]
    return [dino for dino in park.dinos if dino.species.goats and not park.fed >> dino.number & 1]


def _eat(state: Position, seat: int, dinos: list[Dino], rations: int) -> int:
    """Returns the rations that are left."""
    goats = sum([dino.species.goats for dino in dinos])
    state.parks[seat].goods[GOAT] -= max(goats - rations, 0)
    state.parks[seat].fed |= sum([1 << dino.number for dino in dinos])
    if dinos and state.events is not None:
        species = [dino.species.id for dino in dinos]
        state.tell("feed", seat, {"species": species, "goats": goats, "free": min(goats, rations)})
    return max(rations - goats, 0)


class Feeding(Step[Position]):
    """Its argument, once feeding has begun, is the rations that are left."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        park, waiting = state.parks[seat], hungry(state, seat)
        rations = args[0] if args else max(modifier(state, seat, "ration"), 0)
        food = park.goods[GOAT] + rations
        if sum([dino.species.goats for dino in waiting]) <= food:
            _eat(state, seat, waiting, rations)
        elif any(dino.species.goats <= food for dino in waiting):
            state.push(FEED, seat, rations)
            return
        else:
            for dino in waiting:
                park.unfed |= 1 << dino.number
                state.tell_dino("unfed", seat, dino)
        fire(state, seat, "feed")


class Feed(Decision[Position]):
    """Its argument is the rations that are left."""

    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        food = state.parks[seat].goods[GOAT] + args[0]
        return by_action(state, seat, [dino for dino in hungry(state, seat) if dino.species.goats <= food])

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        food = things(state.parks[seat].goods[GOAT] + args[0], "goat")
        return f"With {food} you can't feed them all. Choose a carnivore to feed."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(FEEDING, seat, _eat(state, seat, [self.choices(state, seat, args)[action]], args[0]))


class Mending(Step[Position]):
    """A works window for a park with an unsettled dinosaur. Its argument says whether it is the late one."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.parks[seat].habitats.faults:
            open_window(state, seat, Window(is_late=args[0]))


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
    purse.gain(
        state,
        seat,
        VP,
        state.parks[seat].goods[VISITOR] // values.visitors_per * values.visitor_vp,
        "visitors",
    )


def _score_dinosaurs(state: Position, seat: int) -> None:
    park = state.parks[seat]
    calm = [dino for dino in park.dinos if not park.marked >> dino.number & 1]
    purse.gain(state, seat, VP, sum([dino.species.vp + dino.growth for dino in calm]), "dinosaurs")
    fire(state, seat, "score")


def _collect(state: Position, seat: int) -> None:
    fire(state, seat, "collect")


def _tidy(state: Position, seat: int) -> None:
    state.push(HAND_LIMIT, seat)
    state.push(MENDING, seat, 1)


UPKEEP_STEPS: Final[tuple[Callable[[Position, int], None], ...]] = (
    *(_start, _feed, _rampage, _score_visitors, _score_dinosaurs, _collect, _tidy),
)


class Upkeep(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        state.tell("upkeep", NOBODY, {"season": state.season})
        state.push(CLOSE, NOBODY, *[held for park in state.parks for held in park.goods])
        state.push(UPKEEP_STEP, NOBODY, 0)


class UpkeepStep(Step[Position]):
    """Its argument counts through the steps, and within each through the turn order."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        step, place = divmod(args[0], len(state.order))
        if step < len(UPKEEP_STEPS):
            state.upkeep = step + 1
            state.stack.append((UPKEEP_STEP, NOBODY, (args[0] + 1,)))
            UPKEEP_STEPS[step](state, state.order[place])


class Close(Step[Position]):
    """Workers return and visitors leave. Its arguments are every park's goods as Upkeep began."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        for seat in state.order:
            park = state.parks[seat]
            if state.events is not None:
                changes = zip(GOODS, park.goods, args[seat * len(GOODS) :], strict=False)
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
