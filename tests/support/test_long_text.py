"""Work on a long text is bounded, and gives what it would for a short one."""

import unicodedata
from random import Random

import pytest

from paddock.support.key_lines import line_of
from paddock.support.words import normalized

WORDS = ["Zoë", "e\u0301\u0323", "한국어", "がぎぐ", "ﬁ", "Ǆ", "q\u0307\u0323", "plain", "\n"]


@pytest.mark.parametrize("form", ["NFC", "NFKC", "NFKD"])
def test_normalizing_in_pieces_gives_unicodes_own_form(form):
    luck = Random(1)
    text = " ".join("".join(luck.choices(WORDS, k=4)) for _ in range(500))
    for written in (text, unicodedata.normalize("NFD", text)):
        assert normalized(form, written) == unicodedata.normalize(form, written)


def test_a_run_of_combining_marks_is_never_sorted_whole(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def noting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", noting)
    assert len(normalized("NFKD", "\u0315\u0300" * 5000)) == 10_000
    assert max(lengths) <= 160


def test_the_search_for_a_line_gives_up_in_a_huge_file():
    def text(blank_lines):
        return '{"table": {' + "\n" * blank_lines + '"key": 1}}'

    assert line_of(text(1000), ("table", "key")) == 1001
    assert line_of(text(400_000), ("table", "key")) == 1
