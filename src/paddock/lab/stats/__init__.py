"""Turns games into estimates, intervals and comparisons."""
