"""Searches a box's values for those that meet a designer's targets."""
