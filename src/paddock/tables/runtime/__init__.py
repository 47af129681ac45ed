"""What a running server keeps for its tables: rooms, commits, bots, peers and notices."""
