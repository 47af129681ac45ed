import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn_outback.py"


@pytest.mark.parametrize(
    ("games", "tests", "least"),
    [
        pytest.param(500, 100, 65, marks=pytest.mark.process),
        pytest.param(2000, 400, 70, marks=pytest.mark.slow),
    ],
)
def test_the_example_learns_to_beat_random(games, tests, least):
    command = [sys.executable, EXAMPLE, f"--games={games}", f"--tests={tests}"]
    output = subprocess.check_output(command, text=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    untrained, trained = map(float, re.findall(rf"wins ([\d.]+)% of {tests} games", output))
    assert untrained < 60
    assert trained >= least
