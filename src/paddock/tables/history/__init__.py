"""Past games: replays, reviews and personal bests."""
