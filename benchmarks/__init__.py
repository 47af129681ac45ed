"""Random play and cloning of every game, beside other engines. Run `python3 scripts/bench.py`."""
