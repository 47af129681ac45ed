import pytest

from paddock.support.errors import BadInput
from paddock.tables.model.names import clean_name, free_name

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
ALIKE = [
    ("Ann", "aNN"),
    ("Ann", "\u0410nn"),
    ("Ann", "A\u200dnn"),
    ("Ann", "Ann\ufe0f"),
    ("Ann", "Ann \u3164"),
    ("Ann", "\uff21\uff4e\uff4e"),
    ("Bill", "BiII"),
    ("Ian", "ian"),
    ("Bob", "B0b"),
    ("Tom", "\u03a4\u03bfm"),
    ("Zo\u00e9", "Zoe\u0301"),
]


@pytest.mark.parametrize(("name", "other"), ALIKE)
def test_a_name_that_looks_like_anothers_is_refused(name, other):
    for typed, taken in ((name, other), (other, name)):
        with pytest.raises(BadInput, match="already called"):
            clean_name(typed, [taken])
    assert free_name(name, [other]) == f"{name} 2"


@pytest.mark.parametrize("blank", ["", "\u00a0", "\u200d", "\u3164", "\u2800 \uffa0", "\ufe0f", "\u0301"])
def test_a_blank_name_is_refused(blank):
    with pytest.raises(BadInput, match="give a name"):
        clean_name(blank, [])


@pytest.mark.parametrize("hidden", ["\u202e", "\u200b", "\0", "\U000e0041"])
def test_a_control_character_is_refused(hidden):
    with pytest.raises(BadInput, match="control character"):
        clean_name(f"A{hidden}nn", [])


def test_ordinary_names_and_emoji_can_all_share_a_table():
    people = ["Ann", "Anna", "Zoe", "Zo\u00e9", "Ali", "Al", "\u05d3\u05df", "\u05d3\u05e0\u05d4", "\u674e"]
    family, keycap = "\U0001f468\u200d\U0001f469\u200d\U0001f467", "1\ufe0f\u20e3"
    emoji = [SCOTLAND, WALES, family, keycap, "\u2764\ufe0f", "\U0001f44d\U0001f3fd", "\U0001f1f3\U0001f1ff"]
    taken = []
    for name in people + emoji:
        taken.append(clean_name(name, taken))
    assert taken == people + emoji
