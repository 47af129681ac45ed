from functools import partial

import pytest

from tests.helpers.boxes import edited_box


@pytest.fixture
def edited(tmp_path):
    return partial(edited_box, tmp_path, "dinoworld")
