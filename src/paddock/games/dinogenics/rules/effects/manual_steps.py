"""The steps that a player may take by hand. Most are operations of the vocabulary, with nothing to pay."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from paddock.games.dinogenics.box.vocabulary import CARDS, FREE, GOODS, Operation
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.interpreter import run
from paddock.games.dinogenics.rules.island.building import LOSE_FENCE
from paddock.games.dinogenics.rules.island.creating import MOST_DINOSAURS, grant
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.island.habitats import Tile
from paddock.games.dinogenics.rules.island.works import WORKS, Window
from paddock.games.dinogenics.rules.model.components import Node, Script, Source
from paddock.games.dinogenics.rules.model.goods import DECK, GOOD
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step

if TYPE_CHECKING:
    from paddock.games.dinogenics.rules.game import DinoGenics

BY_HAND: Final = Source("manual", "step", 0, "By hand")
_IN_FIVES: Final = ("credit", "vp")


class ManualStep:
    """One thing that a player may do by hand. With a `good`, it makes a `change` in their count of that."""

    def __init__(self, name: str, words: str, good: str = "", change: int = 0) -> None:
        self.name, self.words, self.good, self.change = name, words, good, change

    def blocked(self, state: Position, seat: int) -> str:
        raise NotImplementedError

    def start(self, state: Position, seat: int) -> None:
        raise NotImplementedError


class Operating(ManualStep):
    """A step by hand that runs an operation."""

    def __init__(self, name: str, words: str, node: Node, good: str = "", change: int = 0) -> None:
        super().__init__(name, words, good, change)
        self._node = node

    def blocked(self, state: Position, seat: int) -> str:
        return self._node.op.unmet(state, seat, self._node, 0)

    def start(self, state: Position, seat: int) -> None:
        run(state, seat, [self._node])


class Paying(ManualStep):
    """A payment by hand. It is not the operation `pay`, which would discount each instalment of a price."""

    def blocked(self, state: Position, seat: int) -> str:
        can_pay = purse.can_pay(state, seat, GOOD[self.good], -self.change)
        return "" if can_pay else f"You need {things(-self.change, self.good)}."

    def start(self, state: Position, seat: int) -> None:
        purse.pay(state, seat, GOOD[self.good], -self.change, BY_HAND.key)


class Asking(ManualStep):
    """A step by hand that is a decision. `why` is said when that would offer nothing."""

    def __init__(self, name: str, words: str, why: str, step: Step[Any], args: Args = ()) -> None:
        super().__init__(name, words)
        self._why, self._step, self._args = why, step, args

    def blocked(self, state: Position, seat: int) -> str:
        legal = self._step.legal(state, seat, self._args)
        return "" if any(action != state.rules.acts.done for action in legal) else self._why

    def start(self, state: Position, seat: int) -> None:
        state.push(self._step, seat, *self._args)


class ManualSteps:
    """All of a game's steps by hand. Only a box with a manual effect has them, after all other actions."""

    def __init__(self, game: DinoGenics, script: Script) -> None:
        self._script = script
        steps = [*self._counts(game), *self._takings(game), *self._park()]
        first = game.acts.more(game, [f"hand {step.name}" for step in steps])
        self.by_action = dict(enumerate(steps, first))
        self.spawn = game.acts.more(game, [f"spawn {species.id}" for species in game.parts.species])
        self.lift = game.acts.more(game, [f"lift {space}" for space in game.island.names])

    def _node(self, **written: Any) -> Node:
        return Node(self._script, BY_HAND, Operation(**written))

    def _counts(self, game: DinoGenics) -> list[ManualStep]:
        steps: list[ManualStep] = []
        goods = [good for good in GOODS if good != "promotion"]
        for what in (*goods, *(name for name in CARDS if game.parts.deck_cards[DECK[name]])):
            for n in (1, 5) if what in _IN_FIVES else (1,):
                some, verb = things(n, what), "draw" if what in CARDS else "gain"
                gain = self._node(op="gain", what=what, n=n)
                steps.append(Operating(f"{verb} {what} {n}", f"{verb} {some}", gain, what, n))
                if what in ("dna", "manip"):
                    pay = self._node(op="pay", what=what, n=n)
                    steps.append(Operating(f"discard {what} {n}", f"discard {some}", pay, what, -n))
                elif what != "edna":
                    steps.append(Paying(f"pay {what} {n}", f"pay {some}", what, -n))
        return steps

    def _takings(self, game: DinoGenics) -> list[ManualStep]:
        steps: list[ManualStep] = [
            Operating(
                f"take {pile.lower()}",
                f"take a card from the {pile}",
                self._node(op="take", what=pile.lower(), n=1),
            )
            for pile in ("Boneyard", "market")
        ]
        if game.parts.specialist_cards:
            steps.append(Operating("take specialist", "hire a Specialist", self._node(op="hire")))
        if game.parts.token_tiles:
            token = self._node(op="gain", what="training", n=1)
            steps.append(Operating("take token", "take a Training Token", token))
        promotion = self._node(op="gain", what="promotion", n=1)
        return [*steps, Operating("take promotion", "take a Promotion Token", promotion)]

    def _park(self) -> list[ManualStep]:
        window = Window().as_args()
        return [
            Asking("place dinosaur", "place a dinosaur", "You have no place for one.", NEWCOMER),
            Asking("move dinosaur", "move dinosaurs", "You have nothing to move.", WORKS, window),
            Operating("remove dinosaur", "remove a dinosaur", self._node(op="destroy")),
            Operating("check dinosaur", "make a rampage check", self._node(op="check")),
            Operating("place facility", "place a facility", self._node(op="build", what="deep", n=FREE)),
            Asking("move facility", "move a facility", "You have no empty facility that can move.", LIFT),
            Operating("remove facility", "remove a facility", self._node(op="demolish")),
            Operating("damage facility", "damage a facility", self._node(op="damage")),
            Operating("repair facility", "repair a facility", self._node(op="repair")),
            Asking("build fence", "build fences", "You have no fence to build.", WORKS, window),
            Asking("remove fence", "remove a fence", "You have no fence standing.", LOSE_FENCE, (1,)),
        ]


