"""What changed from one box to another."""

from collections.abc import Iterable, Iterator
from typing import Final

from paddock.lab.report.findings.caveats import BOTS, corrected, promising, warnings
from paddock.lab.report.findings.phrases import few_names, first_few, reach, under
from paddock.lab.run.matches import measures_of
from paddock.lab.stats.number_format import about, number, stated_change
from paddock.lab.stats.quantities import COURSE, ENDINGS, RESULTS, SEATS
from paddock.lab.stats.results import FEWEST_GAMES, Difference, Results
from paddock.lab.stats.skill import can_lose
from paddock.lab.stats.studies import Comparison
from paddock.support.words import counted, listed

_MOST_GROUPS: Final = 6


def of_comparison(comparison: Comparison) -> list[str]:
    old, new = comparison.old, comparison.new
    family = [one for one in comparison.differences if one.key not in comparison.asked]
    found, real = [*warnings(comparison)], strongest(one for one in family if one.is_real)
    if old.match.game.box.digest == new.match.game.box.digest:
        return [*found, "The two boxes play alike. With the same luck, every game was the same.", BOTS]
    found += [_answer(comparison, key) for key in comparison.asked]
    measures = counted(len(family), "other measure" if comparison.asked else "measure")
    if real:
        verb = "differs" if len(real) == 1 else "differ"
        found.append(
            f"The new box changes the game. {len(real)} of the {measures} {verb} by more than luck would "
            "explain. The bots and the seeds were the same, so the box is the cause."
        )
    else:
        which = "other difference" if comparison.asked else "difference"
        found.append(f"No {which} is shown to be real. Luck could explain any change in the {measures}.")
    found += [*_changes(real, new), *_unmatched(old, new), *_unchanged(comparison.differences, new)]
    distinct = [one for one in family if not _is_twin(one, new)]
    found += promising(distinct, _hunch)
    return [*found, *corrected(family), BOTS]


def _answer(comparison: Comparison, key: str) -> str:
    """The finding on a measure that was named beforehand."""
    one = next((one for one in comparison.differences if one.key == key), None)
    if one is None:
        return (
            f"Your measure has no figure. {comparison.new.quantities[key].label} never applied in both boxes."
        )
    count = len(comparison.asked)
    tested = "It is tested alone" if count == 1 else f"It is corrected only for the {count} that you named"
    if one.is_real:
        return f"Your measure changes. {_moved(one)}. {tested}."
    change = stated_change(
        one.change, one.quantity.is_share, "percentage points" if one.quantity.is_share else ""
    )
    more = (
        f" If it is as large as it looks, {about(one.settled_by)} would settle it." if one.settled_by else ""
    )
    seen = f"{one.quantity.label} goes {_from_to(one)}, by {change}"
    return f"Your measure is not shown to change. {seen}. {tested}.{more}"


def strongest(found: Iterable[Difference]) -> list[Difference]:
    """The differences in order of significance, the strongest first."""
    return sorted(found, key=lambda one: one.change.error / abs(one.change.value or 1e-300))


def _changes(real: list[Difference], new: Results) -> Iterator[str]:
    groups: dict[str, list[Difference]] = {group: [] for group in (RESULTS, SEATS, COURSE, ENDINGS)}
    has_mean = any(one.key == "score" for one in real)
    for one in real:
        if not (has_mean and _is_twin(one, new)):
            groups.setdefault(one.quantity.group, []).append(one)
    filled = [(group, some) for group, some in groups.items() if some]
    most = _MOST_GROUPS if len(filled) > _MOST_GROUPS + 1 else len(filled)
    for group, some in filled[:most]:
        yield f"{group}. {first_few([_moved(one) for one in some])}."
    if rest := [f"{group} ({len(some)})" for group, some in filled[most:]]:
        yield f"There are more real differences. They are in {listed(rest)}."


def _unmatched(old: Results, new: Results) -> Iterator[str]:
    for word, ours, theirs in (("new", new, old), ("old", old, new)):
        if only := [key for key in ours.quantities if key not in theirs.quantities]:
            names = list(dict.fromkeys(ours.quantities[key].label for key in only))
            yield f"Some measures are only in the {word} box. They can't be compared: {few_names(names, 5)}."


def _unchanged(family: list[Difference], new: Results) -> Iterator[str]:
    if new.games < FEWEST_GAMES:
        return
    unit, open_ = measures_of(new.match.game).unit + "s", []
    score = "score" if "score" in new.quantities else "score.1"
    for name, some, noun in (
        ("a seat's wins", under(family, "seat."), ""),
        ("a bot's wins", under(family, "wins.") if len(new.match.bots) == 1 and can_lose([new]) else [], ""),
        ("the mean score", [one for one in family if one.key == score], "points"),
        ("the length", [one for one in family if one.key == "length"], unit),
    ):
        if any(one.change.error for one in some) and not any(one.is_real for one in some):
            open_.append(f"{name} by up to {reach(some, not noun, noun)}")
    if open_:
        yield f"Some changes can't be ruled out. The new box could move {listed(open_)}."


def _moved(one: Difference) -> str:
    """Words a real change, whose whole interval lies on one side of zero."""
    change, is_share = one.change, one.quantity.is_share
    sizes = sorted((abs(change.low), abs(change.high)))
    least, most = (number(size, change, is_share).removesuffix("%") for size in sizes)
    unit = " percentage points" if is_share else ""
    by = f"between {least} and {most}{unit}" if change.error else f"{least}{unit} in every game"
    return f"{one.quantity.label}: {'up' if change.value > 0 else 'down'} {_from_to(one)} (by {by})"


def _hunch(one: Difference) -> str:
    group, label, _ = one.quantity
    name = label if group in (RESULTS, SEATS, COURSE) else f"{group}: {label}"
    return f"{'a rise' if one.change.value > 0 else 'a fall'} in “{name}” {_from_to(one)}"


def _from_to(one: Difference) -> str:
    old, new = (number(side.value, one.change, one.quantity.is_share) for side in (one.base, one.value))
    return f"from {old} to {new}"


def _is_twin(one: Difference, results: Results) -> bool:
    """Whether it measures one of several bots that are all alike, and so only repeats their mean."""
    bots = results.match.bots
    is_a_bots = one.quantity.group == RESULTS and int(one.key.partition(".")[2]) <= len(bots)
    return is_a_bots and len(bots) > 1 and len(set(bots)) == 1
