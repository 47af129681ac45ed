"""An effect as sentences with blanks. All their words come from the wording of the cards themselves."""

from functools import cache

from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.sentences.composing import find
from paddock.games.dinogenics.editor.sentences.reading import reading
from paddock.kit.extras import Sentences, Values


def control(scope: Scope, key: str, label: str, entries: list[Values]) -> Sentences:
    hint = "Type a few words and the numbers, such as “upkeep 2 vp per carnivore”."
    return Sentences(
        key, label, cache(lambda: reading(scope, entries)), lambda words: find(scope, words), hint=hint
    )
