"""Where a changed box meets its base."""

import pytest

from paddock.boxes.loading import box_from_bytes
from paddock.lab.stats.pairing import Pairing
from paddock.support.errors import BadInput
from paddock.titles.registry import title_named
from tests.helpers.editing import Owner


def paired(owner, box=None):
    return Pairing(owner.now.title, owner.now.base, box or owner.now.checked)


def test_the_setting_is_one_in_which_the_changes_are_in_play():
    owner = Owner("outback")
    text = b'[box]\ngame = "outback"\nextends = "house-1"\n[sides.large]\nall_different = 2\n'
    pairing = paired(owner, box_from_bytes(text, "mine.toml", title_named))
    assert [pairing.choose(wanted) for wanted in ("", "nowhere", "small")] == ["large", "large", "small"]
    assert (pairing.has_changes("large"), pairing.has_changes("small")) == (True, False)
    old, new = pairing.matches("large", 1)
    assert (old.game.box.name, new.game.box.name, new.bots) == ("house-1", "mine", ("normal",) * 5)


def test_an_added_map_has_nothing_to_be_compared_with():
    owner = Owner("dinoworld")
    added = owner.add("maps").partition(".")[2]
    pairing = paired(owner)
    assert list(pairing.offered()) == ["A", "B"]
    with pytest.raises(BadInput, match=f"house-1 has no Map {added}.*in play nowhere else"):
        pairing.choose("")
    with pytest.raises(
        BadInput, match=f"house-1 has no Map {added}, so there is nothing to compare that with.$"
    ):
        pairing.choose(added)
