"""Names: which are refused, and which look the same."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import regex
from confusable_homoglyphs.confusables import confusables_data

from paddock.support.errors import BadInput
from paddock.support.words import normalized, quote

LONGEST_NAME: Final = 40
# A region's flag, such as Scotland's, is a black flag with invisible letters after it.
_REGION_FLAG: Final = regex.compile(r"\U0001F3F4[\U000E0030-\U000E007A]{3,7}\U000E007F")
# Emoji and several scripts need the two joiners. The other controls only disguise text.
_CONTROL: Final = regex.compile(r"(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]")
# A flag's letters do show, and Braille's blank is no space to Unicode.
_UNSEEN: Final = regex.compile(r"(?![\U000E0030-\U000E007A])[\p{Default_Ignorable_Code_Point}\u2800]")
_VISIBLE: Final = regex.compile(r"[^\p{Z}\p{M}]")


def clean_name(typed: str, taken: Iterable[str]) -> str:
    name = " ".join(normalized("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name can have at most {LONGEST_NAME} characters; this one has {len(name)}.")
    if not _VISIBLE.search(_UNSEEN.sub("", name)):
        raise BadInput("Please give a name.")
    if _CONTROL.search(_REGION_FLAG.sub("", name)):
        raise BadInput("This name has an invisible control character in it. Please type it afresh.")
    for other in taken:
        if look_alike(name, other):
            raise BadInput(f"Someone at this table is already called {quote(other)}.")
    return name


def look_alike(name: str, other: str) -> bool:
    """Whether a reader could take one for the other: by case, unseen characters or look-alike letters."""
    return _skeleton(name) == _skeleton(other) or _skeleton(name.casefold()) == _skeleton(other.casefold())


def _skeleton(name: str) -> str:
    """The name with each character as the prototype of its look-alikes, after Unicode's UTS 39."""
    characters = normalized("NFKD", _UNSEEN.sub("", name))
    return " ".join("".join(map(_prototype, characters)).casefold().split())


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    # The table gives a character only its prototype, and a prototype all that stand for it.
    group = [character, *(other["c"] for other in confusables_data.get(character, ()))]
    return max(group, key=lambda member: (len(confusables_data.get(member, ())), member))


def free_name(stem: str, taken: Iterable[str], first: int | None = None) -> str:
    """The stem, with the lowest number that makes it new. With `first`, numbers start there."""
    used = list(taken)
    name, number = (stem, 1) if first is None else (f"{stem} {first}", first)
    while any(look_alike(name, other) for other in used):
        number += 1
        name = f"{stem} {number}"
    return name
