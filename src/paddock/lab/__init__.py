"""Private: plays bots against each other and measures the results. It knows no game."""
