"""Compile Paddock if need be, and run Python on that build. Any arguments go to `python`."""

import sys

import _builds
from _environment import PYTHON, exec_program, sync

if __name__ == "__main__":
    sync()
    build = _builds.make()
    _builds.use(build)
    if sys.argv[1:]:
        exec_program(PYTHON, *sys.argv[1:])
    print(build)
