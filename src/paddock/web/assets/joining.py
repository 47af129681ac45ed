"""Joins style sheets, or modules, into one file. Over HTTP/1.1 a browser asks for only six at a time."""

import re
from collections.abc import Callable, Sequence
from typing import Final
from urllib.parse import urljoin

from paddock.render import style_sheets

_MODULE_IMPORT: Final = re.compile(r'^import (?:([^";]+) from )?"([^"]+)";$', re.M)
_EXPORT: Final = re.compile(r"^export (?=(?:const|class|(?:async )?function) ([\w$]+))", re.M)
_NAMES: Final = re.compile(r"\{[^}]*\}")
# Each of these works only in a module of its own.
_UNJOINABLE: Final = re.compile(r"^(?:import|export|await)\b.*|\bimport(?:\(|\.meta).*", re.M)
_COMMENT_LINES: Final = re.compile(r"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.M)
_CONDITIONAL_IMPORT: Final = re.compile(r"@import url\([^;]*;")

Read = Callable[[str], str]


def with_imports(names: Sequence[str], read: Read) -> list[str]:
    """These modules or style sheets and all that they import, in the order in which a browser runs them."""
    order: list[str] = []
    seen = set()

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for imported in _imports_of(name, read(name)):
                visit(urljoin(name, imported))
            order.append(name)

    for name in names:
        visit(name)
    return order


def _imports_of(name: str, text: str) -> list[str]:
    if name.endswith(".css"):
        return style_sheets.IMPORT.findall(text)
    return [found[2] for found in _MODULE_IMPORT.finditer(text)]


def joined_sheets(names: Sequence[str], read: Read, address_of: Callable[[str], str]) -> str:
    text = "\n".join(style_sheets.flattened(name, read, address_of) for name in names)
    # A browser heeds an import only at the head of a sheet.
    return "".join([*_CONDITIONAL_IMPORT.findall(text), _CONDITIONAL_IMPORT.sub("", text)])


def joined_modules(names: Sequence[str], read: Read) -> str:
    """One module that runs each of these in a scope of its own, and exports their exports by file."""
    order = with_imports(names, read)
    scopes = [_scope(name, read(name), order[:number]) for number, name in enumerate(order)]
    return "\n".join(["export const joinedModules = {};", *scopes])


def _scope(name: str, text: str, earlier: Sequence[str]) -> str:
    def taken(found: re.Match[str]) -> str:
        if (imported := urljoin(name, found[2])) not in earlier:
            raise ValueError(f"{name} can't be joined to others, since it and {imported} import each other")
        if not found[1]:
            return ""
        if not _NAMES.fullmatch(found[1]):
            return found[0]
        return f'const {found[1].replace(" as ", ": ")} = joinedModules["{imported}"];'

    exports = ", ".join(_EXPORT.findall(text))
    body = _EXPORT.sub("", _MODULE_IMPORT.sub(taken, _COMMENT_LINES.sub("", text)))
    if found := _UNJOINABLE.search(body):
        raise ValueError(f"{name} can't be joined to others, because of: {found[0]}")
    return f'joinedModules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'
