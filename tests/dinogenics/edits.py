"""Boxes that differ from house-1."""

import paddock


def edited(folder, *lines):
    path = folder / f"edited-{len(list(folder.iterdir()))}.toml"
    text = "\n".join(['box.game = "dinogenics"', 'box.extends = "house-1"', *lines])
    path.write_text(text, encoding="utf-8")
    return path


def load_edited(folder, *lines, **options):
    return paddock.load("dinogenics", edited(folder, *lines), **{"mode": "full"} | options)
