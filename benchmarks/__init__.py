"""Timings beside peers and other commits, and measures of bots and boxes. Run `python3 scripts/bench.py`."""
