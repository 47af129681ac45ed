"""Rates any number of bots: who meets whom, the sums of their results, and the ratings."""
