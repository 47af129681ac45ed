"""Seeded luck in place of the system's.

`python -m tests.helpers.luck SEED ARGS` runs `paddock ARGS` with it.
"""

import random
import secrets
import sys


def seeded_secrets(seed):
    """Stand-ins for the names in `secrets` that decide a game. Keys and ids stay as they are."""
    luck = random.Random(seed)
    return {"randbits": luck.getrandbits, "randbelow": luck.randrange, "SystemRandom": lambda: luck}


if __name__ == "__main__":
    from paddock.cli import main

    vars(secrets).update(seeded_secrets(int(sys.argv[1])))
    main(sys.argv[2:])
