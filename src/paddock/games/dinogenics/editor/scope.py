"""Where in a box an effect stands, and so which words its menus offer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from paddock.games.dinogenics.box import references, vocabulary
from paddock.games.dinogenics.editor import words
from paddock.games.dinogenics.editor.menus import creatures, titles
from paddock.kit.extras import Values

# The tables that can use a word, where most can't.
_HOMES = {
    **dict.fromkeys(("beside", "enclosure"), ("facilities",)),
    "space": ("facilities", "news"),
}


@dataclass(frozen=True)
class Scope:
    """An effect's place in a box. `abroad` is inside what other players do; `at_end` is at final scoring."""

    box: Values
    table: str
    abroad: bool = False
    at_end: bool = False

    def inside(self, word: str) -> Self:
        return replace(
            self, abroad=self.abroad or word in ("all", "rivals"), at_end=self.at_end or word == "end"
        )

    def allows(self, word: str) -> bool:
        if references.is_for_species(word):
            return self.table == "species" and not self.abroad
        return self.table in _HOMES.get(word, (self.table,))

    def _allowed(self, choices: dict[str, str]) -> dict[str, str]:
        return {word: label for word, label in choices.items() if self.allows(word)}

    def fits(self, operation: Values) -> bool:
        """Whether an operation from elsewhere can stand here as it is."""
        for part in tables_in(operation):
            if "op" in part and part["op"] not in self.operations():
                return False
            if self.at_end and part.get("op") == "gain" and part["what"] != "vp":
                return False
            if not all(map(self.allows, (part.get("count", ""), *part.get("of", ())))):
                return False
        return True

    def clauses(self, others: list[Values]) -> dict[str, str]:
        """The words that a clause may have here, beside these `others` of the same effect."""
        whens = references.IN_TIME.get(self.table, words.TRIGGERS)
        found = {word: entry.label for word, entry in words.TRIGGERS.items() if word in whens}
        found["now"] = words.NOW[self.table]
        if self.table != "manipulations":
            found |= {word: entry.label for word, entry in words.MODIFIERS.items()}
        barred = {"enclosure", "space"} & {other.get("when") or other.get("modifier") for other in others}
        barred |= {"beds"} if self.table == "tokens" else set()
        return {word: label for word, label in self._allowed(found).items() if word not in barred}

    def operations(self) -> dict[str, str]:
        found = self._allowed({word: entry.label for word, entry in words.OPERATIONS.items()})
        return {word: found[word] for word in ("gain", "manual", "if")} if self.at_end else found

    def costs(self) -> dict[str, str]:
        return {word: words.OPERATIONS[word].label.partition(": ")[2] for word in vocabulary.COSTS}

    def counts(self) -> dict[str, str]:
        return self._allowed(words.COUNTS)

    def subjects(self, word: str) -> tuple[str, dict[str, str]]:
        """The label and choices of this word's `what`."""
        if word == "build":
            return "Which", words.TILES | titles(self.box, "facilities", "Facilities")
        if word == "spawn":
            return "Species", creatures(self.box)
        label, names = words.SUBJECTS.get(word, ("What", words.THINGS))
        return label, {name: names[name] for name in (("vp",) if self.at_end else references.subjects(word))}

    def places(self, word: str) -> dict[str, str]:
        if word == "act":
            return words.ANYWHERE | titles(self.box, "locations", "Locations")
        return titles(self.box, "locations")

    def kinds(self, word: str) -> dict[str, str]:
        """The choices of this word's `of`."""
        if word == "vacancies":
            return words.SECTORS
        if word in vocabulary.FACILITY_COUNTS:
            return {"hotel": "Kinds: hotels"} | words.SECTORS | titles(self.box, "facilities", "Facilities")
        return self._allowed(words.DINOSAURS) | titles(self.box, "species", "Species")


def tables_in(value: Any) -> Iterator[Values]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from tables_in(inner)
