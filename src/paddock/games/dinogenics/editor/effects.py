"""The controls of an effect. A clause or an operation is a menu of words, then only what its word takes."""

from collections.abc import Mapping
from typing import Any, Final

from paddock.games.dinogenics.box import references, vocabulary
from paddock.games.dinogenics.editor import words
from paddock.games.dinogenics.editor.amounts import amount, count, kinds
from paddock.games.dinogenics.editor.menus import first
from paddock.games.dinogenics.editor.scope import Scope
from paddock.kit.extras import Control, Flag, Group, Menu, Number, Series, Switch, Text, Values

_WORDS: Final = words.OPERATIONS | words.TRIGGERS | words.MODIFIERS
KEYS: Final = vocabulary.operation_keys() | vocabulary.TRIGGERS | vocabulary.MODIFIERS
_FREE: Final = "free"
_MANUAL: Final = "The table shows these words when the time comes, and the player applies them by hand."


def effect(scope: Scope, clauses: list[Values]) -> Series:
    def clause(at: str, value: Values) -> Group:
        choices = scope.clauses([other for other in clauses if other is not value])
        word = value.get("when") or value["modifier"]
        label = "When" if "when" in value else "While in play"
        switch = Switch("", label, choices, word, lambda new: _reworded(scope, value, new))
        return Group(at, "", _sentence(scope, switch, value))

    hint = "The card's text is written from these choices."
    return Series("effect", "Effect", clause, "effect", start(scope, "now"), hint=hint, optional=True)


def steps(scope: Scope, label: str = "", is_inner: bool = False) -> Series:
    def step(at: str, value: Values) -> Group:
        return Group(at, "", _operation(scope, "Then" if int(at) else "Do", scope.operations(), value))

    return Series("do", label, step, "step inside" if is_inner else "step", start(scope, "gain"))


def start(scope: Scope, word: str) -> Values:
    """A sound clause or operation with this word."""
    return _reworded(scope, {}, word)


def _operation(scope: Scope, label: str, choices: Mapping[str, str], value: Values) -> list[Control]:
    switch = Switch("", label, choices, value["op"], lambda word: _reworded(scope, value, word))
    return _sentence(scope, switch, value)


def _reworded(scope: Scope, old: Values, word: str) -> Values:
    """The clause or operation with a new word, and as much of the old as still means the same."""
    kind = "op" if word in words.OPERATIONS else "when" if word in words.TRIGGERS else "modifier"
    if old.get(kind) == word:
        return old
    new: Values = {kind: word}
    for key in KEYS[word][0].split():
        begun = _WORDS[word].start
        new[key] = begun[key] if key in begun else _carried(scope, old, word, key)
    return new


def _carried(scope: Scope, old: Values, word: str, key: str) -> Any:
    inner = scope.inside(word)
    # An operation that gives way to one that holds others moves inside it.
    held = old.get("do") or [op for way in old.get("options", ())[:1] for op in way.get("do", ())]
    held = held or ([old] if "op" in old and "options" not in old else [])
    match key:
        case "what" | "at":
            choices = scope.subjects(word)[1] if key == "what" else scope.places(word)
            return old[key] if old.get(key) in choices else first(choices)
        case "n":
            is_alike = references.subjects(word) and references.subjects(old.get("op", ""))
            return old["n"] if is_alike else 1
        case "do":
            return [op for op in held if inner.fits(op)] or [start(inner, "gain")]
        case "options":
            return [{"do": held or [start(scope, "gain")]}, {"do": [start(scope, "gain") | {"what": "vp"}]}]
        case "cost":
            return start(scope, "pay")
    return "Follow the printed text."


