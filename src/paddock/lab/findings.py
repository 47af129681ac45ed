"""What a run found, in plain words. Each finding opens with a short sentence that holds no user's text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from paddock.engine.words import counted, listed
from paddock.lab import numerals
from paddock.lab.estimates import Estimate
from paddock.lab.matches import measures_of
from paddock.lab.numerals import about, middle, number, stated, stated_change
from paddock.lab.quantities import COURSE, ENDINGS, RESULTS, SEATS, contestant_names
from paddock.lab.results import FEWEST_GAMES, Difference, Results
from paddock.lab.skill import can_lose, spread, tested, usual
from paddock.lab.studies import Comparison, Study

_MOST_NAMED: Final = 3
_MOST_GROUPS: Final = 6
_BOTS: Final = "This is bots' play, not people's. People may find plans that these bots miss."


def of_study(study: Study) -> list[str]:
    results, family = study.results, tested(study)
    seats, parts, steps = (_under(family, kind) for kind in ("seat.", "taken.", "skill."))
    found = [*warnings(study), *_winners(study)]
    if results.games >= FEWEST_GAMES:
        found += [*_seats(results, seats), *_skill(study, steps), *_components(results, parts)]
    found += [*_course(results), *_untaken(results)]
    # Other levels play a limited number of games, so a longer run may not settle a step.
    found += _promising([*seats, *parts], lambda one: _lift(results, one))
    return [*found, *_corrected(family), _BOTS]


def of_comparison(comparison: Comparison) -> list[str]:
    old, new, family = comparison.old, comparison.new, comparison.differences
    found, real = [*warnings(comparison)], strongest(one for one in family if one.is_real)
    if old.match.game.box.digest == new.match.game.box.digest:
        return [*found, "The two boxes play alike. With the same luck, every game was the same.", _BOTS]
    among = f"of the {counted(len(family), 'measure')} compared"
    if real:
        verb = "differs" if len(real) == 1 else "differ"
        found.append(
            f"The new box changes the game. {len(real)} {among} {verb} by more than luck. "
            "Nothing else was changed, so for these bots the box is the cause."
        )
    else:
        found.append(
            f"No difference is shown to be real. None {among} moved by more than luck could move it."
        )
    found += [*_changes(real, new), *_unmatched(old, new), *_unchanged(family, new)]
    distinct = [one for one in family if not _is_twin(one, new)]
    found += _promising(distinct, lambda one: _moved(one, _named(one)))
    return [*found, *_corrected(family), _BOTS]


def warnings(run: Study | Comparison) -> Iterator[str]:
    """The findings that weaken all the others."""
    sides = [run.results] if isinstance(run, Study) else [run.old, run.new]
    games, crashed = sides[0].games, len({crash.number for crash in run.crashes})
    if run.crashes:
        first = run.crashes[0]
        which = "It" if len(run.crashes) == 1 else "The first"
        yield (
            f"{counted(len(run.crashes), 'game')} crashed. Leaving crashes out may bias every figure. "
            f"{which} was game {first.number + 1}, with the box {first.box}: {first.cause.rstrip('.')}."
            + f" Its record is {first.record}"
            * bool(first.record)
        )
    if games + crashed < run.wanted:
        yield f"The run stopped early. It played {games + crashed:,} of {numerals.games(run.wanted)}."
    if games < FEWEST_GAMES:
        yield (
            f"There are too few games to judge. No difference is called real on fewer than {FEWEST_GAMES}, "
            f"and this run has {games}. Play a few hundred."
        )
    if titles := list(dict.fromkeys(title for side in sides for title in side.match.game.by_hand())):
        yield f"Bots skip effects that are applied by hand. Left out: {_some(titles, 8)}."


def strongest(found: Iterable[Difference]) -> list[Difference]:
    """The furthest from luck first."""
    return sorted(found, key=lambda one: one.change.error / abs(one.change.value or 1e-300))


# One box


def _seats(results: Results, seats: list[Difference]) -> Iterator[str]:
    if not seats:
        return
    ranked, by_wins = sorted(seats, key=lambda one: -one.value.value), results.by_wins
    verb, unit = ("wins", "") if by_wins else ("scores", "points")
    real = [one for one in ranked if one.is_real]
    told = listed(
        f"seat {one.key.removeprefix('seat.')} {verb} {stated(one.value, by_wins, unit)}"
        for one in real or (ranked[0], ranked[-1])
    )
    if real:
        yield f"The seat matters. The average seat {verb} {middle(seats[0].base, by_wins)}, but {told}."
    else:
        yield (
            f"No seat is shown to have an advantage. At the extremes, {told}. A seat could still be up to "
            f"{_reach(seats, by_wins, 'points')} from the average."
        )


def _skill(study: Study, steps: list[Difference]) -> Iterator[str]:
    if not steps:
        return
    told: dict[str, list[str]] = {}
    for one in steps:
        gain = _gain(one, one.quantity.is_share)
        told.setdefault(one.quantity.label, []).append(gain + ", which may be luck" * (not one.is_real))
    pays = any(one.is_real and one.change.value > 0 for one in steps)
    each = "; ".join(f"{step} brings {', and '.join(gains)}" for step, gains in told.items())
    yield f"Skill {'pays' if pays else 'is not shown to pay'}. The step {each}."
    if luck := spread(study.results.histogram("score.1")):
        yield (
            f"Luck. From game to game, the score of one {study.results.match.bots[0]} bot typically strays "
            f"{stated(luck, unit='points')} from its mean."
        )


def _components(results: Results, parts: list[Difference]) -> Iterator[str]:
    by_wins = results.by_wins
    outcome, verb, unit = ("wins", "win", "") if by_wins else ("points", "score", "points")
    # The end of an interval that is nearer to nothing keeps a rare, lucky component from the top.
    real = sorted((one for one in parts if one.is_real), key=lambda one: -min(map(abs, one.change[1:3])))
    for word, sign in (("more", 1), ("fewer", -1)):
        if some := [one for one in real if sign * one.change.value > 0]:
            told = [f"takers of {_named(one)} {verb} {stated(one.value, by_wins, unit)}" for one in some]
            yield (
                f"{counted(len(some), 'component goes', 'components go')} with {word} {outcome}. "
                f"Bots {verb} {middle(some[0].base, by_wins)} on average, but {_first(told)}."
            )
    if real:
        mixed = ", and bots of different levels take different things" * (len(set(results.match.bots)) > 1)
        yield (
            f"Going with is not causing. A bot that is already ahead can afford more{mixed}. "
            "To learn what a component does, change it and run paddock compare."
        )
    elif known := [one for one in parts if one.change.games >= FEWEST_GAMES and one.change.error]:
        yield (
            f"No component is shown to go with more or fewer {outcome}. For those taken often enough to "
            f"judge, takers could still be up to {_reach(known, by_wins, 'points')} from the average."
        )


def _winners(study: Study) -> Iterator[str]:
    results, match = study.results, study.results.match
    if can_lose(rung.results for rung in study.rungs) and (
        len(match.bots) == 1 or len(set(match.contestants())) > 1
    ):
        rates = [(name, results.estimate(f"wins.{n}")) for n, name in enumerate(contestant_names(match), 1)]
        told = "; ".join(f"{name} wins {stated(rate, True)}" for name, rate in rates if rate)
        yield f"Who wins. In this match, {told}."


def _course(results: Results) -> Iterator[str]:
    score, length = results.estimate("score") or results.estimate("score.1"), results.estimate("length")
    if score and length:
        text = f"Scores. A bot averages {stated(score, unit='points')}"
        if results.games >= FEWEST_GAMES:
            text += ", and 8 scores in 10 were from {} to {}".format(*usual(results.histogram("score")))
        if margin := results.estimate("margin"):
            text += f". First place leads second by {stated(margin, unit='points')}"
        yield text + "."
        yield f"Length. A game lasts {stated(length, unit=measures_of(results.match.game).unit + 's')}."
    endings = sorted(_estimates(results, "ending."), key=lambda ending: -ending[1].value)
    if len(endings) > 1:
        yield f"Endings. {_first([f'{label}: {stated(share, True)}' for label, share in endings])}."


def _untaken(results: Results) -> Iterator[str]:
    never = [(label, share) for label, share in _estimates(results, "taken.") if not share.value]
    if never and results.games >= FEWEST_GAMES:
        share = never[0][1]
        yield (
            f"{counted(len(never), 'component was', 'components were')} never taken. No bot took "
            f"{_some([label for label, _ in never], 5)}. One may still turn up in as many as "
            f"{number(share.high, share, True)} of games."
        )


def _lift(results: Results, one: Difference) -> str:
    who = one.key.replace(".", " ") if one.quantity.group == SEATS else f"takers of {_named(one)}"
    return f"{who}, at {_gain(one, results.by_wins)}"


def _gain(one: Difference, in_wins: bool) -> str:
    return stated_change(one.change, in_wins, "percentage points in wins" if in_wins else "points")


# Two boxes


def _changes(real: list[Difference], new: Results) -> Iterator[str]:
    groups: dict[str, list[Difference]] = {group: [] for group in (RESULTS, SEATS, COURSE, ENDINGS)}
    has_mean = any(one.key == "score" for one in real)
    for one in real:
        if not (has_mean and _is_twin(one, new)):
            groups.setdefault(one.quantity.group, []).append(one)
    filled = [(group, some) for group, some in groups.items() if some]
    most = _MOST_GROUPS if len(filled) > _MOST_GROUPS + 1 else len(filled)
    for group, some in filled[:most]:
        yield f"{group}. {_first([_moved(one, one.quantity.label) for one in some])}."
    if rest := [f"{group} ({len(some)})" for group, some in filled[most:]]:
        yield f"There are more real differences. They are in {listed(rest)}."


def _unmatched(old: Results, new: Results) -> Iterator[str]:
    for word, ours, theirs in (("new", new, old), ("old", old, new)):
        if only := [key for key in ours.quantities if key not in theirs.quantities]:
            names = list(dict.fromkeys(ours.quantities[key].label for key in only))
            yield f"Some measures are only in the {word} box. They can't be compared: {_some(names, 5)}."


def _unchanged(family: list[Difference], new: Results) -> Iterator[str]:
    if new.games < FEWEST_GAMES:
        return
    unit, open_ = measures_of(new.match.game).unit + "s", []
    score = "score" if "score" in new.quantities else "score.1"
    for name, some, noun in (
        ("a seat's wins", _under(family, "seat."), ""),
        ("a bot's wins", _under(family, "wins.") if len(new.match.bots) == 1 and can_lose([new]) else [], ""),
        ("the mean score", [one for one in family if one.key == score], "points"),
        ("the length", [one for one in family if one.key == "length"], unit),
    ):
        if any(one.change.error for one in some) and not any(one.is_real for one in some):
            open_.append(f"{name} by up to {_reach(some, not noun, noun)}")
    if open_:
        yield f"What is not shown may still be there. The box could move {listed(open_)}."


def _moved(one: Difference, name: str) -> str:
    share, way = one.quantity.is_share, "up" if one.change.value > 0 else "down"
    old, new = (number(side.value, one.change, share) for side in (one.base, one.value))
    change = stated_change(one.change, share, "percentage points" * share)
    return f"{name}, {way} from {old} to {new}: {change}"


def _is_twin(one: Difference, results: Results) -> bool:
    """Whether it measures one of several bots that are all alike, and so only repeats their mean."""
    bots = results.match.bots
    is_a_bots = one.quantity.group == RESULTS and int(one.key.partition(".")[2]) <= len(bots)
    return is_a_bots and len(bots) > 1 and len(set(bots)) == 1


# Either


def _promising(family: list[Difference], told: Callable[[Difference], str]) -> Iterator[str]:
    # Of two that mirror each other, as two seats do, one is enough.
    open_ = {
        (one.settled_by, abs(one.change.value)): one
        for one in reversed(family)
        if one.settled_by and one.change.games >= FEWEST_GAMES
    }
    if each := [f"{about(key[0])} for {told(open_[key])}" for key in sorted(open_)[:_MOST_NAMED]]:
        yield (
            f"More games would settle more. The nearest need {'; '.join(each)}. "
            "That is if they are as large as they look, and the best of many often isn't."
        )


def _corrected(family: list[Difference]) -> Iterator[str]:
    if family:
        yield (
            f"The findings allow for {counted(len(family), 'comparison')}. Luck alone would bring a false "
            "finding in about one run in 20. Brackets hold 95% intervals, each taken alone."
        )


def _under(family: list[Difference], prefix: str) -> list[Difference]:
    return [one for one in family if one.key.startswith(prefix)]


def _estimates(results: Results, prefix: str) -> list[tuple[str, Estimate]]:
    keys = (key for key in results.quantities if key.startswith(prefix))
    return [(results.quantities[key].label, found) for key in keys if (found := results.estimate(key))]


def _reach(some: list[Difference], is_share: bool, unit: str) -> str:
    """The largest change that any of their intervals holds."""
    widest = max((one.change for one in some), key=lambda change: max(-change.low, change.high))
    size = number(max(-widest.low, widest.high), widest, is_share).removesuffix("%")
    return f"{size} {'percentage points' if is_share else unit}"


def _named(one: Difference) -> str:
    group, label, _ = one.quantity
    return label if group in (RESULTS, SEATS, COURSE) else f"{label} ({group[:1].lower()}{group[1:]})"


def _some(names: Sequence[str], most: int) -> str:
    return listed(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"])


def _first(told: list[str]) -> str:
    more = len(told) - _MOST_NAMED
    return "; ".join([*told[:_MOST_NAMED], f"and {more} more"] if more > 1 else told)
