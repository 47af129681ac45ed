"""Who sits where."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from paddock.bots.custom import label_of
from paddock.tables.model.names import free_name


@dataclass(frozen=True)
class Seat:
    """A seat is a bot's, or belongs to whoever has the key behind `holder`, or is still open.

    With both, the bot is standing in.
    """

    name: str = ""
    bot: str | None = None
    holder: str | None = None
    confirms: bool = True
    # Rises with each of this seat's own moves and undos, and names its decision.
    serial: int = 0
    # By a question's topic: the answer in words, and its action.
    standing: dict[str, list[str]] = field(default_factory=dict)
    hints: int = 0
    # How many of the seat's moves a stand-in has made.
    stood_in: int = 0
    # How many steps the player had drafted when a stand-in came. They are still the player's own.
    own_steps: int = 0
    # While a bot stands in because a rival asked for it: that rival's seat.
    handed_by: int | None = None
    # When the turn under way began, on the server's clock. It is None unless the turn is timed.
    turn_began: float | None = None
    # Most of this turn's time has gone.
    is_reminded: bool = False
    # This turn's time has run out. With a pace, the bot is here for this one turn.
    # Without one, a rival may now ask for a bot.
    is_overdue: bool = False
    # How many turns in a row have run out of time.
    missed: int = 0
    # 1 for the first seat to resign, 2 for the next, and 0 for one that hasn't.
    resigned: int = 0
    # Its player has taken the table off their list, until their next turn begins.
    is_hidden: bool = False

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.holder is None


def new_id() -> str:
    return secrets.token_hex(12)


def derived_id(*parts: object) -> str:
    """An id that is the same whenever its parts are, and gives none of them away."""
    return sha256(json.dumps(parts).encode()).hexdigest()[:24]


def new_key() -> str:
    return secrets.token_urlsafe(24)


def holder_of(key: str) -> str:
    """A key's hash, which is all that is stored of it. Keys are random, so they need no salt."""
    return sha256(key.encode(errors="replace")).hexdigest()


def bot_label(level: str) -> str:
    """A bot's name at a table. One of the owner's, `module:Class`, goes by its class and arguments."""
    return label_of(level) if ":" in level else f"{level.capitalize()} bot"


def bot_seat(level: str, taken: Iterable[str]) -> Seat:
    return Seat(free_name(bot_label(level), taken), bot=level)
