"""Every game for research libraries.

Public: `observe`, `pettingzoo.env`, `gymnasium.env` and `openspiel.load`.
"""

from paddock.adapters.arrays import observe

__all__ = ["observe"]
