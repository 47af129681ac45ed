"""Makes one text of a style sheet and those that it imports."""

import re
from collections.abc import Callable
from typing import Final
from urllib.parse import urljoin

IMPORT: Final = re.compile(r"""@import (?:url\()?["']?([\w./-]+)["']?\)?;""")
# A sheet that is imported on a condition is not matched above, and may be named by a bare string.
_ADDRESS: Final = re.compile(
    r"""url\(\s*["']?([\w./%-]+)([#?][^"')]*)?["']?\s*\)|(?<=@import )["']([\w./%-]+)["']"""
)


def flattened(sheet: str, read: Callable[[str], str], address_of: Callable[[str], str]) -> str:
    """`sheet` is a path with forward slashes. `address_of` is given such a path of each file that it uses."""

    def moved(found: re.Match[str]) -> str:
        return f'url("{address_of(urljoin(sheet, found[1] or found[3]))}{found[2] or ""}")'

    text = read(sheet)
    imported = [flattened(urljoin(sheet, name), read, address_of) for name in IMPORT.findall(text)]
    return "".join([*imported, _ADDRESS.sub(moved, IMPORT.sub("", text))])
