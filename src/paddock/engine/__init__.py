"""Private: what every game stands on. It knows no game."""
