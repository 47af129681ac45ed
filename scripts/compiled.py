"""Compile Paddock if need be, and run Python on that build. Any arguments go to `python`."""

from _tools.launch import compiled

if __name__ == "__main__":
    compiled()
