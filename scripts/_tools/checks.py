"""The checks of each tier, and the loop that runs them."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import NoReturn

from . import chromium, node, postgres
from .builds import Builds, using
from .commands import ROOT, Command, SetupError, plain_exits, say
from .environment import Environment

MARKERS = {"quick": "not (browser or process or lengthy or slow)", "default": "not slow", "all": ""}
# The tests that the full tier runs again on the compiled build.
ON_COMPILED = "not browser and not slow"

# A check installs what it needs and says whether it passed, so a missing tool fails only its own check.
Check = Callable[[], bool]


def main() -> NoReturn:
    tier, for_pytest = parse(sys.argv[1:])
    with plain_exits():
        environment = Environment(ROOT)
        say("Making sure that the development tools are installed...")
        environment.install(["dev"])
        sys.exit(0 if run_all(checks(environment, tier, for_pytest)) else 1)


def parse(arguments: Sequence[str]) -> tuple[str, list[str]]:
    parser = argparse.ArgumentParser(
        description="Install all that the checks need, and run them. By default, all but the slow tests.",
        epilog="Any other arguments go to pytest, which runs in the repository's root.",
        allow_abbrev=False,
    )
    tiers = parser.add_mutually_exclusive_group()
    for tier, meaning in [
        ("quick", "linters, types, and the tests that need no browser or server"),
        ("all", "everything, with the slow tests, the compiled build and a short run of the benchmark"),
    ]:
        tiers.add_argument(f"--{tier}", dest="tier", action="store_const", const=tier, help=meaning)
    options, for_pytest = parser.parse_known_args(arguments)
    return options.tier or "default", for_pytest


def checks(environment: Environment, tier: str, for_pytest: Sequence[str]) -> dict[str, Check]:
    python = environment.python
    variables = environment.variables()
    # Containers often set this, and then every test's server and worker compiles its imports afresh.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)

    # Without stealing, one worker is left with a whole file of slow tests.
    workers = [f"--numprocesses={min(os.cpu_count() or 1, 4)}", "--dist=worksteal"]
    run_tests: Command = [python, "-m", "pytest", *workers]

    def passes(command: Command, env: dict[str, str] = variables) -> bool:
        return subprocess.call(command, cwd=environment.root, env=env) == 0

    @cache
    def node_path() -> str:
        return node.prepare(environment.root)

    def benchmark() -> bool:
        environment.install(["bench"])
        return passes([python, "-m", "benchmarks", "--seconds=0.1", f"--build={Builds(environment).make()}"])

    def compiled() -> bool:
        build = Builds(environment).make()
        return passes([*run_tests, "-m", ON_COMPILED, *for_pytest], using(build, variables))

    def pytest() -> bool:
        variables.pop(chromium.VARIABLE, None)
        try:
            if tier != "quick" and (browser := chromium.prepare(python)):
                variables[chromium.VARIABLE] = browser
            if tier == "all":
                postgres.prepare()
        except SetupError:
            markers = " and ".join(filter(None, [MARKERS[tier], "not browser", "not postgres"]))
            passes([*run_tests, "-m", markers, *for_pytest])
            raise
        return passes([*run_tests, "-m", MARKERS[tier], *for_pytest])

    return {
        "uv lock": lambda: passes(environment.uv("lock", "--check", "--offline")),
        "ruff check": lambda: passes([python, "-m", "ruff", "check"]),
        "ruff format": lambda: passes([python, "-m", "ruff", "format", "--check"]),
        "mypy": lambda: passes([python, "-m", "mypy"]),
        "lint-imports": lambda: passes([environment.program("lint-imports"), "--no-logo"]),
        "eslint": lambda: passes([node_path(), "node_modules/eslint/bin/eslint.js", "--max-warnings=0"]),
        "tsc": lambda: passes([node_path(), "node_modules/typescript/bin/tsc"]),
        **({"compiled": compiled, "benchmark": benchmark} if tier == "all" else {}),
        "pytest": pytest,
    }


def run_all(named: dict[str, Check]) -> bool:
    """Run every check, whatever the others did, and sum up."""
    summary, failed = [], []
    for name, check in named.items():
        print(f"\n--- {name}", flush=True)
        began = time.monotonic()
        advice = ""
        try:
            passed = check()
        except (SetupError, OSError) as error:
            passed, advice = False, f"\n{error}"
        if not passed:
            failed.append(name)
        seconds = time.monotonic() - began
        summary.append(f"{'ok' if passed else 'FAILED':7}{name:13}{seconds:6.1f} s{advice}")
    print("", *summary, sep="\n")
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return not failed
