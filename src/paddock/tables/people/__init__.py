"""Players: a name, and the devices that hold its keys.

A `holder` is a player's id. A key that is not among the stored devices stands for the player whose id is
that key's hash, so a new browser or an API token needs no sign-up and no row.

A function that takes an engine is one transaction, and one that takes a connection is part of its caller's.
"""
