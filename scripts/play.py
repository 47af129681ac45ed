"""Set Paddock up if need be, and start it. Any arguments go to `paddock`."""

import os
import sys

import _builds
from _environment import PROGRAMS, WINDOWS, exec_program, sync

if __name__ == "__main__":
    sync()
    build = _builds.folder_for()
    if build.is_dir() and not os.environ.get("PADDOCK_PURE"):
        _builds.use(build)
    # For messages that tell the user what to type next.
    os.environ["PADDOCK_COMMAND"] = f"{'py' if WINDOWS else 'python3'} {sys.argv[0]}"
    exec_program(PROGRAMS / "paddock", *sys.argv[1:])
