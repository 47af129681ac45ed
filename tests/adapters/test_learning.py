import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn_outback.py"


def win_rates(games, tests):
    """Before and after it has learned."""
    command = [sys.executable, EXAMPLE, f"--games={games}", f"--tests={tests}"]
    output = subprocess.check_output(command, text=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    return list(map(float, re.findall(rf"wins ([\d.]+)% of {tests} games", output)))


@pytest.mark.process
def test_the_example_runs_to_its_end():
    assert len(win_rates(20, 5)) == 2


@pytest.mark.slow
def test_the_example_learns_to_beat_random():
    untrained, trained = win_rates(2000, 400)
    assert untrained < 60
    assert trained >= 70
