"""The controls of an amount: a plain number, or so many for each of something."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from paddock.games.dinogenics.box.vocabulary import DINOSAUR_COUNTS, FACILITY_COUNTS
from paddock.games.dinogenics.editor.menus import picks, whole
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.words import COUNTS
from paddock.kit.extras import Control, Group, Number, Series, Switch, Values

_PLAIN: Final = "plain"
_FILTERED: Final = (*DINOSAUR_COUNTS, *FACILITY_COUNTS)


def amount(
    scope: Scope,
    key: str,
    label: str,
    value: Any,
    counts: Mapping[str, str],
    subject: Sequence[Control] = (),
    usual: int | None = None,
) -> list[Control]:
    """The controls of an amount of `subject`, which read as "2, VP, for each of your dinosaurs"."""

    def make(word: str) -> Any:
        if word == _PLAIN:
            return max(whole(value.get("times"), 1), 1) if isinstance(value, dict) else value
        times = {"times": value} if whole(value, 1) > 1 else {}
        return _recounted(scope, value if isinstance(value, dict) else times, word)

    word = value["count"] if isinstance(value, dict) else _PLAIN
    switch = Switch(key, "Multiplied by", {_PLAIN: "nothing", **counts}, word, make)
    if word == _PLAIN:
        return [Number(key, label, usual=usual), *subject, switch]
    times = Group(key, "", [Number("times", label, usual=1, optional=True)], inline=True)
    return [times, *subject, switch, *_details(scope, key, value, counts, [])]


def count(
    scope: Scope, key: str, label: str, value: Any, counts: Mapping[str, str], then: Sequence[Control] = ()
) -> list[Control]:
    """The controls of a count that a condition tests. Those in `then` come before its finer points."""
    if not isinstance(value, dict):
        return [*amount(scope, key, label, value, counts), *then]
    switch = Switch(key, label, counts, value["count"], lambda word: _recounted(scope, value, word))
    times = Number("times", "Multiplied by", usual=1, optional=True)
    return [switch, *then, *_details(scope, key, value, counts, [times])]


def kinds(scope: Scope, word: str, held: Any) -> Series:
    return picks(
        "of", "Only these kinds" if held else "Of any kind", "kind", scope.kinds(word), held, optional=True
    )


def _recounted(scope: Scope, old: Values, word: str) -> Values:
    new = {key: value for key, value in old.items() if key != "of" and (key != "least" or word == "fossils")}
    of = [kind for kind in old.get("of", ()) if word in _FILTERED and kind in scope.kinds(word)]
    return new | {"count": word} | ({"of": of} if of else {})


def _details(
    scope: Scope, key: str, value: Values, counts: Mapping[str, str], more: list[Control]
) -> list[Control]:
    word, less = value["count"], value.get("minus")
    shown: list[Control] = [kinds(scope, word, value.get("of"))] if word in _FILTERED else []
    if word == "fossils":
        shown.append(Number("least", "With at least this many cards", usual=1, optional=True))
    others = {name: label for name, label in scope.counts().items() if name != "rep" or name in counts}
    minus = Switch(
        "minus",
        "Then subtract",
        {_PLAIN: "(nothing)", **others},
        less["count"] if less else _PLAIN,
        lambda name: None if name == _PLAIN else _recounted(scope, less or {}, name),
    )
    times = Number("times", "Multiplied by", usual=1, optional=True)
    finer: list[Control] = [
        Number("beyond", "Ignoring the first", usual=0, optional=True),
        *more,
        Number("per", "Divided by", usual=1, optional=True),
        Number("most", "At most", optional=True),
        minus,
        *(_details(scope, "minus", less, others, [times]) if less else ()),
    ]
    in_force = [
        f"{c.label.lower()} {value[c.key]}" for c in finer if isinstance(c, Number) and c.key in value
    ]
    in_force += [f"less {COUNTS[less['count']].partition(': ')[2]}"] if less else []
    label = "Limits and rates" + (f": {', '.join(in_force)}" if in_force else "")
    limits = Group(key, label, finer, inline=True, folded=True)
    return [*([Group(key, "", shown, inline=True)] if shown else []), limits]
