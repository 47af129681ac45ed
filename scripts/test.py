"""Install all that the checks need, and run them. By default, all but the slow tests."""

import argparse

from _environment import PYTHON, ROOT, exec_program, say, sync

TIERS = {
    "quick": "linters, types, and the tests that need no browser or server",
    "all": "everything: also the slow tests, the compiled build, the lowest versions and a short benchmark",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Any other arguments go to pytest, which runs in the repository's root.",
        allow_abbrev=False,
    )
    tiers = parser.add_mutually_exclusive_group()
    for tier, meaning in TIERS.items():
        tiers.add_argument(f"--{tier}", dest="tier", action="store_const", const=tier, help=meaning)
    options, for_pytest = parser.parse_known_args()
    say("Making sure that the development tools are installed...")
    sync("dev")
    tag = options.tier or "default"
    exec_program(PYTHON, "-m", "nox", f"--noxfile={ROOT / 'noxfile.py'}", f"--tags={tag}", "--", *for_pytest)