def _sentence(scope: Scope, switch: Switch, value: Values) -> list[Control]:
    """A word's row of controls, and under it whatever the word holds."""
    word = switch.chosen
    keys = " ".join(KEYS[word]).split()
    line = [switch, *_figures(scope, word, keys, value), *_particulars(scope, word, keys, value)]
    below: list[Control] = []
    if "text" in keys:
        below.append(Text("text", "What the card says", "long", hint=_MANUAL))
    if "cost" in keys:
        below.append(Group("cost", "", _operation(scope, "The cost", scope.costs(), value["cost"])))
    if "do" in keys:
        below.append(
            steps(scope.inside(word), "And in return" if word == "may" else "", word in words.OPERATIONS)
        )
    if "options" in keys:
        blank = {"do": [start(scope, "gain")]}
        below.append(Series("options", "", lambda at, way: _option(scope, at, way), "option", blank))
    return [Group("", "", line, inline=True), *below]


def _figures(scope: Scope, word: str, keys: list[str], value: Values) -> list[Control]:
    """The controls of a word's amount, and of what that is an amount of."""
    subject: list[Control] = []
    if "what" in keys:
        label, choices = scope.subjects(word)
        subject.append(_narrowing(value, "what", label, choices, "manip", "rest"))
    if "at" in keys:
        subject.append(_narrowing(value, "at", "Location", scope.places(word), "hq1", "times"))
    if "n" not in keys:
        return subject
    label, counts = _WORDS[word].n, scope.counts()
    if "least" in KEYS[word][0].split():
        return [Number("least", "Lowest reputation"), Number("n", label)]
    if references.plain_n(word) or word == "beds":
        return [Number("n", label), *subject]
    if word == "if":
        return count(scope, "n", "Counting", value["n"], counts, condition(value, words.TESTS))
    if word == "rep":
        del counts["rep"]
    return amount(scope, "n", label, value["n"], counts, subject)


def condition(value: Values, tests: Mapping[str, str]) -> list[Control]:
    test = Menu("test", "You have", tests, usual="at-least")
    is_compared = value.get("test", "at-least") == "at-least"
    return [test, Number("least", "How many", usual=1, optional=True)] if is_compared else [test]


def _particulars(scope: Scope, word: str, keys: list[str], value: Values) -> list[Control]:
    rests = {"discard": "are discarded", "market": "go to the market"}
    known: list[Control] = [
        Number("keep", "Keep"),
        Number("price", "Credits a card kept", usual=0, optional=True),
        Number("per", "For every so many"),
    ]
    if word == "hire":
        known.append(Number("most", "Several, with costs up to", usual=0, optional=True))
    else:
        known.append(Number("most", "Up to a value of"))
    if "of" in keys:
        known.append(kinds(scope, word, value.get("of")))
    if value.get("at") != "hq1":
        known.append(Number("times", "Up to so many times", usual=1, optional=True))
    if value.get("what") != "manip":
        known.append(Menu("rest", "The others", rests, usual="discard"))
    if word != "gain":
        known.append(Flag("must", "Compulsory", optional=True))
    elif scope.table == "locations" or "must" in value:
        known.append(Flag("must", "A worker may come only if this can be gained", optional=True))
    return [control for control in known if control.key in keys]


def _narrowing(
    value: Values, key: str, label: str, choices: Mapping[str, str], one: str, bars: str
) -> Control:
    """A menu for `key`, of which the choice `one` leaves no room for the key `bars`."""

    def make(choice: str) -> Values:
        return {name: old for name, old in value.items() if (choice, name) != (one, bars)} | {key: choice}

    return Switch("", label, choices, value[key], make) if bars in value else Menu(key, label, choices)


def _option(scope: Scope, at: str, way: Values) -> Group:
    cost = way.get("cost")
    switch = Switch(
        "cost",
        "The cost",
        {_FREE: "Nothing", **scope.costs()},
        cost["op"] if cost else _FREE,
        lambda word: None if word == _FREE else _reworded(scope, cost or {}, word),
    )
    paying = Group("", "", [switch], inline=True)
    if cost:
        own = Switch("", switch.label, switch.choices, switch.chosen, switch.make)
        paying = Group("cost", "", _sentence(scope, own, cost))
    return Group(at, f"Option {int(at) + 1}", [paying, steps(scope, is_inner=True)])
