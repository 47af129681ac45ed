"""What each card, tile and icon looks like and says about itself, written from the box."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from paddock.engine.board import Tip
from paddock.engine.words import counted
from paddock.games.dinogenics.rules.components import Component, Facility, Place, Source, Species
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.terms import Terms, things

SETS: Final = {"core": "Core", "controlled-chaos": "Controlled Chaos", "new-arrivals": "New Arrivals"}
HOMES: Final = {"pen": "a pen", "dome": "a dome", "open": "an open area", "water": "water"}
SECTORS: Final = {"park": "park", "commercial": "commercial sector", "either": "park or commercial sector"}
# Each table's sprite, and the drawing for a component that an owner has added.
_SPRITES: Final = {
    "species": ("species", "dinosaur"),
    "facilities": ("facilities", "facility"),
    "specialists": ("people", "person"),
    "tokens": ("people", "person"),
    "locations": ("icons", "location"),
    "manipulations": ("icons", "manip"),
    "news": ("icons", "news"),
}


@dataclass(frozen=True)
class Face:
    """`text` is its effect, and `facts` its numbers in words."""

    source: Source
    art: str
    text: str
    facts: str

    @property
    def breakable(self) -> str:
        """The title, with a soft hyphen in each word that is too long for a small card."""
        return re.sub(
            r"(?<=\w{4})(?=[st]aur|tops|dactyl|gnathus|coatlus|ologist|morphic|osteus|mimus)",
            "\N{SOFT HYPHEN}",
            self.source.title,
        )


@cache
def _drawings(sprite: str) -> set[str]:
    svg = (Path(__file__).parent / "static" / f"{sprite}.svg").read_text(encoding="utf-8")
    return set(re.findall(r'<symbol id="([^"]+)"', svg))


def faces(game: DinoGenics) -> dict[str, Face]:
    found = {}
    for key, source in game.parts.by_key.items():
        sprite, plain = _SPRITES[source.table]
        is_drawn = source.table not in ("manipulations", "news") and source.id in _drawings(sprite)
        art = f"{sprite}.svg#{source.id if is_drawn else plain}"
        found[key] = Face(source, art, game.wording.text(source.table, source.id), _facts(game, source))
    return found


def place_name(game: DinoGenics, place: Place) -> str:
    return Terms(game.values).place(place.id) if place.host is None else place.title


def _facts(game: DinoGenics, source: Source) -> str:
    if isinstance(source, Species) and not source.is_wild:
        cards = "" if source.is_hybrid else f"Takes {counted(source.need, 'card')}. "
        rep = f", reputation {source.rep}" if isinstance(source.rep, int) else ""
        eats = f" Eats {things(source.goats, 'goat')}." if source.goats else ""
        return f"{cards}{source.vp} VP a season{rep}. Size {source.size}, in {HOMES[source.home]}.{eats}"
    if isinstance(source, Facility):
        where = f"{'a shore space of ' if source.is_large else ''}the {SECTORS[source.sector]}"
        return f"Costs {source.cost}, for {where}. {source.vp} VP at the end."
    if source.table == "tokens" and game.values.tokens[source.id].timing == "before":
        return "Use it before your action."
    return ""


def tips(game: DinoGenics, known: dict[str, Face]) -> dict[str, Tip]:
    found = {}
    for key, face in known.items():
        source = face.source
        mark = f"({SETS[source.set]})" if isinstance(source, Component) else ""
        text = " ".join(filter(None, (face.facts, face.text, mark)))
        found[key] = Tip(source.title, text, game.box.origin(source.table, source.id))
    return found | _icons(game)


def _icons(game: DinoGenics) -> dict[str, Tip]:
    values, origin = game.values, game.box.origin
    scoring, city = values.scoring, values.city
    visitors = (
        f"Each needs a bed and pays {things(values.seasons.income, 'credit')} as a season opens. "
        f"At Upkeep every {scoring.visitors_per} score {scoring.visitor_vp} VP, and then all leave."
    )
    lot = f"{things(city.fences_a_lot, 'fence')} for {things(city.lot_price, 'credit')}"
    hand = f"You may hold {values.limits.hand}. At the end every {scoring.cards_per} score 1 VP."
    return {
        "vp": Tip("Victory points", "Dinosaurs and visitors score at every Upkeep."),
        "credit": Tip("Credits", f"At the end every {scoring.credits_per} score 1 VP.", origin("scoring")),
        "goat": Tip("Goats", "Carnivores eat them at Upkeep, and rampage if there are too few."),
        "fence": Tip("Fences in reserve", f"The City Center sells {lot}.", origin("city")),
        "visitor": Tip("Visitors and beds", visitors, origin("scoring")),
        "reputation": Tip(
            "Reputation",
            "From settled dinosaurs and Promotion Tokens. "
            + ("It is how many visitors come." if game.scenario else "It sets turn order, and so visitors."),
        ),
        "scandal": Tip("Scandals", f"Each costs {-scoring.scandal} VP at the end.", origin("scoring")),
        "refined": Tip("Refined DNA", "A wild, for up to half of a dinosaur's cards.", origin("limits")),
        "market-token": Tip("Market Tokens", "Spend one for one more action at the City Center."),
        "promotion": Tip("Promotion Tokens", "Each gives 1 reputation, until a rival takes it."),
        "worker": Tip("Workers", "Each turn sends one. They come home after Upkeep."),
        "dna": Tip("DNA cards", hand, origin("limits", "hand")),
        "manip": Tip("Manipulation cards", "They are played only by a location's action."),
        "rest": Tip(
            "Rest", f"Use up a worker for {things(values.seasons.rest, 'credit')}.", origin("seasons", "rest")
        ),
        "centre": Tip(
            "Visitor Center",
            f"It has {counted(values.island.beds, 'bed')}, and can't be damaged.",
            origin("island", "beds"),
        ),
        "dino": Tip("DiNO", "An action card decides each move. It pays no credits, and its DNA lies open."),
        "train": Tip("Roll for Training", "Pay what the die asks, and take a token.", origin("dice")),
        "ocean": Tip("Open Ocean Roll", "Pay what the dice ask, and gain a sea creature.", origin("dice")),
    }
