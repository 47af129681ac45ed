import pytest

from paddock.titles.registry import title_named
from tools.contact_sheets.sheets import write_sheets

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_sheet_has_each_drawing_at_the_sizes_and_on_the_ground_that_a_table_gives_it(browser, tmp_path):
    (sheet,) = write_sheets(browser, [title_named("outback")], tmp_path / "sheets")
    assert sheet.path.read_bytes().startswith(b"\x89PNG")
    drawings = {drawing.link.partition("#")[2]: drawing for drawing in sheet.drawings}
    animals = [drawings[name] for name in ("kangaroo", "wombat", "echidna", "platypus", "dingo", "devil")]
    seen = [animal for animal in animals if animal.is_measured]
    assert all(animal.desktop > animal.phone >= animal.least > 0 for animal in seen)
    assert len({animal.ground for animal in seen}) == len(seen) > 1
    assert not drawings["animal"].is_measured
