"""What a box says of DiNO: its action deck, its habits, and its exceptions for single components."""

from typing import Annotated, Final, Literal

from pydantic import Field

from paddock.games.dinogenics.box.vocabulary import Operation, Positive, Small
from paddock.kit import Id, Label, Part
from paddock.kit.extras import written

# On an action card: wherever the active news sends DiNO. In that news card's ruling: its own spaces.
SPECIAL: Final = "special"
HERE: Final = "here"

Few = Annotated[int, Field(ge=0, le=9)]
Some = Annotated[int, Field(ge=1, le=9)]
Numeral = Annotated[str, written("[1-9][0-9]?", "named by a number from 1 to 99")]
Spaces = Annotated[list[str], Field(max_length=64)]

Condition = Literal[
    "", "short", "match", "preferred", "few-refined", "few-goats", "odd-visitors", "manip", "buildable"
]
Policy = Literal[
    "",
    "accepts",
    "refuses",
    "breeds",
    "hotel-beds",
    "fishes",
    "builds",
    "preferred",
    "renews",
    "spare-fences",
    "spare-goats",
    "spares",
    "swaps",
    "until-leading",
    "option",
    "shelters",
    "spare-first",
    "wanted-deck",
    "completing",
    "keeps-all",
    "match",
]
Bonus = Literal["none", "vp", "credit", "goat", "fence", "refined", "dna", "edna", "pardon", "hybrid"]
Scored = Literal["scandals", "credits", "cards", "facilities", "effects", "species", "supplies", "dinosaurs"]


class Ruling(Part):
    """How DiNO treats one location, card or tile. `n` and `seasons` belong to `needs` or `policy`."""

    needs: Condition = ""
    policy: Policy = ""
    n: Some = 1
    seasons: Annotated[list[Positive], Field(max_length=12)] | None = None
    # Drawn before anything else happens.
    bonuses: Few = 0
    # Replaces a location's action, or what a component's first trigger does.
    do: Annotated[list[Operation], Field(max_length=8)] | None = None
    special: str = ""
    # A tile's worker space serves as this location's when that is full.
    stands_for: str = ""


class ActionCard(Part):
    locations: Annotated[list[Id], Field(min_length=1, max_length=8)]
    number: Some
    hints: Annotated[list[Id], Field(max_length=8)]
    bonuses: list[Bonus]


class Level(Part):
    title: Label
    scores: list[Scored]


class CityHabits(Part):
    fences: Small
    hotel: Id
    hotels: Few
    spares: Some


class HqHabits(Part):
    first: Annotated[list[Literal["ocean", "left", "middle", "contractor", "training"]], Field(max_length=9)]
    star_cost: Few
    star_vp: Small


class SpaceOrders(Part):
    pens: Annotated[Spaces, Field(min_length=1)]
    park: Spaces
    large_park: Spaces
    commercial: Spaces
    large_commercial: Spaces


class ExtraScoring(Part):
    supplies_per: Positive
    dinosaur: Small


class Automa(Part):
    usual_level: Some
    cards_dealt: Annotated[list[Literal["dna", "edna", "manip"]], Field(max_length=20)]
    stacks: Some
    enough: Some
    tries: Some
    hybrid_cards: Some
    uplink_vp: Small
    city: CityHabits
    hq: HqHabits
    spaces: SpaceOrders
    scoring: ExtraScoring
    levels: Annotated[dict[Numeral, Level], Field(min_length=1, max_length=9)]
    cards: Annotated[dict[Numeral, ActionCard], Field(min_length=1)]
