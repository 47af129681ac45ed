"""A person at a page, who chooses at random among what the page offers."""

import random
import re
from typing import Any

from benchmarks.load.sockets import Message


class Page:
    def __init__(self) -> None:
        self.turn: dict[str, Any] | None = None
        self.is_over = False
        self.is_drawn = False
        self._grid: dict[str, tuple[int, int]] = {}

    def show(self, update: Message) -> None:
        self.turn, self.is_over = update["turn"], update["over"]
        if not self.is_drawn:
            found = re.findall(r'target="([^"]+)" data-at="(\d+) (\d+)"', "".join(update["regions"].values()))
            self._grid = {name: (int(x), int(y)) for name, x, y in found}
        self.is_drawn = True

    @property
    def decision(self) -> str | None:
        return self.turn["decision"] if self.turn else None

    def move(self, luck: random.Random) -> Message:
        assert self.turn is not None
        offers = [*self.turn["picks"].values(), *self.turn["buttons"], *self.turn["tools"]]
        luck.shuffle(offers)
        actions = next(filter(None, (self._use(offer, luck) for offer in offers)))
        return {"type": "move", "decision": self.decision, "actions": actions}

    def _use(self, offer: dict[str, Any], luck: random.Random) -> list[str]:
        """An offer's actions, or none if it is greyed or fits nowhere."""
        if "actions" in offer:
            return list(offer["actions"])
        free = {self._grid[name]: name for name in offer["squares"]}
        for x, y in luck.sample(list(free), len(free)):
            if offer["kind"] == "brush":
                stroke = [(x, y)]
                for a, b in stroke:
                    beside = ((a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1))
                    more = [at for at in beside if at in free and at not in stroke]
                    stroke += more[: offer["size"] - len(stroke)]
                return [*offer["first"], *(offer["action"].format(free[at]) for at in stroke)]
            for shape in luck.sample(offer["shapes"], len(offer["shapes"])):
                if all((x + dx, y + dy) in free for dx, dy in shape["covers"]):
                    return [*offer["first"], shape["action"].format(free[x, y])]
        return []
