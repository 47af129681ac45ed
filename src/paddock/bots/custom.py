"""Finds a bot that is named as `module:Class@ARGUMENT@KEY=VALUE`.

That runs its code, so the name is never a visitor's.
"""

import inspect
import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from os.path import isfile
from pathlib import Path
from typing import Any, Final, get_type_hints

from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.support.words import listed, quote, suggest
from paddock.titles.title import Title

Maker = Callable[[int | None], Any]

# It leaves room for a number in a seat's name.
LONGEST_LABEL: Final = 37


@cache
def find(name: str) -> Any:
    """Imports the class."""
    module, _, wanted = name.partition("@")[0].strip().partition(":")
    try:
        found = vars(import_module(module.removesuffix(".py")))
    except Exception as error:
        raise BadInput(f"The module of {quote(name)} can't be imported: {_cause(error)}") from None
    bots = {
        key: value for key, value in found.items() if isinstance(value, type) and hasattr(value, "choose")
    }
    if wanted not in bots:
        cause = f"{module} has no class {quote(wanted)} with a method choose(state, seat)"
        raise BadInput(f"{cause}. {suggest(wanted, bots)}")
    return bots[wanted]


@cache
def maker_of(name: str) -> Maker:
    """A function from a seed to the bot with this name."""
    return maker_for(find(name), _arguments(name))


def maker_for(kind: Any, arguments: list[tuple[str, str]]) -> Maker:
    """The same for a class. The seed goes to `seed`, or with no arguments to a required first parameter."""
    written = [each.__init__ for each in kind.__mro__ if inspect.isfunction(vars(each).get("__init__"))]
    if not written:
        if arguments:
            raise BadInput(f"{kind.__name__} takes no arguments.")
        # A compiled constructor, such as that of Paddock's own Bot, shows no signature.
        return lambda seed: kind(seed) if hasattr(kind, "_choose") else kind()
    parameters = list(inspect.signature(written[0]).parameters.values())[1:]
    given = _bound(kind.__name__, written[0], parameters, arguments)
    takes_seed = any(one.name == "seed" and one.kind != one.POSITIONAL_ONLY for one in parameters)
    if takes_seed and "seed" not in given:
        return lambda seed: kind(seed=seed, **given)
    needs_one = not given and bool(parameters) and parameters[0].default is parameters[0].empty
    return lambda seed: kind(seed) if needs_one else kind(**given)


def _arguments(name: str) -> list[tuple[str, str]]:
    """Each argument's key, which is empty if it has none, and its text."""
    arguments = []
    for text in name.strip().split("@")[1:]:
        if not text:
            raise BadInput(f"{quote(name)} lacks an argument after an @.")
        key, equals, value = text.partition("=")
        arguments.append((key, value) if equals and key.isidentifier() else ("", text))
    return arguments


def _bound(
    owner: str, constructor: Any, parameters: list[inspect.Parameter], arguments: list[tuple[str, str]]
) -> dict[str, Any]:
    """The arguments by parameter. Those without a key fill the parameters in order, passing over `seed`."""
    named = {one.name: one for one in parameters if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)}
    takes_any = any(one.kind == one.VAR_KEYWORD for one in parameters)
    in_order = [key for key in named if key != "seed"]
    given: dict[str, Any] = {}
    for typed, text in arguments:
        if not typed and not in_order:
            raise BadInput(f"{owner} has no parameter left for {quote(text)}.")
        key = typed or in_order.pop(0)
        if key not in named and not takes_any:
            raise BadInput(f"{owner} has no parameter {quote(key)}. {suggest(key, named)}")
        if key in given:
            raise BadInput(f"{owner} is given {quote(key)} twice.")
        given[key] = _converted(f"{owner}'s {key}", text, _type_of(constructor, named.get(key)))
    return given


def _type_of(constructor: Any, parameter: inspect.Parameter | None) -> Any:
    """The parameter's annotation, or else `str` if its default is text, or else None."""
    if parameter is None:
        return None
    try:
        hints = get_type_hints(constructor)
    except NameError:  # An annotation names something that is imported only for type checkers.
        hints = {}
    return hints.get(parameter.name, str if isinstance(parameter.default, str) else None)


def _converted(what: str, text: str, wanted: Any) -> Any:
    """The text as the type wanted. With none, what reads as JSON, such as a number, is taken as that."""
    if wanted is None:
        try:
            return json.loads({"True": "true", "False": "false", "None": "null"}.get(text, text))
        except ValueError:
            return text
    from pydantic import PydanticUserError, TypeAdapter, ValidationError  # slow to import

    try:
        return TypeAdapter(wanted).validate_python(text)
    except ValidationError as error:
        raise BadInput(f"{what} can't be {quote(text)}: {error.errors()[0]['msg']}.") from None
    except PydanticUserError:
        raise BadInput(f"{what} has a type that can't be given as text.") from None


def files_of(name: str) -> list[Path]:
    """The files that its arguments name, such as a checkpoint."""
    # Unlike Path.is_file, this doesn't raise on a name that is too long.
    return [Path(text) for _, text in _arguments(name) if isfile(text)]  # noqa: PTH113


def label_of(name: str) -> str:
    """A short name for a seat: the level or class, and its arguments without folders or file endings."""
    values = [text.replace("\\", "/").rpartition("/")[2] for _, text in _arguments(name)]
    stems = [Path(value).stem if Path(value).suffix[1:2].isalpha() else value for value in values]
    kind = name.partition("@")[0].rpartition(":")[2]
    telling = [stem for stem in stems if stem.casefold() != kind.casefold()]
    return " ".join([kind, *telling])[:LONGEST_LABEL].strip()


@cache
def limits_of(name: str) -> tuple[list[str], list[int]]:
    """The games and player counts for which the bot says that it is. An empty list means any.

    A bot with arguments is made once for this, since they may decide it, and so a bad one shows at once.
    """
    if ":" not in name.partition("@")[0]:
        return [], []
    maker, source = maker_of(name), find(name)
    if _arguments(name):
        try:
            source = maker(0)
        except Exception as error:
            raise BadInput(f"{quote(name)} can't be made: {_cause(error)}") from None
    games, players = getattr(source, "for_games", []), getattr(source, "for_players", [])
    if not _is_list_of(str, games) or not _is_list_of(int, players):
        example = 'for_games = ["outback"] and for_players = [2]'
        raise BadInput(f"{quote(name)} should say what it plays in lists, such as {example}.")
    return list(games), list(players)


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list | tuple | set | range) and all(isinstance(item, kind) for item in value)


def is_for(name: str, title: Title) -> bool:
    """Whether the bot plays this game, at some number of players."""
    games = limits_of(name)[0]
    return not games or any(title.is_called(each) for each in games)


def check_plays(name: str, game: Game) -> None:
    games, players = limits_of(name)
    if not is_for(name, game.title):
        raise BadInput(f"{label_of(name)} plays only {listed(games)}, not {game.title.label}.")
    if players and game.players not in players:
        counts = listed(map(str, players), "or")
        raise BadInput(f"{label_of(name)} plays only with {counts} players, not {game.players}.")


def _cause(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
