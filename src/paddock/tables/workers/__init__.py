"""The processes in which a server does its slow work, and how they are shared."""
