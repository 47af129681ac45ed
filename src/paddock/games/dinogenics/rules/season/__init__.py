"""The course of a game: set-up, turns, Upkeep, rampages and scoring."""
