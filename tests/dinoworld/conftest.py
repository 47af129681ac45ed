import pytest


@pytest.fixture
def edited(tmp_path):
    """Writes a box that differs from house-1 by these lines."""

    def edited(*lines):
        path = tmp_path / "edited.toml"
        text = "\n".join(['box.game = "dinoworld"', 'box.extends = "house-1"', *lines])
        path.write_text(text, encoding="utf-8")
        return path

    return edited
