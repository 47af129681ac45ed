"""A memory of what pure functions have drawn, which all of a process's tables share."""

import marshal
from collections.abc import Callable, Hashable
from typing import Any, Final

# A drawing of more characters is seldom wanted for long, and would crowd out the parts that it is made of.
LARGE: Final = 8_000
_ENTRY_BYTES: Final = 400
_CONTAINERS: Final = frozenset({dict, list, tuple})
# In later versions of the format, the bytes depend on which equal values are one object.
_MARSHAL_WITHOUT_REFERENCES: Final = 2


class Shelf:
    """Drawings by key. When full, it forgets the least recently used half."""

    def __init__(self, most_bytes: int) -> None:
        self.recent: dict[Hashable, str] = {}
        self.older: dict[Hashable, str] = {}
        self._most_bytes = most_bytes
        self._bytes = 0

    def put(self, key: Hashable, key_bytes: int, html: str) -> None:
        if self._bytes > self._most_bytes // 2:
            self.older, self.recent, self._bytes = self.recent, {}, 0
        self.recent[key] = html
        self._bytes += _ENTRY_BYTES + key_bytes + len(html)


_small: Final = Shelf(24_000_000)
_large: Final = Shelf(8_000_000)


def remembered(draw: Callable[..., str]) -> Callable[..., str]:
    """The function, with a memory for calls whose arguments are positional, and plain or hashable."""
    # Not the function itself, which would keep its game alive for as long as any drawing.
    drawer = object()

    def recall(*args: Any, **keywords: Any) -> str:
        if keywords:
            return draw(*args, **keywords)
        # Types are part of the key, since 1 equals 1.0, and text equals the same text marked as safe.
        kinds = tuple(map(type, args))
        try:
            # marshal keeps the types of a container's items too, and refuses all but the built-in ones.
            data = b"" if _CONTAINERS.isdisjoint(kinds) else marshal.dumps(args, _MARSHAL_WITHOUT_REFERENCES)
            key = (drawer, data) if data else (drawer, args, kinds)
            html = _small.recent.get(key)
        except (TypeError, ValueError):
            return draw(*args)
        if html is None and (html := _large.recent.get(key)) is None:
            html = _small.older.get(key) or _large.older.get(key) or draw(*args)
            key_bytes = len(data) or sum([len(arg) for arg in args if type(arg) is bytes])
            (_large if len(html) > LARGE else _small).put(key, key_bytes, html)
        return html

    return recall
