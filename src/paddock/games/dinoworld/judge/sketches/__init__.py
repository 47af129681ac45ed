"""Sketches: parks without a map, quick enough to play to the end of the game many times a move."""
