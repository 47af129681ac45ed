"""Plays many games: in worker processes or on a cluster, with checkpoints."""
