"""Rewrites the observation tables of docs/research.md from the observers' own descriptions.

Run it after changing an observer: python tools/observation_tables.py
"""

import re
from pathlib import Path

import paddock
from paddock.boxes.loading import find_box
from paddock.titles.observer import Hashed, Observer, Section, observer_of
from paddock.titles.registry import titles
from paddock.titles.title import Title

PAGE = Path(__file__).parents[1] / "docs" / "research.md"
# Shapes depend on the number of players, so the page gives those of one number.
PLAYERS = 2
MARKED = re.compile(r"(<!-- observations: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(sections: list[Section]) -> str:
    rows = ["| Part | Shape | Holds |", "|---|---|---|"]
    for section in sections:
        shape = ", ".join(map(str, section.shape))
        rows.append(f"| `{section.name}` | {shape} | {section.meaning.removesuffix('.')} |")
    return "\n".join(rows) + "\n"


def optional_sections(title: Title, usual: Observer) -> list[Section]:
    """The parts that only some options add, such as an automa's."""
    found: dict[str, Section] = {}
    for options in title.every_setting(find_box(title)):
        if options["players"] == PLAYERS:
            found |= observer_of(paddock.load(title.name, **options)).layout
    return [section for name, section in found.items() if name not in usual.layout]


def describe(title: Title) -> str:
    """A game's heading, the size of its observation, and its tables."""
    observer = observer_of(paddock.load(title.name, players=PLAYERS))
    paragraphs = [
        f"### {title.label}, version {observer.version}\n",
        f"With {PLAYERS} players and the default box and options, it has {observer.size:,} numbers.\n",
        table(list(observer.layout.values())),
    ]
    if optional := optional_sections(title, observer):
        paragraphs += ["Some options add these parts:\n", table(optional)]
    return "\n".join(paragraphs)


def generated() -> dict[str, str]:
    """The text that belongs between each pair of markers, by their name."""
    shipped = [title for title in titles() if title.folder.is_relative_to(Path(paddock.__file__).parent)]
    hashed = Hashed(paddock.load(shipped[0].name, players=PLAYERS))
    texts = {title.name: describe(title) for title in shipped if title.observer}
    return texts | {"hashed": table(list(hashed.layout.values()))}


def rewritten(page: str) -> str:
    texts = generated()
    marked = {found[2] for found in MARKED.finditer(page)}
    if marked != texts.keys():
        raise ValueError(f"{PAGE.name} has markers for {sorted(marked)}, but needs them for {sorted(texts)}.")
    return MARKED.sub(lambda found: f"{found[1]}{texts[found[2]]}\n{found[3]}", page)


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
