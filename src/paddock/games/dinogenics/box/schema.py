"""What a DinoGenics box may hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from paddock.games.dinogenics.box.automa import Automa, Ruling
from paddock.games.dinogenics.box.references import check_references
from paddock.games.dinogenics.box.vocabulary import Amount, Clause, Count, Operation, Positive, Small
from paddock.kit import Id, Label, Part
from paddock.kit.extras import Points, StartingPoints, written

Set = Literal["core", "controlled-chaos", "new-arrivals"]
Copies = Annotated[int, Field(ge=0, le=40)]
Few = Annotated[int, Field(ge=0, le=9)]
ByPlayers = dict[Annotated[str, written("[2-5]", "named by a number of players from 2 to 5")], Few]
Space = Annotated[str, written("[a-h][1-8]", "a space's column and row, such as c1")]
NewsId = Annotated[str, written("[A-Za-z0-9][A-Za-z0-9-]{0,19}", "up to 20 letters, digits and dashes")]
Text = Annotated[str, Field(max_length=200)]
Season = Annotated[str, written("[1-9][0-9]?", "named by the number of a season")]


class Component(Part):
    title: Label
    set: Set = "core"
    copies: Copies = 1
    effect: Annotated[list[Clause], Field(max_length=12)] = Field(default_factory=list)
    dino: Ruling | None = None


class Species(Component):
    deck: Literal["dna", "edna", "elite", "none"]
    # A wild card stands for one card of a species, and a hybrid is made from cards of different species.
    role: Literal["species", "wild", "hybrid"] = "species"
    need: Annotated[int, Field(ge=1, le=6)] = 1
    vp: Small = 0
    rep: Amount = 0
    size: Few = 1
    home: Literal["pen", "dome", "open", "water"] = "pen"
    diet: Literal["herb", "carn", "omni"] = "herb"
    goats: Few = 0
    sell: Small = 0


class Facility(Component):
    sector: Literal["park", "commercial", "either"]
    cost: Small
    vp: Small = 0
    # Where its tiles start: the bag, the first stack, or the HQ's deck or pile of Large Facilities.
    supply: Literal["bag", "stack", "large", "large-pile"] = "bag"


class Specialist(Component):
    cost: Few


class Token(Component):
    timing: Literal["either", "before"]


class Location(Part):
    title: Label
    spaces: ByPlayers
    fee: Small = 0
    do: Annotated[list[Operation], Field(min_length=1, max_length=8)]
    dino: Ruling | None = None

    def with_fee(self) -> list[Operation]:
        """All that a visit does."""
        return [Operation(op="pay", what="credit", n=self.fee), *self.do] if self.fee else self.do


class Island(Part):
    rows: Annotated[
        list[Annotated[str, written("[PCV.]{1,8}", "up to 8 of P (park), C (commercial), V and .")]],
        Field(min_length=1, max_length=8),
    ]
    shore: list[Space]
    beds: Small


class SetUp(Part):
    credits: Annotated[list[Small], Field(min_length=5, max_length=5)]
    dna: Few
    manip: Few
    workers: ByPlayers
    market: Few
    stacks: Annotated[int, Field(ge=2, le=6)]
    promotions: ByPlayers
    training: ByPlayers
    starting_points: StartingPoints = Field(default_factory=dict)


class Seasons(Part):
    last: Annotated[int, Field(ge=1, le=12)]
    extra_worker: Positive
    first_visitors: Positive
    income: Small
    rest: Small


class Visitors(Part):
    few: list[Small]
    many: list[Small]
    bonus: Small


class Crowds(Part):
    many_from: Annotated[int, Field(ge=2, le=6)]
    bonus_first: Small
    bonus_others: Small
    seasons: dict[Season, Visitors]


class Market(Part):
    markup: Small
    discounts: Annotated[list[Small], Field(min_length=1, max_length=8)]
    # One more slot, after those. It stands apart so that it can have an origin of its own.
    last_discount: Small | None = None

    @property
    def slots(self) -> list[int]:
        """Each slot's discount."""
        return self.discounts if self.last_discount is None else [*self.discounts, self.last_discount]


class City(Part):
    fence_lots: Annotated[int, Field(ge=1, le=9)]
    fences_a_lot: Positive
    lot_price: Small
    repair: Small


class Limits(Part):
    hand: Annotated[int, Field(ge=1, le=30)]
    refined: Few
    training: Few
    # After a reshuffle, a DNA deck of more than `reshuffle_above` deals `reshuffle_deal` to the Boneyard.
    reshuffle_above: Small
    reshuffle_deal: Few


