"""Private: a game's components as data, and how they are found, checked, edited and written."""
