"""Rampage checks and their damage. Every step's first argument is the dinosaur's number."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.effects.interpreter import fire
from paddock.games.dinogenics.rules.island.building import break_fence, can_be_damaged, set_damage
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.goods import CREDIT, SCANDAL, VISITOR, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Decision, Step

_WRECKING: Final = {"break": "breaks a fence", "damage": "damages a facility"}


class Check(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        park = state.parks[seat]
        dino = park.dino(args[0])
        if dino is None:
            return
        fault = "unfed" if park.unfed >> dino.number & 1 else park.habitats.faults.get(dino.number, "")
        state.tell_dino("check", seat, dino, fault=fault)
        if park.habitats.kind(dino.space) == "water":
            state.push(SPLASH, seat)
            dice.roll(state, seat, dice.UPKEEP_DIE)
        else:
            state.stack += [(RAMPAGE_ROLL, seat, args)] * dino.species.dice


class RampageRoll(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        for player in reversed(state.order):
            fire(state, player, "rolled")
        state.push(FACE, seat, *args)
        dice.roll(state, seat, dice.RAMPAGE_DIE)


class Face(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        park, face = state.parks[seat], state.dice[0]
        if face == dice.CALM:
            return
        if park.guarded < modifier(state, seat, "guard"):
            park.guarded += 1
            state.tell("guard", seat, {})
        else:
            state.push(ATTACK, seat, args[0], face)
            state.push(WRECK, seat, args[0])


class Wreck(Decision[Position]):
    """One damage."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        dino = state.parks[seat].dino(args[0])
        verbs = {state.rules.acts.verbs[action] for action in self.legal(state, seat, args)}
        does = " or ".join([words for verb, words in _WRECKING.items() if verb in verbs])
        return f"Your {dino.species.title if dino else 'dinosaur'} {does}. Choose which."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        habitats, island, acts = state.parks[seat].habitats, state.rules.island, state.rules.acts
        dino, areas, damage = state.parks[seat].dino(args[0]), habitats.areas, acts.on_tile["damage"]
        if dino is None:
            return []
        if habitats.is_loose(dino):
            exposed = island.commercial | areas.open
            tiles = [damage + t.space for t in habitats.tiles if exposed >> t.space & 1 and can_be_damaged(t)]
            if tiles and state.keeps(former.FACILITIES_FIRST):
                return tiles
            in_reach = habitats.fences & (island.outer | areas.open_edges)
            return tiles + [acts.break_ + edge for edge in members(in_reach)]
        if dino.space in habitats.enclosures:
            return [damage + dino.space]
        border = areas.of[dino.space].border
        fences = border & island.outer or border & areas.open_edges or border
        return [acts.break_ + edge for edge in members(fences)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        acts = state.rules.acts
        if acts.verbs[action] == "break":
            break_fence(state, seat, action - acts.break_)
        else:
            set_damage(state, seat, action - acts.on_tile["damage"], True)


def kill(state: Position, seat: int) -> None:
    goods = state.parks[seat].goods
    if goods[VISITOR]:
        goods[VISITOR] -= 1
        goods[SCANDAL] += 1
        state.tell("kill", seat, {})
        fire(state, seat, "scandal")


class Attack(Step[Position]):
    """Its second argument is the face rolled."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        park = state.parks[seat]
        dino = park.dino(args[0])
        if dino and (dino.species.lethal if args[1] == dice.SLASH else park.habitats.is_loose(dino)):
            kill(state, seat)


class Splash(Step[Position]):
    """The result of a check in water."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        face = state.dice[0]
        if face == dice.DROP:
            kill(state, seat)
        else:
            purse.lose(state, seat, VP, face - purse.lose(state, seat, CREDIT, face, "rampage"), "rampage")


class Rampages(Step[Position]):
    """Upkeep's rampages in one park. Its arguments are the marked dinosaurs that have yet to check."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        park = state.parks[seat]
        for dino in park.dinos:
            bit = 1 << dino.number
            if not park.marked & bit and (park.unfed & bit or dino.number in park.habitats.faults):
                park.marked |= bit
                args += (dino.number,)
        if args:
            state.push(RAMPAGES, seat, *args[1:])
            state.push(CHECK, seat, args[0])


CHECK: Final = Check("rampage-check")
RAMPAGE_ROLL: Final = RampageRoll("rampage-roll")
FACE: Final = Face("face")
WRECK: Final = Wreck("wreck", skippable=True)
ATTACK: Final = Attack("attack")
SPLASH: Final = Splash("splash")
RAMPAGES: Final = Rampages("rampages")
STEPS: Final = (CHECK, RAMPAGE_ROLL, FACE, WRECK, ATTACK, SPLASH, RAMPAGES)
