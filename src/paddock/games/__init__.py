"""Private: one package a game, found through the entry-point group `paddock.games`."""
