"""The observation tables of docs/research.md, which a tool writes from the observers."""

import pytest

from tools.observation_tables import PAGE, rewritten


def test_the_page_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == rewritten(page), "Run `python tools/observation_tables.py`."


def test_a_page_that_lacks_a_table_is_refused():
    page = PAGE.read_text(encoding="utf-8").replace("<!-- observations: hashed -->", "")
    with pytest.raises(ValueError, match=r"needs them for .*'hashed'"):
        rewritten(page)
