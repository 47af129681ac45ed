"""The plots. They hold no user's text, and tell their series apart by shape as well as colour."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from paddock.bots import LEVELS
from paddock.lab.report.svg import INK, PANEL, SOFT, drawn
from paddock.lab.stats.estimates import Estimate, wilson
from paddock.lab.stats.number_format import stated
from paddock.lab.stats.skill import usual

_GREEN: Final = "#1f5a48"
_PALE: Final = "#d9c59b"
_RUST: Final = "#a83e14"
_MOST_BARS: Final = 22


def dots(
    name: str,
    title: str,
    series: Mapping[str, Mapping[str, Estimate]],
    is_share: bool,
    even: float | None = None,
    across: str = "",
) -> Markup:
    """Estimates side by side, in one series or two. A dashed line marks the `even` value."""

    def draw(axes: Axes) -> None:
        for at, (label, estimates) in enumerate(series.items()):
            places = [n + 0.24 * (at - (len(series) - 1) / 2) for n in range(len(estimates))]
            is_last = at == len(series) - 1
            colour = _GREEN if is_last else SOFT
            for place, estimate in zip(places, estimates.values(), strict=True):
                if math.isfinite(estimate.high):
                    axes.plot([place, place], [estimate.low, estimate.high], color=colour, lw=2)
            values = [estimate.value for estimate in estimates.values()]
            axes.plot(places, values, "o", ms=7, color=colour, mfc=colour if is_last else PANEL, label=label)
            axes.set_xticks(range(len(estimates)), list(estimates))
            axes.set_xlim(-0.6, len(estimates) - 0.4)
        if even is not None:
            axes.axhline(even, color=_RUST, lw=1, ls=(0, (4, 3)), zorder=1, label="Average")
        if is_share:
            axes.set_ylim(0, min(1.03, axes.get_ylim()[1] * 1.1))
        axes.set_xlabel(across)
        _finish(axes, is_share, len(series) > 1 or even is not None)

    told = (
        f"{label}, {across} {place}: {stated(estimate, is_share)}"
        for label, estimates in series.items()
        for place, estimate in estimates.items()
    )
    return drawn(name, f"{title}. {'; '.join(told)}.", draw)


def histogram(name: str, across: str, series: Mapping[str, Counter[int]], games: int) -> Markup:
    """Bars, and an outline for a second series. Intervals count one trial a game, however many seats."""
    least, most = (pick(value for counts in series.values() for value in counts) for pick in (min, max))
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BARS)
    bins = range(least // width, most // width + 1)
    edges = [n * width - 0.5 for n in range(bins.start, bins.stop + 1)]

    def draw(axes: Axes) -> None:
        for at, (label, counts) in enumerate(series.items()):
            binned = Counter[int]()
            for value, count in counts.items():
                binned[value // width] += count
            shares = [binned[n] / counts.total() for n in bins]
            places = [edge + width * (at + 1) / (len(series) + 1) for edge in edges[:-1]]
            if at:
                axes.stairs(shares, edges, color=_GREEN, lw=1.8, label=label, zorder=3)
            else:
                axes.bar(edges[:-1], shares, width, align="edge", color=_PALE, ec=PANEL, lw=0.8, label=label)
            lows, highs = zip(*(wilson(share, games) if share else (0, 0) for share in shares), strict=True)
            axes.vlines(places, lows, highs, color=_GREEN if at else SOFT, lw=0.7, alpha=0.75)
        axes.set_xlim(edges[0] - width, edges[-1] + width)
        axes.set_ylim(0)
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        axes.set_xlabel(f"{across}, in steps of {width}" if width > 1 else across)
        _finish(axes, True, len(series) > 1)

    told = (
        "{}: from {} to {}, and 8 in 10 from {} to {}".format(label, min(counts), max(counts), *usual(counts))
        for label, counts in series.items()
    )
    return drawn(name, f"Histogram. {across}. {'; '.join(told)}.", draw)


def ladder(levels: Sequence[tuple[str, Estimate, Counter[int]]]) -> Markup:
    """Each level's mean score, over the range of its single games."""

    def draw(axes: Axes) -> None:
        for place, (_, mean, counts) in enumerate(levels):
            low, high = usual(counts)
            axes.bar(place, high - low, 0.42, low, color=_PALE, label=None if place else "8 games in 10")
            if math.isfinite(mean.high):
                axes.plot([place, place], [mean.low, mean.high], color=INK, lw=2)
        axes.plot([mean.value for _, mean, _ in levels], "o:", ms=6, lw=1, color=INK, label="Mean score")
        axes.use_sticky_edges = False
        axes.set_xticks(range(len(levels)), [level if level in LEVELS else "yours" for level, _, _ in levels])
        axes.set_xlim(-0.6, len(levels) - 0.4)
        axes.set_xlabel("Level")
        _finish(axes, False, True)

    told = (
        "{} averages {}, with 8 games in 10 from {} to {}".format(level, stated(mean), *usual(counts))
        for level, mean, counts in levels
    )
    return drawn("ladder", f"Score by level: {'; '.join(told)}.", draw)


def _finish(axes: Axes, is_share: bool, has_legend: bool) -> None:
    axes.grid(axis="y")
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if is_share:
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
    if has_legend:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=3, borderaxespad=0.2, handletextpad=0.4)
