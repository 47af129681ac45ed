"""The mainland and the parks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from paddock.games.dinogenics.dino.model.mind import Mind
from paddock.games.dinogenics.rules.island.habitats import Dino, Tile
from paddock.games.dinogenics.rules.model.goods import DNA, EDNA, NOTHING
from paddock.games.dinogenics.rules.model.park import Park
from paddock.kit import Chance, State, Zones
from paddock.kit.extras import NOBODY

if TYPE_CHECKING:
    from paddock.games.dinogenics.rules.game import DinoGenics

Row = tuple[int, ...]


class Position(State):
    """A game's open pieces, as their kinds' numbers. A pile ends with its top; a gap is NOTHING."""

    __slots__ = (
        "active",
        "contractors",
        "dice",
        "discards",
        "display",
        "gone",
        "has_fences",
        "has_worked",
        "large",
        "large_pile",
        "market",
        "minds",
        "order",
        "parks",
        "playing",
        "promotions",
        "rules",
        "season",
        "sighted",
        "specialists",
        "stacks",
        "token",
        "turn",
        "upcoming",
        "upkeep",
        "windfall",
        "workers",
    )

    def __init__(self, game: DinoGenics, chance: Chance, zones: Zones, like: Position | None = None) -> None:
        """An empty table, or a copy of another."""
        super().__init__(game, chance, zones)
        self.rules = game
        self.parks: list[Park] = [Park(park.habitats, park) for park in like.parks] if like else []
        # By DiNO's seat. A change makes a new table, so clones share it.
        self.minds: Mapping[int, Mind] = like.minds if like else {}
        self.season: int = like.season if like else 0
        # The step of Upkeep that is under way, or 0.
        self.upkeep: int = like.upkeep if like else 0
        self.order: Row = like.order if like else tuple(range(game.players))
        # The place and the seat of each worker, as they were sent.
        self.workers: tuple[tuple[int, int], ...] = like.workers if like else ()
        self.promotions: int = like.promotions if like else 0
        self.market: Row = like.market if like else (NOTHING,) * len(game.values.market.slots)
        # A sorted pile for each deck. The first is the Boneyard.
        self.discards: list[Row] = like.discards.copy() if like else [(), (), ()]
        self.playing: Row = like.playing if like else ()
        self.stacks: tuple[Row, ...] = like.stacks if like else ((),) * game.values.setup.stacks
        self.active: int = like.active if like else NOTHING
        self.upcoming: int = like.upcoming if like else NOTHING
        self.dice: Row = like.dice if like else ()
        # The keys of whatever has left the game.
        self.gone: tuple[str, ...] = like.gone if like else ()

        # The HQ's displays.
        self.large: Row = like.large if like else ()
        self.large_pile: Row = like.large_pile if like else ()
        self.specialists: Row = like.specialists if like else ()
        self.contractors: Row = like.contractors if like else ()
        self.display: Row = like.display if like else ()
        # The eDNA card that this season's Open Ocean Rolls are for, if not the usual species.
        self.sighted: int = like.sighted if like else NOTHING

        # The turn under way: its seat, the token that it used, and what has happened in it.
        self.turn: int = like.turn if like else NOBODY
        self.token: int = like.token if like else NOTHING
        self.has_worked: bool = like.has_worked if like else False
        self.has_fences: bool = like.has_fences if like else False
        self.windfall: bool = like.windfall if like else False

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.order if other != seat]

    def hand(self, seat: int) -> list[int]:
        """The seat's DNA and eDNA cards."""
        hands = self.rules.hands[seat]
        cards = self.zones.kinds(hands[DNA])
        return cards + self.zones.kinds(hands[EDNA]) if self.zones.count(hands[EDNA]) else cards

    def hand_size(self, seat: int) -> int:
        hands = self.rules.hands[seat]
        return self.zones.count(hands[DNA]) + self.zones.count(hands[EDNA])

    def note_passing(self) -> None:
        """A card has changed hands, and DiNO sorts its own at once."""
        raise NotImplementedError

    def tell_dino(self, kind: str, seat: int, dino: Dino, **more: Any) -> None:
        if self.events is not None:
            self.tell(kind, seat, {"species": dino.species.id, "space": self.space_name(dino), **more})

    def tell_tile(self, kind: str, seat: int, tile: Tile, **more: Any) -> None:
        if self.events is not None:
            self.tell(kind, seat, {"tile": tile.kind.id, "space": self.space_name(tile), **more})

    def space_name(self, piece: Dino | Tile) -> str:
        return self.rules.island.names[piece.space]
