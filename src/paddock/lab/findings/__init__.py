"""What a run found, in plain words. Each finding opens with a short sentence that holds no user's text."""

from paddock.lab.findings.caveats import warnings
from paddock.lab.findings.comparison import of_comparison, strongest
from paddock.lab.findings.study import of_study

__all__ = ["of_comparison", "of_study", "strongest", "warnings"]
