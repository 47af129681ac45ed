"""Right-to-left names in English sentences, where they would otherwise reorder their neighbours."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

_RIGHT_TO_LEFT: Final = frozenset({"R", "AL", "AN"})


@lru_cache(maxsize=4096)
def isolated(name: str) -> str:
    """The name between the invisible marks that do in plain text what `<bdi>` does, if it needs them."""
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def each_isolated(names: Iterable[str]) -> list[str]:
    return [isolated(name) for name in names]


def isolated_within(sentence: str, names: Iterable[str]) -> str:
    """The sentence with each of these names isolated. The longest come first, as one may hold another."""
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(pattern, lambda found: isolated(found[0]), sentence)
