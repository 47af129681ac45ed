"""The systemd unit and the container's files, as far as they can be checked without running either."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from paddock.cli.app import app
from tests.helpers.proxies import DEPLOY, filled_in


def test_every_variable_and_flag_is_one_of_serves():
    options = typer.main.get_command(app).commands["serve"].params
    text = "".join(path.read_text(encoding="utf-8") for path in DEPLOY.iterdir())
    assert set(re.findall(r"PADDOCK_\w+", text)) <= {option.envvar for option in options}
    (command,) = re.findall(r"^ExecStart=.*", text, re.MULTILINE)
    assert set(re.findall(r"--\S+", command)) <= {option.opts[0] for option in options}


def test_the_image_is_given_every_file_that_it_copies():
    text = (DEPLOY / "Containerfile").read_text(encoding="utf-8")
    sources = " ".join(re.findall(r"^COPY (\w.*) \S+$", text, re.MULTILINE)).split()
    assert "src" in sources
    assert [name for name in sources if not (DEPLOY.parent / name).exists()] == []


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd's checker")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "paddock@8642.service"
    unit.write_text(filled_in("paddock@.service", {"/opt/paddock/bin": str(Path(sys.executable).parent)}))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    # It only warns of a setting that it doesn't know, and speaks of the machine's other units too.
    assert (done.returncode, [line for line in done.stderr.splitlines() if unit.name in line]) == (0, [])
