"""The named features by which a position is valued."""
