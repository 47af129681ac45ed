"""Jinja2 for a game's templates, which are drawn after every move.

An imported macro sees its arguments and the board's constants, and never a region's data. So what it
draws can be remembered, and handed to any viewer who passes the same arguments.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from paddock.render.remembering import remembered

SETTINGS: Final[dict[str, Any]] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
}
_DICT_ATTRIBUTES: Final = frozenset(dir(dict))
# A variable that only an imported template has. No template can name it.
_IS_IMPORTED: Final = "is imported"


class _Context(Context):
    def defined(self, macro: Macro) -> Callable[..., str]:
        return remembered(macro) if _IS_IMPORTED in self.parent else macro


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        # `{{ x if y }}` would make an Undefined, only to print it as nothing.
        for output in node.find_all(nodes.Output):
            for child in output.nodes:
                if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                    child.expr2 = nodes.Const("").set_environment(self.environment)  # type: ignore[assignment]
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call, where Jinja's own first asks each function whether it wants the context."""
        if forward_caller or node.kwargs or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        if node.dyn_args:
            self.write("*")
            self.visit(node.dyn_args, frame)
        self.write(")")

    def visit_Macro(self, node: nodes.Macro, frame: Frame) -> None:
        super().visit_Macro(node, frame)
        # One within another macro or a loop may see their variables.
        if frame.toplevel:
            name = frame.symbols.ref(node.name)
            self.writeline(f"context.vars[{node.name!r}] = {name} = context.defined({name})")

    def _import_common(self, node: nodes.Import | nodes.FromImport, frame: Frame) -> None:
        self.write("environment.module(")
        self.visit(node.template, frame)
        self.write(")")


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
    context_class = _Context
    code_generator_class = _Generator

    def __init__(self, folders: Sequence[Path], constants: Mapping[str, Any]) -> None:
        loader = FileSystemLoader(folders)
        # Without a limit, the cache of templates is a plain dict.
        super().__init__(loader=loader, bytecode_cache=_bytecode, cache_size=-1, **SETTINGS)
        self.globals.update(constants)
        self.filters["tojson"] = _to_json
        self._modules: dict[str, TemplateModule] = {}

    def module(self, name: str) -> TemplateModule:
        """An imported template, made once and without the importer's variables."""
        if name not in self._modules:
            self._modules[name] = self.get_template(name).make_module({_IS_IMPORTED: True})
        return self._modules[name]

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


@remembered
def _to_json(value: Any) -> Markup:
    return htmlsafe_json_dumps(value, sort_keys=True)
