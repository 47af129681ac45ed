"""Rampage checks and their damage."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.effects.interpreter import fire
from paddock.games.dinogenics.rules.island.building import break_fence, can_be_damaged, set_damage
from paddock.games.dinogenics.rules.island.geometry import plus
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.goods import CREDIT, SCANDAL, VISITOR, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.prompts import WRECKING
from paddock.kit import Args, Decision, Step


class Rampages(Step[Position]):
    """Marks a park's unfed and unsettled dinosaurs, and has the first that waits check. Rules G72, G73."""

    fields = ("*waiting",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        waiting, park = list(args), state.parks[seat]
        faults = park.habitats.faults
        for dino in park.dinos:
            if (dino.number in faults or park.is_unfed(dino)) and not park.is_marked(dino):
                park.marked = plus(park.marked, dino.number)
                waiting.append(dino.number)
        if waiting:
            state.then(CHECK.frame(seat, waiting[0]), RAMPAGES.frame(seat, *waiting[1:]))


class Check(Step[Position]):
    """Makes one dinosaur's rampage check, on land or in water. Rules G75, G82."""

    fields = ("dinosaur",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (dinosaur,) = args
        park = state.parks[seat]
        dino = park.dino(dinosaur)
        if dino is None:
            return
        fault = "unfed" if park.is_unfed(dino) else park.habitats.faults.get(dino.number, "")
        state.tell_dino("check", seat, dino, fault=fault)
        if park.habitats.kind(dino.space) == "water":
            state.push(SPLASH, seat)
            dice.roll(state, seat, dice.UPKEEP_DIE)
        else:
            state.then(*[RAMPAGE_ROLL.frame(seat, dinosaur)] * dino.species.dice)


class RampageRoll(Step[Position]):
    """Rolls one Rampage Die. Effects that a roll sets off follow its result. Rule G75."""

    fields = ("dinosaur",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (dinosaur,) = args
        for player in reversed(state.order):
            fire(state, player, "rolled")
        state.push(FACE, seat, dinosaur)
        dice.roll(state, seat, dice.RAMPAGE_DIE)


class Face(Step[Position]):
    """Resolves the face rolled, unless it is calm or a guard stops it. Rule G75."""

    fields = ("dinosaur",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (dinosaur,) = args
        park, face = state.parks[seat], state.dice[0]
        if face == dice.CALM:
            return
        if park.guarded < modifier(state, seat, "guard"):
            park.guarded += 1
            state.tell("guard", seat, {})
        else:
            state.then(WRECK.frame(seat, dinosaur), ATTACK.frame(seat, dinosaur, face))


class Wreck(Decision[Position]):
    """Chooses the fence or facility that takes one damage. Rules G77, G78, G79, G80."""

    fields = ("dinosaur",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (dinosaur,) = args
        dino = state.parks[seat].dino(dinosaur)
        verbs = frozenset([state.rules.acts.verbs[action] for action in self.legal(state, seat, args)])
        return WRECKING[verbs].format(species=dino.species.title if dino else "dinosaur")

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (dinosaur,) = args
        park, acts = state.parks[seat], state.rules.acts
        dino, habitats, damage = park.dino(dinosaur), park.habitats, acts.on_tile["damage"]
        if dino is None:
            return []
        if habitats.is_loose(dino):
            tiles = [damage + tile.space for tile in habitats.exposed_tiles() if can_be_damaged(tile)]
            if tiles and state.keeps(former.FACILITIES_FIRST):
                return tiles
            return tiles + [acts.break_ + edge for edge in habitats.exposed_fences()]
        if dino.space in habitats.enclosures:
            return [damage + dino.space]
        return [acts.break_ + edge for edge in habitats.weakest_fences(dino.space)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        acts = state.rules.acts
        if acts.verbs[action] == "break":
            break_fence(state, seat, action - acts.break_)
        else:
            set_damage(state, seat, action - acts.on_tile["damage"], True)


class Attack(Step[Position]):
    """Kills a visitor on a lethal dinosaur's slash, or a loose one's maul. Rules G75, G76."""

    fields = ("dinosaur", "face")

    def run(self, state: Position, seat: int, args: Args) -> None:
        dinosaur, face = args
        park = state.parks[seat]
        dino = park.dino(dinosaur)
        if dino is None:
            return
        is_deadly = dino.species.lethal if face == dice.SLASH else park.habitats.is_loose(dino)
        if is_deadly:
            kill(state, seat)


class Splash(Step[Position]):
    """Resolves a check in water. Rule G82."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        face = state.dice[0]
        if face == dice.DROP:
            kill(state, seat)
        else:
            lost = purse.lose(state, seat, CREDIT, face, "rampage")
            purse.lose(state, seat, VP, face - lost, "rampage")


def kill(state: Position, seat: int) -> None:
    """Turn a visitor, if there is one, into a Scandal. Rule G81."""
    goods = state.parks[seat].goods
    if goods[VISITOR]:
        goods[VISITOR] -= 1
        goods[SCANDAL] += 1
        state.tell("kill", seat, {})
        fire(state, seat, "scandal")


CHECK: Final = Check("rampage-check")
RAMPAGE_ROLL: Final = RampageRoll("rampage-roll")
FACE: Final = Face("face")
WRECK: Final = Wreck("wreck", skippable=True)
ATTACK: Final = Attack("attack")
SPLASH: Final = Splash("splash")
RAMPAGES: Final = Rampages("rampages")
STEPS: Final = (CHECK, RAMPAGE_ROLL, FACE, WRECK, ATTACK, SPLASH, RAMPAGES)
