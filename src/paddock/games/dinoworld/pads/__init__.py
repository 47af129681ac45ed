"""Pads for people who play on paper."""
