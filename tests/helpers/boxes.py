"""Box files for tests."""


def edited_box(folder, game, *lines):
    """Writes a box that differs from house-1 by these lines."""
    path = folder / f"edited-{len(list(folder.iterdir()))}.toml"
    path.write_text("\n".join([f'box.game = "{game}"', 'box.extends = "house-1"', *lines]), encoding="utf-8")
    return path
