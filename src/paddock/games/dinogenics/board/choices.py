"""Choices that are laid out as cards of their own, since nothing on the table stands for them."""

from dataclasses import dataclass
from typing import Final

from paddock.games.dinogenics.board.prices import Prices
from paddock.games.dinogenics.board.scene import Scene
from paddock.games.dinogenics.board.works import housing_note
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.effects.op_dinosaurs import with_reputation
from paddock.games.dinogenics.rules.effects.quotes import Quote
from paddock.games.dinogenics.rules.island.creating import Recipe, need_of
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import GOAT
from paddock.games.dinogenics.rules.season.scoring import end_points
from paddock.games.dinogenics.text.prompts import LABELS
from paddock.games.dinogenics.text.terms import sentence, things
from paddock.kit.extras import counted, listed

VERBS: Final = (
    *("keep", "take", "news", "option", "number", "rival"),
    *("create", "splice", "spawn", "specialist"),
)


@dataclass(frozen=True)
class Choice:
    """A choice as a card, which shows the component of `key`, or a `seat`, or only its label."""

    action: str
    label: str
    key: str = ""
    caption: str = ""
    trouble: str = ""
    seat: int = -1
    copies: int = 0


def is_laid_out(scene: Scene, action: str) -> bool:
    verb = action.partition(" ")[0]
    return verb in VERBS or (verb == scene.step.name == "build" and scene.node.what == "deep")


def choice(scene: Scene, action: str) -> Choice:
    state, seat, game = scene.state, scene.shown, scene.game
    verb, name, *_ = action.split()
    by_key = game.parts.by_key
    match verb:
        case "keep" | "take" if name in game.parts.species_named:
            species = game.parts.species_named[name]
            label, caption = LABELS[verb].format(species.title), progress(scene, species)
            return Choice(action, label, species.key, caption, copies=_drawn(scene, name))
        case "keep":
            card = by_key[f"manipulations.{name}"]
            return Choice(action, f"Keep {card.title}", card.key, copies=_drawn(scene, name))
        case "news":
            card = by_key[f"news.{scene.view['news']['next'][int(name) - 1]}"]
            return Choice(action, f"Make {card.title} the next season's news", card.key)
        case "option":
            way = Quote(state, seat).operation(scene.node.written).options[int(name) - 1]
            return Choice(action, sentence(game.wording.way(way))[:-1])
        case "number":
            hit = [scene.names[who] for who in state.order if with_reputation(state, who, int(name))]
            return Choice(action, f"Reputation {name}", caption=f"Hits {listed(hit) or 'nobody'}")
        case "rival":
            return Choice(action, scene.names[int(name)], seat=int(name))
        case "specialist":
            person = next(card for card in scene.park.specialists if card.id == name)
            points = end_points(state, seat, person)
            caption = f"{points} VP" if points else "By hand"
            return Choice(action, f"Score the {person.title}", person.key, caption)
        case "spawn":
            species = game.parts.species_named[name]
            housing, is_housed = housing_note(scene, species)
            notes = (housing, "") if is_housed else ("", housing)
            return Choice(action, f"Place a new {species.title}", species.key, *notes)
        case "build":
            tile = next(t for t in game.parts.facilities if t.id == name)
            cost = things(Prices(scene).of_tile(tile), "credit")
            return Choice(action, f"Build the {tile.title} for {cost}", tile.key, cost)
    return _creation(scene, action, game.parts.species_named[name])


def _drawn(scene: Scene, card: str) -> int:
    return sum(cards.count(card) for cards in scene.view["seats"][scene.shown]["drawn"].values())


def progress(scene: Scene, species: Species) -> str:
    """What one more card of this species would make of the hand."""
    held = scene.state.hand(scene.shown).count(species.number)
    need = need_of(scene.state, scene.shown, species)
    why = ", as you have one in your park" if need != species.need else ""
    if species.is_wild:
        return "A wild"
    return f"A spare: you have the {need} needed" if held >= need else f"Makes {held + 1} of {need}{why}"


def _creation(scene: Scene, action: str, species: Species) -> Choice:
    state, seat, game = scene.state, scene.shown, scene.game
    if action.startswith("splice"):
        paid = [counted(need_of(state, seat, species) + scene.field("extra"), "card")]
    else:
        recipe = Recipe(*game.acts.recipes[state.parse(seat, action)])
        own = need_of(state, seat, species, scene.field("fewer")) - recipe.wilds()
        amounts = (
            (own, "different card" if species.is_hybrid else "card"),
            (recipe.wild_cards, "wild card"),
            (recipe.pairs * modifier(state, seat, "pairs"), "other card"),
        )
        paid = [counted(n, noun) for n, noun in amounts if n]
        paid += [things(recipe.refined, "refined")] if recipe.refined else []
    housing, is_housed = housing_note(scene, species)
    eaten = species.goats + sum(dino.species.goats for dino in scene.park.dinos)
    short = eaten - scene.park.goods[GOAT] - modifier(state, seat, "ration") if species.goats else 0
    troubles = [] if is_housed else [housing]
    if short > 0:
        troubles.append(f"You are {things(short, 'goat')} short")
    caption = f"{listed(paid)}. {housing}" if is_housed else listed(paid)
    return Choice(action, f"Create the {species.title}", species.key, caption, ". ".join(troubles))
