"""What every pad does with its entries: undo, starting again, limits and refusals."""

import pytest

from paddock.support.errors import BadInput
from paddock.titles.pads import Pad, count_after, whole_number
from paddock.web.pads.entries import LONGEST_ENTRY, MOST_ENTRIES, Entries


class Abacus(Pad):
    """It counts before it refuses, as a pad may."""

    def __init__(self, most):
        self.most, self.total = most, 0

    def enter(self, verb, rest):
        self.total += int(rest) if verb == "add" else 0
        if self.total > self.most:
            raise BadInput("That is too many.")

    def page(self):
        raise NotImplementedError


def after(*added, kept=(), most=10):
    entries = Entries(lambda: Abacus(most), list(kept), ["name"])
    for entry in added:
        entries.add(entry)
    return entries


def test_a_refused_entry_leaves_no_trace():
    entries = after("add 4")
    with pytest.raises(BadInput, match="too many"):
        entries.add("add 7")
    assert (entries.kept, entries.pad.total) == (["add 4"], 4)


def test_undo_passes_over_looks_of_which_only_the_last_is_kept():
    assert after("add 1", "look a", "look b").kept == ["add 1", "look b"]
    assert after("add 1", "look a", "add 2", "look b", "undo").kept == ["add 1", "look a"]
    with pytest.raises(BadInput, match="nothing to undo"):
        after("undo")


def test_undo_brings_back_no_game_that_is_past_the_limit():
    with pytest.raises(BadInput, match="A pad holds at most"):
        after("undo", kept=["add 0"] * (MOST_ENTRIES + 1) + ["again"])


def test_undo_brings_back_the_game_before_even_after_a_double_tap():
    assert after("add 3", "again", "add 1").pad.total == 1
    assert after("add 3", "again", "again", "undo").pad.total == 3


def test_lasting_entries_go_into_the_next_game_and_one_undo_still_brings_back_the_last():
    first = ["name a", "add 3", "name b"]
    entries = after(*first, "again", "again")
    assert (entries.kept, entries.is_blank) == ([*first, "again", "name a", "name b"], True)
    assert after("look a", "undo", kept=entries.kept).kept == first
    assert after("name c", "undo", kept=entries.kept).kept == entries.kept


def test_only_one_earlier_game_is_kept():
    assert after("add 3", "again", "add 1", "again").kept == ["add 1", "again"]


def test_house_values_are_accepted_for_one_game():
    assert after("house yes", "add 1").accepts_house_values
    for last in ("house no", "again", "undo"):
        assert not after("house yes", last).accepts_house_values


def test_entries_that_no_longer_fit_are_kept_until_the_player_goes_on():
    entries = after(kept=["add 2", "add 7", "add 1"], most=5)
    assert (entries.pad.total, len(entries.kept)) == (2, 3)
    assert "Entry 2 of 3" in entries.misfit
    entries.add("add 3")
    assert (entries.kept, entries.misfit) == (["add 2", "add 3"], "")


def test_a_full_pad_refuses_more_and_can_still_be_undone():
    entries = after(kept=["add 0"] * MOST_ENTRIES)
    with pytest.raises(BadInput, match="at most 3,000 entries"):
        entries.add("add 0")
    entries.add("undo")
    with pytest.raises(BadInput, match="at most 200 characters"):
        entries.add("x" * (LONGEST_ENTRY + 1))


@pytest.mark.parametrize(
    "typed", ["-12", " - 12 ", "\N{MINUS SIGN}12", "\uff0d\uff11\uff12", "\N{EN DASH}12"]
)
def test_a_number_is_read_as_phones_type_it(typed):
    assert whole_number(typed, -20, 20) == -12


@pytest.mark.parametrize("change", ["by -1", "by 5", "to 10", "to 1.5", "to seven", ""])
def test_a_counter_keeps_to_its_range(change):
    with pytest.raises(BadInput):
        count_after(0, change, 0, 9)
