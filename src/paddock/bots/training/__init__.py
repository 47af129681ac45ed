"""Trains a judge's weights. It says which games to play, and the lab plays them."""
