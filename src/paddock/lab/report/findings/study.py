"""What a run of one box found."""

from collections.abc import Iterator

from paddock.lab.report.findings.caveats import BOTS, corrected, promising, warnings
from paddock.lab.report.findings.phrases import few_names, first_few, reach, under
from paddock.lab.run.matches import measures_of
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.number_format import middle, number, stated, stated_change
from paddock.lab.stats.quantities import SEATS, contestant_names
from paddock.lab.stats.results import FEWEST_GAMES, Difference, Results
from paddock.lab.stats.skill import beaten_by_random, can_lose, spread, tested, usual
from paddock.lab.stats.studies import Study
from paddock.support.words import counted, listed


def of_study(study: Study) -> list[str]:
    results, family = study.results, tested(study)
    seats, parts, steps = (under(family, kind) for kind in ("seat.", "taken.", "skill."))
    found = [*warnings(study), *_winners(study)]
    if results.games >= FEWEST_GAMES:
        found += [*_seats(results, seats), *_skill(study, steps), *_components(results, parts), *_luck(study)]
    found += [*_course(results), *_untaken(results)]
    # Other levels play a limited number of games, so a longer run may not settle a step.
    found += promising([*seats, *parts], lambda one: _hunch(results, one))
    return [*found, *corrected(family), BOTS]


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
            f"{reach(seats, by_wins, 'points')} from the average."
        )


def _skill(study: Study, steps: list[Difference]) -> Iterator[str]:
    if not steps:
        return
    told: dict[str, list[str]] = {}
    for one in steps:
        gain = _gain(one, one.quantity.is_share)
        told.setdefault(one.quantity.label, []).append(gain if one.is_real else f"{gain}, which may be luck")
    pays = any(one.is_real and one.change.value > 0 for one in steps)
    each = "; ".join(f"{step} brings {', and '.join(gains)}" for step, gains in told.items())
    if beaten_by_random(study):
        yield f"These bots can't show whether skill pays. The step {each}."
    elif pays:
        yield f"Skill pays. The step {each}."
    else:
        yield f"Skill is not shown to pay. The cause may be the bots, and not the game. The step {each}."


def _luck(study: Study) -> Iterator[str]:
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
            told = [f"{_takers(one)} {verb} {stated(one.value, by_wins, unit)}" for one in some]
            yield (
                f"{counted(len(some), 'component goes', 'components go')} with {word} {outcome}. "
                f"Bots {verb} {middle(some[0].base, by_wins)} on average, but {first_few(told)}."
            )
    if real:
        is_mixed = len(set(results.match.bots)) > 1
        mixed = ", and bots of different levels take different things" if is_mixed else ""
        yield (
            f"These links need not be causes. A bot that is already ahead has more choice{mixed}. "
            "To learn what a component does, run paddock experiment."
        )
    elif known := [one for one in parts if one.change.games >= FEWEST_GAMES and one.change.error]:
        yield (
            f"No component is shown to go with more or fewer {outcome}. For those taken often enough to "
            f"judge, takers could still be up to {reach(known, by_wins, 'points')} from the average."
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
        yield f"Endings. {first_few([f'{label}: {stated(share, True)}' for label, share in endings])}."


def _untaken(results: Results) -> Iterator[str]:
    never = [(label, share) for label, share in _estimates(results, "taken.") if not share.value]
    if never and results.games >= FEWEST_GAMES:
        share = never[0][1]
        yield (
            f"{counted(len(never), 'component was', 'components were')} never taken. No bot took "
            f"{few_names([label for label, _ in never], 5)}. One may still turn up in as many as "
            f"{number(share.high, share, True)} of games."
        )


def _hunch(results: Results, one: Difference) -> str:
    who = f"{one.key.replace('.', ' ')} is" if one.quantity.group == SEATS else f"{_takers(one)} are"
    size = number(abs(one.change.value), one.change, results.by_wins).replace("%", " percentage")
    return f"that {who} {size} points {'above' if one.change.value > 0 else 'below'} the average"


def _takers(one: Difference) -> str:
    group, label, _ = one.quantity
    return f"takers of {label} ({group[:1].lower()}{group[1:]})"


def _gain(one: Difference, in_wins: bool) -> str:
    return stated_change(one.change, in_wins, "percentage points in wins" if in_wins else "points")


def _estimates(results: Results, prefix: str) -> list[tuple[str, Estimate]]:
    keys = (key for key in results.quantities if key.startswith(prefix))
    return [(results.quantities[key].label, found) for key in keys if (found := results.estimate(key))]
