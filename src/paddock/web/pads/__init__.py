"""The pages of pads, which lie beside a real game."""
