"""The checks of each tier, and the loop that runs them."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import NamedTuple, NoReturn

from . import chromium, node, postgres
from .builds import Builds, using
from .commands import ROOT, Command, SetupError, captured, plain_exits, say
from .environment import Environment

MARKERS = {"quick": "not (browser or process or lengthy or slow)", "default": "not slow", "all": ""}
# The tests that the full tier runs again on the compiled build.
ON_COMPILED = "not browser and not slow"

# A check installs what it needs and says whether it passed, so a missing tool fails only its own check.
Check = Callable[[], bool]
# A linter gives its command, likewise.
Linter = Callable[[], Command]


class Verdict(NamedTuple):
    passed: bool
    seconds: float
    advice: str


def main() -> NoReturn:
    tier, for_pytest = parse(sys.argv[1:])
    with plain_exits():
        environment = Environment(ROOT)
        say("Making sure that the development tools are installed...")
        environment.install(["dev"])
        passed = run_all(checks(environment, tier, for_pytest), linters(environment), environment.variables())
        sys.exit(0 if passed else 1)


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

    # Much of the default tier waits for browsers and servers, which leaves room for one more worker.
    count = min((os.cpu_count() or 1) + (tier == "default"), 4)
    # Without stealing, one worker is left with a whole file of slow tests.
    workers = [f"--numprocesses={count}", "--dist=worksteal"]
    run_tests: Command = [python, "-m", "pytest", *workers]

    def passes(command: Command, env: dict[str, str] = variables) -> bool:
        return subprocess.call(command, cwd=environment.root, env=env) == 0

    def benchmark() -> bool:
        environment.install(["bench"])
        return passes([python, "-m", "benchmarks", "--seconds=0.1", f"--build={Builds(environment).make()}"])

    def compiled() -> bool:
        build = Builds(environment).make()
        return passes([*run_tests, "-m", ON_COMPILED, *for_pytest], using(build, variables))

    def pytest() -> bool:
        variables.pop(chromium.VARIABLE, None)
        try:
            if tier != "quick":
                node.prepare(environment.root)
                if browser := chromium.prepare(python):
                    variables[chromium.VARIABLE] = browser
            if tier == "all":
                postgres.prepare()
        except SetupError:
            markers = " and ".join(filter(None, [MARKERS[tier], "not browser", "not postgres"]))
            passes([*run_tests, "-m", markers, *for_pytest])
            raise
        return passes([*run_tests, "-m", MARKERS[tier], *for_pytest])

    more = {"compiled": compiled, "benchmark": benchmark} if tier == "all" else {}
    return {**more, "pytest": pytest}


def linters(environment: Environment) -> dict[str, Linter]:
    python = environment.python

    @cache
    def node_path() -> str:
        return node.prepare(environment.root)

    return {
        "uv lock": lambda: environment.uv("lock", "--check", "--offline"),
        "ruff check": lambda: [python, "-m", "ruff", "check"],
        "ruff format": lambda: [python, "-m", "ruff", "format", "--check"],
        "mypy": lambda: [python, "-m", "mypy"],
        "lint-imports": lambda: [environment.program("lint-imports"), "--no-logo"],
        "eslint": lambda: [node_path(), "node_modules/eslint/bin/eslint.js", "--max-warnings=0"],
        "tsc": lambda: [node_path(), "node_modules/typescript/bin/tsc"],
    }


def run_all(named: dict[str, Check], beside: dict[str, Linter], variables: dict[str, str]) -> bool:
    """Run every check, whatever the others did, and sum up. The linters run meanwhile, and speak last."""
    said: dict[str, str] = {}

    def lint(name: str) -> bool:
        done = captured(beside[name](), variables)
        said[name] = done.stdout
        return not done.returncode

    background, verdicts = ThreadPoolExecutor(1), {}
    try:
        linting = {name: background.submit(_judged, partial(lint, name)) for name in beside}
        for name, check in named.items():
            print(f"\n--- {name}", flush=True)
            verdicts[name] = _judged(check)
        for name, verdict in linting.items():
            verdicts[name] = verdict.result()
            if not verdicts[name].passed and name in said:
                print(f"\n--- {name}\n{said[name]}", end="", flush=True)
    finally:
        background.shutdown(cancel_futures=True)
    print()
    for name, (passed, seconds, advice) in verdicts.items():
        print(f"{'ok' if passed else 'FAILED':7}{name:13}{seconds:6.1f} s{advice}")
    failed = [name for name, verdict in verdicts.items() if not verdict.passed]
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return not failed


def _judged(check: Check) -> Verdict:
    began, advice = time.monotonic(), ""
    try:
        passed = check()
    except (SetupError, OSError) as error:
        passed, advice = False, f"\n{error}"
    return Verdict(passed, time.monotonic() - began, advice)
