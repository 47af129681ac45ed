"""Whether a sentence says what was typed. The best match for some words may still say something else."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from paddock.games.dinogenics.editor.sentences.matching import SMALL_WORDS, stands_for, words_of

# Words that a sentence may lack, and still say the same.
_IDLE: Final = (SMALL_WORDS - {"or"}) | (
    {"are", "as", "be", "by", "do", "does", "has", "on", "their", "them", "then", "they", "who", "will"}
    | {"bank", "during", "immediately", "now", "own", "owns", "park", "phase", "supply", "time", "times"}
)
# Words that a sentence can't add, and still say the same.
_TELLING: Final = frozenset({"less", "minus", "more", "no", "player", "players", "rival", "rivals"})
_GOODS: Final = {"credit", "dna", "edna", "fence", "goat", "manipulation", "scandal", "visitor", "vp"}
_LOSSES: Final = {"damage", "demolish", "discard", "give", "lose", "pay", "remove"}
# Words that many actions have, and so ask for none of them.
_VERBS: Final = {"discard", "draw", "gain", "lose", "pay", "take"}
# With fewer words and no number, the owner is looking around, and not yet quoting a card.
_FEWEST_QUOTED: Final = 4


def says(sentence: str, text: str, actions: Sequence[frozenset[str]]) -> bool:
    """`actions` has the words of each thing that the sentence does."""
    typed, said = words_of(text), words_of(sentence)
    if not typed or not _has_all(typed, said):
        return not typed
    asked = [word for word in typed if _matters(word)]
    added = {w for w in said if _matters(w) and not any(stands_for(one, frozenset({w})) for one in typed)}
    goods = [
        word
        for word, after in pairwise([*said, ""])
        if word.removesuffix("s") in _GOODS or (after.startswith("token") and _matters(word))
    ]
    named = [word for word in asked if stands_for(word, frozenset(goods))]
    if named and (added.intersection(goods) or len(goods) > len(named)):
        return False
    if "may" in added and added & _LOSSES and len(asked) > 1:
        return False
    if len(set(actions)) < len(actions):
        return False
    if len(actions) > 1:
        is_each_asked = all(any(stands_for(word, own - _VERBS) for word in asked) for own in actions)
        if not is_each_asked or len(goods) > len(named) or added & _LOSSES or len(added) > len(asked) + 1:
            return False
    is_quoted = len(typed) >= _FEWEST_QUOTED or any(map(str.isdecimal, typed))
    return not (is_quoted and added & _TELLING) and not ("must" in typed and "may" in added)


def _matters(word: str) -> bool:
    return word not in _IDLE and not word.isdecimal()


def _has_all(typed: list[str], said: list[str]) -> bool:
    """Whether it has each typed number and each word that matters, and denies what they deny."""
    numbers = Counter("1" if word in ("a", "an", "one") else word for word in said)
    denials = {pair for pair in pairwise([*typed, ""]) if pair[0] in ("no", "not")}
    plain = [word for word in said if word != "undamaged"]
    return (
        Counter(filter(str.isdecimal, typed)) <= numbers
        and all(
            any(ours == no and stands_for(what, frozenset({after})) for ours, after in pairwise(plain))
            for no, what in denials
        )
        and all(stands_for(word, frozenset(said)) for word in filter(_matters, typed))
    )
