"""A table's chat: what people say, and the table's own notices."""

import unicodedata
from dataclasses import replace
from typing import Final

from paddock.engine.steps import NOBODY
from paddock.support.errors import BadInput
from paddock.tables.errors import TooMany
from paddock.tables.model.table import Remark, Table

LONGEST_REMARK: Final = 500
MOST_REMARKS: Final = 2000
# Characters that would reorder the text around them.
_REORDERING: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def with_remark(table: Table, seat: int, typed: str) -> Table:
    text = " ".join(typed.split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs") and c not in _REORDERING)
    if not text.strip():
        raise BadInput("There is nothing to send.")
    if len(text) > LONGEST_REMARK:
        raise BadInput(f"A message can have at most {LONGEST_REMARK} characters; this one has {len(text)}.")
    if len(table.chat) >= MOST_REMARKS:
        raise TooMany(f"This table's chat has reached its limit of {MOST_REMARKS} messages.")
    return replace(table, chat=(*table.chat, Remark(seat, text)))


def with_notice(table: Table, text: str) -> Table:
    """Adds a line of the table's own, unless the chat is full."""
    return with_remark(table, NOBODY, text) if len(table.chat) < MOST_REMARKS else table
