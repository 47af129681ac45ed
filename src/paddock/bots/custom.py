"""Finds a bot that is named as `module:Class`. That runs its code, so the name is never a visitor's."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest


@cache
def find(name: str) -> Any:
    """Imports the class."""
    module, _, wanted = name.strip().partition(":")
    try:
        found = vars(import_module(module.removesuffix(".py")))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadInput(f"The module of {quote(name)} can't be imported: {cause}") from None
    bots = {
        key: value for key, value in found.items() if isinstance(value, type) and hasattr(value, "choose")
    }
    if wanted not in bots:
        cause = f"{module} has no class {quote(wanted)} with a method choose(state, seat)"
        raise BadInput(f"{cause}. {suggest(wanted, bots)}")
    return bots[wanted]


@cache
def maker_of(name: str) -> Callable[[int | None], Any]:
    """A function from a seed to a bot. The seed goes to `seed`, or else to a required first parameter."""
    maker = find(name)
    written = [kind.__init__ for kind in maker.__mro__ if inspect.isfunction(vars(kind).get("__init__"))]
    # A compiled constructor, such as that of Paddock's own Bot, shows no signature.
    if not written:
        return lambda seed: maker(seed) if hasattr(maker, "_choose") else maker()
    _, *parameters = inspect.signature(written[0]).parameters.values()
    if any(one.name == "seed" and one.kind != one.POSITIONAL_ONLY for one in parameters):
        return lambda seed: maker(seed=seed)
    needs_one = bool(parameters) and parameters[0].default is parameters[0].empty
    return lambda seed: maker(seed) if needs_one else maker()
