"""What a box may hold."""

from typing import Annotated, Literal

from pydantic import Field

from paddock.kit import Id, Label, Part


class Beach(Part):
    pools: Annotated[int, Field(ge=2, le=6)]
    rounds: Annotated[int, Field(ge=1, le=12)]
    odd_cost: Annotated[int, Field(ge=0, le=20)]
    wish_bonus: Annotated[int, Field(ge=0, le=20)]


class Shell(Part):
    title: Label
    art: Literal["cockle", "mussel", "snail", "star", "urchin"]
    faces: Annotated[int, Field(ge=1, le=10)]
    pair: Annotated[int, Field(ge=-20, le=50)]


class PoolsBox(Part):
    beach: Beach
    # Each of four players needs a wish card, and there is one a shell.
    shells: Annotated[dict[Id, Shell], Field(min_length=4, max_length=8)]
