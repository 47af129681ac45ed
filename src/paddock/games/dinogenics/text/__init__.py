"""The game's words: components' texts, and the log."""
