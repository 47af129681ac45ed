import pytest

from paddock.engine.zones import Layout, Zones
from paddock.lab.run.crashes import named


def test_a_misuse_of_the_engine_is_put_down_to_the_line_that_made_it():
    layout = Layout()
    hand = layout.zone("hand", ["lamp"])
    with pytest.raises((AttributeError, TypeError)) as raised:
        Zones.empty(layout).size(hand)
    assert " at test_crashes.py:" in named(raised.value)
