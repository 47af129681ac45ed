"""What an experiment's gifts cause."""

from collections.abc import Iterator

from paddock.lab.experiment.effects import Effect
from paddock.lab.experiment.run import Experiment
from paddock.lab.report.findings.caveats import BOTS, of_crashes, of_skipping
from paddock.lab.report.findings.phrases import few_names, first_few
from paddock.lab.stats.number_format import games, stated_change
from paddock.lab.stats.sequences import FEWEST_PAIRS
from paddock.support.words import counted


def of_experiment(run: Experiment) -> list[str]:
    effects = [one for one in run.ledger.effects() if one.score.games >= FEWEST_PAIRS]
    found = list(experiment_warnings(run))
    if not effects:
        return found
    if run.ledger.median() is None:
        found += [_worth(run, one) for one in effects]
    else:
        found += _ranking(run, effects)
    return [*found, _progress(run, effects), *_scale(run), BOTS]


def experiment_warnings(run: Experiment) -> Iterator[str]:
    yield from of_crashes(run.crashes)
    yield from of_skipping(run.setups)
    design, arms = run.design, run.ledger.arms
    if never := [_title(run, key) for key, arm in arms.items() if arm.tried and not arm.score.count]:
        causes = (
            "was gone, had no room or could not be paid for" if design.pays else "was gone or had no room"
        )
        yield (
            f"{counted(len(never), 'gift was', 'gifts were')} never given. From {design.gifts.unit} "
            f"{design.at} on, the game was over, or it {causes}: {few_names(never, 5)}."
        )
    if few := [_title(run, key) for key, arm in arms.items() if 0 < arm.score.count < FEWEST_PAIRS]:
        yield f"There are too few games to judge. Given in under {FEWEST_PAIRS} games: {few_names(few, 5)}."


def _worth(run: Experiment, one: Effect) -> str:
    score, design = one.score, run.design
    lead = "The gift helps" if score.low > 0 else "The gift harms" if score.high < 0 else "No effect is shown"
    gift = design.gifts.offered[one.key]
    terms = f"pays {gift.price}" if design.pays else "pays nothing"
    gains = stated_change(score, False, "points")
    if run.counts_wins:
        gains += f", and {stated_change(one.wins, True, 'percentage points in wins')}"
    return (
        f"{lead}. {gift.title} brings {gains}. The seat {gift.how}, and {terms}. It was given in "
        f"{score.games:,} of {games(one.tried)}, on average in {design.gifts.unit} {one.moment:.1f}."
    )


def _ranking(run: Experiment, effects: list[Effect]) -> Iterator[str]:
    def told(one: Effect) -> str:
        return f"{_title(run, one.key)} brings {stated_change(one.score, False, 'points')}"

    terms = "At its price" if run.design.pays else "Given free"
    middle = f"{terms}, the median gift brings {run.ledger.median():+z.1f} points"
    for standing, ranked in (("strong", effects), ("weak", effects[::-1])):
        if some := [told(one) for one in ranked if one.standing == standing]:
            count = counted(len(some), "gift stands", "gifts stand")
            yield f"{count} out as {standing}. {middle}, but {first_few(some)}."
    if not any(one.standing for one in effects):
        extremes = f"{told(effects[0])}, and {told(effects[-1])}"
        yield f"No gift is shown to stand out. {middle}. At the extremes, {extremes}."


def _progress(run: Experiment, effects: list[Effect]) -> str:
    if not run.ledger.open_keys:
        return f"The answer is clear. The run stopped by itself after {games(run.played)}."
    widest = max(one.score.high - one.score.value for one in effects)
    return (
        f"More games would sharpen this. After {games(run.played)}, an effect may still be "
        f"{widest:.1f} points from its figure."
    )


def _scale(run: Experiment) -> Iterator[str]:
    baseline = run.ledger.baseline
    text = (
        f"For scale. Without a gift, the seat averages {baseline.total / baseline.count:.1f} points, and "
        f"typically strays {baseline.deviation:.1f} from that."
    )
    if len(run.design.keys) == 1:
        family = run.design.keys[0].partition(".")[0]
        text += f" To see whether the gift is too strong, rank its whole family: --give {family}."
    yield text


def _title(run: Experiment, key: str) -> str:
    return run.design.gifts.offered[key].title
