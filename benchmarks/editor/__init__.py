"""Counts the taps and keys that it takes to enter a made-up copy through the editor's real pages."""
