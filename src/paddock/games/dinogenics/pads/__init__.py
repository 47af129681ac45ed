"""Pads for people who play with the printed game."""
