"""Finds a bot that is named as `module:Class`. That runs its code, so the name is never a visitor's."""

import inspect
from functools import cache
from importlib import import_module
from typing import Any

from paddock.engine.errors import BadInput
from paddock.engine.words import quote, suggest


def make(name: str, seed: int | None) -> Any:
    maker, takes_seed = find(name)
    return maker(seed) if takes_seed else maker()


@cache
def find(name: str) -> tuple[Any, bool]:
    """The class, and whether it takes a seed."""
    module, _, wanted = name.strip().partition(":")
    try:
        found = vars(import_module(module))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadInput(f"The module of {quote(name)} can't be imported: {cause}") from None
    bots = {
        key: value for key, value in found.items() if isinstance(value, type) and hasattr(value, "choose")
    }
    if wanted not in bots:
        cause = f"{module} has no class {quote(wanted)} with a method choose(state, seat)"
        raise BadInput(f"{cause}. {suggest(wanted, bots)}")
    maker: Any = bots[wanted]
    written = [kind.__init__ for kind in maker.__mro__ if inspect.isfunction(vars(kind).get("__init__"))]
    # A compiled constructor, such as that of Paddock's own Bot, shows no signature.
    return maker, len(inspect.signature(written[0]).parameters) > 1 if written else hasattr(maker, "_choose")
