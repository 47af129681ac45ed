"""A table and its seats, as immutable values."""
