"""What Upkeep would bring as things stand, and what a roll would cost."""

from fractions import Fraction
from itertools import product
from typing import Any

from paddock.games.dinogenics.board.catalogue import HOMES
from paddock.games.dinogenics.judge.features.outlook import FEEDING
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.island.habitats import TOO_SMALL, WRONG_KIND, Dino, Habitats
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.locations.hq import ocean_price, ocean_species
from paddock.games.dinogenics.rules.locations.training import training_price
from paddock.games.dinogenics.rules.model.goods import CREDIT, GOAT, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.games.dinogenics.text.terms import things
from paddock.kit.extras import counted, listed


def fault(habitats: Habitats, dino: Dino) -> str:
    """Why it is not settled."""
    found, kind = habitats.faults.get(dino.number), habitats.kind(dino.space)
    if found is None:
        return ""
    if found == WRONG_KIND:
        return "its home is damaged" if kind == "ruin" else f"it needs {HOMES[dino.species.home]}"
    herd = habitats.herd(dino.space)
    if found == TOO_SMALL:
        size = sum(d.species.size for d in herd if kind != "open" or d.species.home == "open")
        return f"its home has room for {habitats.room(dino.space)} and needs {size}"
    others = {d.species.title for d in herd if d.species is not dino.species and not d.species.mixes}
    return f"it won't live with the {listed(sorted(others))}"


def _larder(state: Position, seat: int) -> tuple[int, int]:
    """The goats that are needed, and those that there are."""
    food = state.parks[seat].goods[GOAT] + max(modifier(state, seat, "ration"), 0)
    return sum(dino.species.goats for dino in hungry(state, seat)), food


def short_of_food(state: Position, seat: int) -> list[Dino]:
    """The carnivores that have gone hungry, or of which one or more will."""
    park, (needed, food) = state.parks[seat], _larder(state, seat)
    if state.upkeep > FEEDING or state.is_over:
        return [dino for dino in park.dinos if park.is_unfed(dino)]
    return hungry(state, seat) if needed > food else []


def troubles(state: Position, seat: int) -> list[str]:
    """Who will rampage at this season's Upkeep, and why."""
    if state.upkeep > FEEDING or state.is_over:
        return []
    habitats, found = state.parks[seat].habitats, []
    if waiting := short_of_food(state, seat):
        needed, food = _larder(state, seat)
        titles = dict.fromkeys(dino.species.title for dino in waiting)
        is_sure = all(dino.species.goats > food for dino in waiting)
        who = f"The {listed(titles)}" if is_sure else f"A {listed(titles, 'or')}"
        will = "may" if "hunt" in state.parks[seat].holdings.triggers else "will"
        found.append(f"{who} {will} go hungry and rampage: you have {food} of {things(needed, 'goat')}.")
    for dino in habitats.dinos:
        if why := fault(habitats, dino):
            found.append(f"The {dino.species.title} will rampage: {why}.")
    return list(dict.fromkeys(found))


def _price(credits: int, vp: int) -> str:
    if not vp:
        return things(credits, "credit")
    return f"{things(credits, 'credit')} and {vp} VP" if credits else f"{vp} VP"


def _forfeits(state: Position, seat: int, credits: int, vp: int) -> bool:
    return not (purse.can_pay(state, seat, CREDIT, credits) and purse.can_pay(state, seat, VP, vp))


def training_odds(state: Position, seat: int) -> dict[str, Any]:
    sides = state.rules.dice[dice.UPKEEP_DIE][1]
    rows, lost, words = [], 0, []
    for face in sorted(set(sides)):
        credits, vp = training_price(state, seat, face)
        forfeits = _forfeits(state, seat, credits, vp)
        lost += forfeits * sides.count(face)
        rows.append({"face": dice.FACES[face], "credits": credits, "vp": vp, "forfeits": forfeits})
        words.append(f"A {dice.FACES[face]} costs {_price(credits, vp)}.")
    note = f"Pay what the die asks, and take a Training Token. {' '.join(words)}"
    return _odds(note, Fraction(lost, len(sides))) | {"faces": rows}


def ocean_odds(state: Position, seat: int) -> dict[str, Any]:
    sides, n = state.rules.dice[dice.UPKEEP_DIE][1], state.rules.values.hq.ocean_dice
    rolls = list(product(set(sides), repeat=n))
    prices = [ocean_price(state, seat, roll) for roll in rolls]
    lost = Fraction(0)
    for roll, (credits, vp) in zip(rolls, prices, strict=True):
        chance = Fraction(_forfeits(state, seat, credits, vp))
        for face in roll:
            chance *= Fraction(sides.count(face), len(sides))
        lost += chance
    catch = ocean_species(state)
    eats = counted(catch.goats, "goat") if catch.goats else "no goats"
    note = (
        f"Wins a {catch.title}, which needs room in water, scores {catch.vp} VP a season and eats {eats}. "
        f"You roll {counted(n, 'die', 'dice')}, and pay {_by_drops(dict(zip(rolls, prices, strict=True)))}."
    )
    return _odds(note, lost)


def _odds(note: str, lost: Fraction) -> dict[str, Any]:
    """A roll's chances in a few words, and its note with them. `lost` is the chance of too high a price."""
    if lost == 0:
        outlook = "You can afford every result."
    elif lost == 1:
        outlook = "You can afford no result."
    else:
        outlook = f"You can afford {float(1 - lost):.0%} of rolls."
    forfeit = " If you can't pay, the action is lost." if lost else ""
    return {"outlook": outlook, "note": f"{note} {outlook}{forfeit}", "is_hopeless": lost == 1}


def _by_drops(prices: dict[tuple[int, ...], tuple[int, int]]) -> str:
    """The range of the rolls' prices for each number of water drops."""
    ranges = []
    for drops in sorted({roll.count(dice.DROP) for roll in prices}):
        alike = sorted(price for roll, price in prices.items() if roll.count(dice.DROP) == drops)
        (least, _), (most, vp) = alike[0], alike[-1]
        span = f"{least} to " if least < most else ""
        ranges.append(f"{span}{_price(most, vp)} with {counted(drops, 'drop') if drops else 'no drop'}")
    return "; ".join(ranges)
