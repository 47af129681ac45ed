"""A whole game as one document: writing, reading and replaying it."""
