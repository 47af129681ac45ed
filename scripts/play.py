"""Set Paddock up if need be, and start it. Any arguments go to `paddock`."""

from _tools.launch import play

if __name__ == "__main__":
    play()
