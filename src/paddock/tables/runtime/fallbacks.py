"""A move that another bot makes for a seat's own, and how the table is told of it."""

from dataclasses import dataclass, replace

from paddock.engine.steps import NOBODY
from paddock.tables.commands import Actor, Move
from paddock.tables.model import chat
from paddock.tables.model.table import Remark, Table


@dataclass(frozen=True)
class FallbackMove(Move):
    """The chat says why, once. A random move counts as a stand-in's, so the log and the record mark it."""

    # Whether the seat's bot failed. Otherwise this server doesn't have it.
    is_random: bool = False

    def apply(self, table: Table, actor: Actor) -> Table:
        moved = super().apply(table, actor)
        player = table.seats[actor.acting_seat(table)]
        if self.is_random and not player.holder:
            made = range(len(table.moves), len(moved.moves))
            moved = replace(moved, stand_in_moves=moved.stand_in_moves.union(made))
        if self.is_random:
            notice = f"The bot playing {player.name} failed, so a move was made at random."
        else:
            notice = f"{player.name} is no longer on this server, so the normal bot plays its seat."
        return moved if Remark(NOBODY, notice) in moved.chat else chat.with_notice(moved, notice)
