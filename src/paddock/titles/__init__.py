"""Private: what a game's package supplies, and the registry of installed games."""