class Headquarters(Part):
    large_slots: Annotated[int, Field(ge=1, le=8)]
    specialist_slots: Annotated[int, Field(ge=1, le=4)]
    contractor_cards: Few
    contractor_credits: Small
    ocean_dice: Annotated[int, Field(ge=1, le=4)]
    ocean_species: Id
    drop_vp: Small
    training_surcharge: Small


class Dice(Part):
    rampage: Annotated[list[Literal["calm", "slash", "maul"]], Field(min_length=1, max_length=20)]
    upkeep: Annotated[
        list[Annotated[str, written("drop|[0-9]", 'a digit or the word drop, in quotes: "2"')]],
        Field(min_length=1, max_length=20),
    ]


class Scoring(Part):
    visitor_vp: Small
    visitors_per: Positive
    species: Points
    credits_per: Positive
    cards_per: Positive
    scandal: Points


class Mode(Part):
    """A way to play: the components of its `sets`, the bag tiles of its `tile_sets`, and `extra_species`."""

    title: Label
    blurb: Text = ""
    sets: list[Set]
    tile_sets: list[Set] = Field(default_factory=list)
    extra_species: Annotated[list[Id], Field(max_length=5)] = Field(default_factory=list)
    without: list[Id] = Field(default_factory=list)
    locations: Annotated[list[Id], Field(min_length=1)]
    boneyard: Few


class Goal(Part):
    n: Count
    test: Literal["at-least", "none"] = "at-least"
    least: Positive = 1


class Verdicts(Part):
    top: Text
    pass_: Text = Field(alias="pass")
    failure: Text


class Scenario(Part):
    title: Label
    difficulty: Label
    blurb: Text = ""
    mode: Id
    last_season: Annotated[int, Field(ge=1, le=12)]
    workers: Annotated[int, Field(ge=1, le=9)]
    credits: Small = 0
    goats: Small = 0
    scandals: Small = 0
    dna: Few = 0
    manip: Few = 0
    cards: Annotated[list[Id], Field(max_length=20)] = Field(default_factory=list)
    news: Annotated[list[NewsId], Field(max_length=40)] = Field(default_factory=list)
    shuffled: bool = True
    tokens: Annotated[list[Id], Field(max_length=12)] = Field(default_factory=list)
    free_tokens: Few = 0
    objective: Annotated[list[Goal], Field(max_length=8)] = Field(default_factory=list)
    pass_score: Points
    top_score: Points
    verdicts: Verdicts


class DinoGenicsBox(Part):
    modes: Annotated[dict[Id, Mode], Field(min_length=1, max_length=8)]
    setup: SetUp
    seasons: Seasons
    visitors: Crowds
    market: Market
    city: City
    limits: Limits
    hq: Headquarters
    dice: Dice
    scoring: Scoring
    island: Island
    locations: Annotated[dict[Id, Location], Field(max_length=24)]
    species: Annotated[dict[Id, Species], Field(min_length=1, max_length=60)]
    facilities: Annotated[dict[Id, Facility], Field(max_length=120)] = Field(default_factory=dict)
    specialists: Annotated[dict[Id, Specialist], Field(max_length=60)] = Field(default_factory=dict)
    manipulations: Annotated[dict[Id, Component], Field(max_length=120)] = Field(default_factory=dict)
    news: Annotated[dict[NewsId, Component], Field(max_length=120)] = Field(default_factory=dict)
    tokens: Annotated[dict[Id, Token], Field(max_length=24)] = Field(default_factory=dict)
    scenarios: Annotated[dict[NewsId, Scenario], Field(max_length=40)] = Field(default_factory=dict)
    dino: Automa | None = None

    @model_validator(mode="after")
    def _playable(self) -> Self:
        check_references(self)
        return self

    def player_counts(self) -> list[int]:
        return sorted(map(int, self.setup.workers))

    def operations(self) -> set[str]:
        """The word of every operation that the box uses, for players or for DiNO."""
        components = [part for table in self.components().values() for part in table.values()]
        places = list(self.locations.values())
        rulings = [*(part.dino for part in components), *(place.dino for place in places)]
        effects = [
            *(clause.do for part in components for clause in part.effect),
            *(place.do for place in places),
            *(ruling.do for ruling in rulings if ruling and ruling.do),
        ]
        return {op.op for do in effects for outer in do for op in outer.within()}

    def components(self) -> dict[str, dict[str, Component]]:
        tables = ("species", "facilities", "specialists", "manipulations", "news", "tokens")
        return {table: getattr(self, table) for table in tables}
