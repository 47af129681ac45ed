"""Sketches: parks without a map. They price the numbers, and are quick enough to play out many times."""
