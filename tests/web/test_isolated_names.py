"""Names that are made safe to stand in a sentence."""

from paddock.support.bidi import isolated, isolated_within


def test_only_a_name_with_right_to_left_letters_is_marked():
    assert [isolated(name) for name in ("Zoë 2", "花子", "")] == ["Zoë 2", "花子", ""]
    assert isolated("שרה 2") == "\u2068שרה 2\u2069"


def test_a_name_that_holds_another_is_marked_once_and_whole():
    marked = isolated_within("A bot is playing for שרה (2), as שרה asked.", ["שרה", "שרה (2)", ""])
    assert marked == "A bot is playing for \u2068שרה (2)\u2069, as \u2068שרה\u2069 asked."
