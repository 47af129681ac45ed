"""Rock Pools: a whole game for Paddock, in a package of its own."""

from pathlib import Path

from paddock.kit import Title
from rockpools.board import PoolsBoard
from rockpools.judge import PoolsJudge
from rockpools.measures import PoolsMeasures
from rockpools.rules import RockPools
from rockpools.schema import PoolsBox

TITLE = Title(
    name="rockpools",
    label="Rock Pools",
    blurb="Scoop shells from the pools as the waves fill them. Pairs score, and your secret wish pays more.",
    credit="Invented for Paddock, as an example.",
    rules=1,
    folder=Path(__file__).parent,
    schema=PoolsBox,
    players=lambda box: (2, 3, 4),
    game=RockPools,
    board=PoolsBoard,
    judge=lambda game: PoolsJudge(),
    measures=PoolsMeasures,
)
