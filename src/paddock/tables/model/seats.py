"""Who sits where."""

import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Final

from paddock.support.errors import BadInput
from paddock.support.words import quote

LONGEST_NAME: Final = 40
# Emoji and several scripts need these invisible characters; the others only disguise text.
_JOINERS: Final = "\u200c\u200d"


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
    # The hash of the key that moves the seat to another browser.
    link: str | None = None
    # Where to say that it is the seat's turn: a `url`, a `style`, and the `page` to come back to.
    webhook: dict[str, str] | None = None
    hints: int = 0
    # How many of the seat's moves a stand-in has made.
    stood_in: int = 0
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


def new_key() -> str:
    return secrets.token_urlsafe(24)


def holder_of(key: str) -> str:
    """A key's hash, which is all that is stored of it. Keys are random, so they need no salt."""
    return sha256(key.encode(errors="replace")).hexdigest()


def clean_name(typed: str, taken: Iterable[str]) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name.strip(_JOINERS + " "):
        raise BadInput("Please give a name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name can have at most {LONGEST_NAME} characters; this one has {len(name)}.")
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise BadInput("This name has an invisible control character in it. Please type it afresh.")
    if name.casefold() in (other.casefold() for other in taken):
        raise BadInput(f"Someone at this table is already called {quote(name)}.")
    return name


def bot_label(level: str) -> str:
    """A bot's name at a table. One of the owner's, `module:Class`, goes by the name of its class."""
    return level.partition(":")[2][: LONGEST_NAME - 3] or f"{level.capitalize()} bot"


def bot_seat(level: str, taken: Iterable[str]) -> Seat:
    return Seat(free_name(bot_label(level), taken), bot=level)


def free_name(stem: str, taken: Iterable[str], first: int | None = None) -> str:
    """The stem, with the lowest number that makes it new. With `first`, numbers start there."""
    used = {name.casefold() for name in taken}
    name, number = (stem, 1) if first is None else (f"{stem} {first}", first)
    while name.casefold() in used:
        number += 1
        name = f"{stem} {number}"
    return name
