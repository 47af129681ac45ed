"""The club: its members, their tables and games, the ladders, and the daily sheets.

A function that takes an engine is one transaction, and blocks. One that takes a connection is part of
its caller's.
"""
