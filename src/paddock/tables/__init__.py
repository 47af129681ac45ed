"""Private: seats, moves, storage and bot workers. It knows no HTTP and no game."""
