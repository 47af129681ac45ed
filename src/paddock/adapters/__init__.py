"""Every game for research libraries. Public: `pettingzoo.env`, `gymnasium.env` and `openspiel.load`."""
