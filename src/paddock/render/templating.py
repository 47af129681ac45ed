"""Jinja2 for a game's templates, which are drawn after every move.

An imported macro sees its arguments and the board's constants, and never a region's data. So what it
draws can be remembered, and handed to any viewer who passes the same arguments.
"""

import marshal
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, Template, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

SETTINGS: Final[dict[str, Any]] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
}
MEMORY_BYTES: Final = 24_000_000
_ENTRY_BYTES: Final = 500
_DICT_ATTRIBUTES: Final = frozenset(dir(dict))
_CONTAINERS: Final = frozenset({dict, list, tuple})
# In later versions of the format, the bytes depend on which equal values are one object.
_MARSHAL_WITHOUT_REFERENCES: Final = 2


class _Memory:
    """A cache of what pure functions have drawn. When full, it forgets the least recently used half."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, str] = {}
        self._older: dict[Hashable, str] = {}
        self._size = 0

    def call(self, draw: Callable[..., str], *args: Any) -> str:
        # Types are part of the key, since 1 equals 1.0, and text equals the same text marked as safe.
        kinds = tuple(map(type, args))
        try:
            # marshal keeps the types of a container's items too, and refuses all but the built-in ones.
            data = b"" if _CONTAINERS.isdisjoint(kinds) else marshal.dumps(args, _MARSHAL_WITHOUT_REFERENCES)
            key: Hashable = (draw, data or args, kinds)
            html = self._drawn.get(key)
        except (TypeError, ValueError):
            return draw(*args)
        if html is None:
            html = self._older.get(key) or draw(*args)
            if self._size > MEMORY_BYTES // 2:
                self._older, self._drawn, self._size = self._drawn, {}, 0
            self._drawn[key] = html
            self._size += _ENTRY_BYTES + len(data) + len(html)
        return html


_memory: Final = _Memory()


class _ImportedOnce(Template):
    def make_module(self, *_: Any, **__: Any) -> TemplateModule:
        """The template's module, made once and without the importer's variables."""
        assert isinstance(self.environment, BoardEnvironment)
        if self._module is None:
            self._module = super().make_module()
            self.environment.imported.update(m for m in vars(self._module).values() if type(m) is Macro)
        return self._module


class _Context(Context):
    def call(self, function: Any, /, *args: Any, _loop_vars: Any = None, **keywords: Any) -> Any:
        """Calls a function or a remembered macro. Unlike Jinja's own, it never passes a context."""
        if type(function) is Macro and function in self.environment.imported and not keywords:  # type: ignore[attr-defined]
            return _memory.call(function, *args)
        keywords.pop("_block_vars", None)
        return function(*args, **keywords)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        # `{{ x if y }}` would make an Undefined, only to print it as nothing.
        for output in node.find_all(nodes.Output):
            for child in output.nodes:
                if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                    child.expr2 = nodes.Const("").set_environment(self.environment)  # type: ignore[assignment]
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")


class _SharedBytecode(BytecodeCache):
    """Compiled templates, shared by the environments of every box and choice of options."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], Any] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_bytecode: Final = _SharedBytecode()
_escape_text: Final = lru_cache(maxsize=16384)(escape)


class BoardEnvironment(Environment):
    template_class = _ImportedOnce
    context_class = _Context
    code_generator_class = _Generator

    def __init__(self, folders: Sequence[Path], constants: Mapping[str, Any]) -> None:
        super().__init__(loader=FileSystemLoader(folders), bytecode_cache=_bytecode, **SETTINGS)
        self.imported: set[Macro] = set()
        self.globals.update(constants)
        self.filters["tojson"] = lambda value: _memory.call(_to_json, value)

    def make_globals(self, own: Any) -> Any:
        """A plain dict, where Jinja's chain of two is slow to copy for each rendering."""
        return self.globals | (own or {})

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Spares a dict's item the exception that comes of trying it as an attribute first."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    @staticmethod
    def escape(value: Any) -> str:
        kind = type(value)
        if kind is str:
            return _escape_text(value)
        if kind is Markup:
            return value  # type: ignore[no-any-return]
        return str(value) if kind is int or kind is float else escape(value)


def _to_json(value: Any) -> Markup:
    return htmlsafe_json_dumps(value, sort_keys=True)
