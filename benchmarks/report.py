"""The benchmark's rows as a table."""

import os
import platform
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from benchmarks.frame import Row


def machine() -> dict[str, Any]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        **{name: version(name) for name in ("paddock-games", "open-spiel", "catanatron", "pettingzoo")},
    }


def as_text(section: str, rows: Sequence[Row], commit: str | None) -> str:
    """Columns that no row fills are left out."""
    heads = section.upper(), "figure", "", "vs peer", "", f"vs {commit}", "target"
    aligns = str.ljust, str.rjust, str.ljust, str.rjust, str.ljust, str.rjust, str.ljust
    columns = [
        [align(cell, max(map(len, (head, *cells)))) for cell in (head, *cells)]
        for head, align, *cells in zip(heads, aligns, *map(_cells, rows), strict=True)
        if any(cells)
    ]
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _cells(row: Row) -> list[str]:
    figure = f"{row.figure:,.0f}" if row.figure >= 100 else f"{row.figure:.3g}"
    target = f"{row.target.wording}: {'met' if row.target.is_met else 'NOT MET'}" if row.target else ""
    return [row.work, figure, row.unit, _times(row.peer_ratio), row.peer, _times(row.release_ratio), target]


def _times(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.2f}x"
