"""What a run found, in plain words. Each finding opens with a short sentence that holds no user's text."""

from paddock.lab.report.findings.caveats import BOTS, warnings
from paddock.lab.report.findings.comparison import of_comparison, strongest
from paddock.lab.report.findings.experiment import experiment_warnings, of_experiment
from paddock.lab.report.findings.study import of_study

__all__ = [
    "BOTS",
    "experiment_warnings",
    "of_comparison",
    "of_experiment",
    "of_study",
    "strongest",
    "warnings",
]
