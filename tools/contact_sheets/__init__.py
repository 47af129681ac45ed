"""Puts each game's drawings on one sheet, to judge them side by side."""