def manual_steps_of(state: Position) -> ManualSteps:
    steps = state.rules.manual_steps
    assert steps is not None
    return steps


class ByHand(Decision[Position]):
    """A decision that only a manual effect leads to."""

    def skip(self, state: Position) -> int | None:
        return state.rules.acts.done


class Newcomer(ByHand):
    """Chooses a dinosaur to place by hand. Rule G36."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{BY_HAND.title}: choose a dinosaur to place."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        park, first = state.parks[seat], manual_steps_of(state).spawn
        kinds = state.rules.parts.species if len(park.dinos) < MOST_DINOSAURS else []
        legal = [first + kind.number for kind in kinds if not kind.is_wild and park.habitats.places(kind)]
        return [*legal, state.rules.acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            grant(state, seat, state.rules.parts.species[action - manual_steps_of(state).spawn])


class Lift(ByHand):
    """Chooses an empty facility to move by hand. Rule G61."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{BY_HAND.title}: choose a facility to move."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        park, first = state.parks[seat], manual_steps_of(state).lift
        empty = [tile for tile in park.tiles if all(dino.space != tile.space for dino in park.dinos)]
        legal = [first + tile.space for tile in empty if park.habitats.sites(tile.kind)]
        return [*legal, state.rules.acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            state.push(SET_DOWN, seat, action - manual_steps_of(state).lift)


class SetDown(ByHand):
    """Puts a lifted facility down. It is not built anew, so it sets off nothing. Rule G61."""

    fields = ("space",)

    def tile(self, state: Position, seat: int, args: Args) -> Tile:
        (space,) = args
        return next(tile for tile in state.parks[seat].tiles if tile.space == space)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{BY_HAND.title}: move the {self.tile(state, seat, args).kind.title} to where?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        acts, sites = state.rules.acts, state.parks[seat].habitats.sites(self.tile(state, seat, args).kind)
        return [*[acts.site + space for space in members(sites)], acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            park, tile = state.parks[seat], self.tile(state, seat, args)
            space = action - state.rules.acts.site
            park.replace_tile(tile, None)
            park.habitats = park.habitats.with_tile(tile._replace(space=space))
            state.tell_tile("move", seat, tile, to=state.rules.island.names[space])


NEWCOMER: Final = Newcomer("newcomer")
LIFT: Final = Lift("lift")
SET_DOWN: Final = SetDown("set-down")
