"""All that DiNO's choices read of the table beyond its own park.

In a game on screen the position has every answer. Beside a real board, a subclass asks the players, and
writes what they say into the position. So DiNO looks only at what it needs, and as late as it can.
"""

from collections.abc import Collection, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from paddock.games.dinogenics.box.automa import HERE
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.stacks import Wishes, most_wanted
from paddock.games.dinogenics.rules.island.building import on_offer
from paddock.games.dinogenics.rules.island.habitats import Tile
from paddock.games.dinogenics.rules.locations.cards import replaced
from paddock.games.dinogenics.rules.locations.city import sell
from paddock.games.dinogenics.rules.model.components import Component, Facility, Place
from paddock.games.dinogenics.rules.model.goods import DNA, NOTHING
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.games.dinogenics.rules.season.turns import occupants

SECTORS: Final = ("commercial", "park")
SPECIALIST_SLOTS: Final = ("left", "middle", "contractor")


def in_slot(row: Row, slot: int) -> int:
    return row[slot] if row and slot < len(row) else NOTHING


@mypyc_attr(allow_interpreted_subclasses=True)
class Mainland:
    """The table as the position has it. A pile is "market" or "boneyard"."""

    def is_known_full(self, state: Position, seat: int, place: Place) -> bool:
        """Whether a place is full, as far as can be told without asking."""
        return len(occupants(state, seat, place)) >= place.spaces

    def has_room(self, state: Position, seat: int, place: Place) -> bool:
        return not self.is_known_full(state, seat, place)

    def special(self, state: Position, seat: int, news: Component) -> Place | None:
        """The place that a news card makes special. Rule S27."""
        parts, name = state.rules.parts, state.rules.dino.ruling(news).special
        if name == HERE:
            return parts.hosted.get(news)
        return next((place for place in parts.locations if place.id == name), None)

    def find_card(self, state: Position, seat: int, pile: str, wishes: Wishes) -> int:
        """The card in a pile that DiNO wants most, or NOTHING."""
        return most_wanted(wishes, state.market if pile == "market" else state.discards[DNA])

    def boneyard_holds(self, state: Position, seat: int, wanted: Collection[int], n: int) -> bool:
        """Whether n or more of its cards are among those wanted."""
        return sum([card in wanted for card in state.discards[DNA]]) >= n

    def sell(self, state: Position, seat: int, card: int) -> None:
        """Sell a card to the market, for the price printed on it."""
        sell(state, seat, card)

    def find_tile(self, state: Position, seat: int, wanted: Collection[Facility]) -> int | None:
        """The action that builds the first of these that is on top of a stack."""
        return next((action for action, kind in on_offer(state, "top").items() if kind in wanted), None)

    def top_tile(self, state: Position, seat: int, stack: int) -> int | None:
        """The action that builds the top tile of a stack."""
        tiles = state.stacks[stack]
        return state.rules.acts.build_from(stack, tiles[-1]) if tiles else None

    def large_facility(self, state: Position, seat: int, slot: int) -> int:
        return in_slot(state.large, slot)

    def specialist(self, state: Position, seat: int, slot: str) -> int:
        if slot == "contractor":
            return in_slot(state.contractors, -1)
        return in_slot(state.specialists, SPECIALIST_SLOTS.index(slot))

    def remove_token(self, state: Position, seat: int, slot: int) -> None:
        """Take the Training Token in a slot, if there is one, out of the game."""
        if in_slot(state.display, slot) == NOTHING:
            excuse(state, seat, "no-token")
            return
        token = state.rules.parts.tokens[state.display[slot]]
        state.display = replaced(state.display, slot, NOTHING)
        state.gone += (token.key,)
        state.tell("dino-token", seat, {"token": token.id})

    def turn_over(self, state: Position, seat: int, card: int) -> int:
        """What a card of DiNO's face-down pile turns out to be."""
        return card

    def costs(self, state: Position, seat: int, tiles: Sequence[Tile]) -> list[int]:
        """The tiles' printed costs, which DiNO only compares."""
        return [tile.kind.cost for tile in tiles]

    def sectors(self, state: Position, seat: int, kind: Facility) -> Sequence[str]:
        """The sectors in which to look for a tile's site."""
        return SECTORS
