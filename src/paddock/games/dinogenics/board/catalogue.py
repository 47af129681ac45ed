"""What each card, tile and icon looks like and says about itself, written from the box."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from paddock.games.dinogenics.board.prices import Prices
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.components import Component, Facility, Place, Source, Species
from paddock.games.dinogenics.text.terms import Terms, things
from paddock.kit import Tip
from paddock.kit.extras import counted

SETS: Final = {"core": "Core", "controlled-chaos": "Controlled Chaos", "new-arrivals": "New Arrivals"}
HOMES: Final = {"pen": "a pen", "dome": "a dome", "open": "an open area", "water": "water"}
SECTORS: Final = {"park": "park", "commercial": "commercial sector", "either": "park or commercial sector"}
# The values of a component that its face and its tip don't show, and so that its mark doesn't cover.
NOT_ON_THE_FACE: Final = ("copies", "dino")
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
    """What a component shows. `text` is its effect, and `facts` its numbers in words."""

    source: Source
    art: str
    text: str
    facts: str

    @property
    def breakable(self) -> str:
        """The title, with a soft hyphen in each word that is too long for a small card."""
        return re.sub(
            r"(?<=\w{4})(?=[st]aur|tops|dactyl|gnathus|coatlus|ologist|morphic|osteus|mimus|cephalo|nought|ticist)",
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
        return f"Costs {source.cost}, for {_site(source)}. {source.vp} VP at the end."
    if source.table == "news":
        return f"Card {source.id}."
    if source.table == "tokens" and game.values.tokens[source.id].timing == "before":
        return "Use it before your action, and plan that first."
    return ""


def _site(tile: Facility) -> str:
    return f"{'a shore space of ' if tile.is_large else ''}the {SECTORS[tile.sector]}"


def _tip_text(face: Face, text: str) -> str:
    """A tile's tip leaves out its cost, since the shop and the offer give today's."""
    source, facts = face.source, face.facts
    if isinstance(source, Facility):
        facts = f"For {_site(source)}. {source.vp} VP at the end."
    mark = f"({SETS[source.set]} set)" if isinstance(source, Component) else ""
    return " ".join(filter(None, (facts, text, mark)))


def _rest_text(credits: int) -> str:
    return f"Use up a worker for {things(credits, 'credit')}."


def tips(game: DinoGenics, known: dict[str, Face]) -> dict[str, Tip]:
    found = {}
    for key, face in known.items():
        source = face.source
        text = _tip_text(face, face.text)
        found[key] = Tip(
            source.title,
            text,
            game.box.origin(source.table, source.id, but=NOT_ON_THE_FACE),
            f"{source.table}.{source.id}",
        )
    return found | _icons(game)


def current_tips(game: DinoGenics, known: dict[str, Face], prices: Prices) -> dict[str, str]:
    """The texts of the tips whose amounts are not the printed ones as the game stands."""
    found = {key: _tip_text(known[key], text) for key, text in sorted(prices.texts.items())}
    rest = prices.credits_for(game.values.seasons.rest)
    return found if rest == game.values.seasons.rest else found | {"rest": _rest_text(rest)}


def _icons(game: DinoGenics) -> dict[str, Tip]:
    values, origin = game.values, game.box.origin
    scoring = values.scoring
    visitors = (
        f"Each needs a bed and pays {things(values.seasons.income, 'credit')} as a season opens. "
        f"At Upkeep every {scoring.visitors_per} score {scoring.visitor_vp} VP, and then all leave."
    )
    kept = "" if game.players == 1 else ", until a rival takes it"
    hand = f"You may hold {values.limits.hand}. At the end every {scoring.cards_per} score 1 VP."
    return {
        "vp": Tip("Victory points", "Dinosaurs and visitors score at every Upkeep."),
        "credit": Tip(
            "Credits",
            f"At the end every {scoring.credits_per} score 1 VP.",
            origin("scoring", "credits_per"),
            "scoring",
        ),
        "goat": Tip("Goats", "Carnivores eat them at Upkeep, and rampage if there are too few."),
        "fence": Tip("Fences in reserve", "The City Center sells them.", entry="city"),
        "visitor": Tip(
            "Visitors and beds", visitors, origin("scoring", ("visitors_per", "visitor_vp")), "scoring"
        ),
        "reputation": Tip(
            "Reputation",
            "From settled dinosaurs and Promotion Tokens. "
            + ("It is how many visitors come." if game.scenario else "It sets turn order, and so visitors."),
        ),
        "scandal": Tip(
            "Scandals",
            f"Each costs {-scoring.scandal} VP at the end.",
            origin("scoring", "scandal"),
            "scoring",
        ),
        "refined": Tip(
            "Refined DNA",
            "A wild, for up to half of a dinosaur's cards.",
            origin("limits", "refined"),
            "limits",
        ),
        "market-token": Tip("Market Tokens", "Spend one for one more action at the City Center."),
        "promotion": Tip("Promotion Tokens", f"Each gives 1 reputation{kept}."),
        "worker": Tip("Workers", "Each turn sends one. They come home after Upkeep."),
        "dna": Tip("DNA cards", hand, origin("limits", "hand"), "limits"),
        "manip": Tip("Manipulation cards", "They are played only by a location's action."),
        "rest": Tip("Rest", _rest_text(values.seasons.rest), origin("seasons", "rest"), "seasons"),
        "centre": Tip(
            "Visitor Center",
            f"It has {counted(values.island.beds, 'bed')}, and can't be damaged.",
            origin("island", "beds"),
            "island",
        ),
        "dino": Tip("DiNO", "An action card decides each move. It pays no credits, and its DNA lies open."),
        "train": Tip(
            "Roll for Training", "Pay what the die asks, and take a token.", origin("dice", "upkeep"), "dice"
        ),
        "ocean": Tip(
            "Open Ocean Roll",
            "Pay what the dice ask, and gain a sea creature.",
            origin("dice", "upkeep"),
            "dice",
        ),
    }
