"""Answers for the bots of whichever Paddock it is run on: a line of JSON in, and a line out."""

import json
import sys
from time import process_time

from paddock.bots import frugal
from paddock.engine.chance import System
from paddock.engine.migrations import migrate_snapshot
from paddock.titles.game_spec import GameSpec, open_spec


def main() -> None:
    for request in map(json.loads, sys.stdin):
        if "setup" in request:
            game = open_spec(GameSpec(*request["setup"]))
            continue
        # Not `from_json`, whose audit would take longer than the bot.
        state = game.blank(System())
        state.restore(migrate_snapshot(game.title, json.loads(request["state"])))
        began = process_time()
        action = frugal(request["level"], request["seed"], request["budget"]).choose(state, request["seat"])
        print(json.dumps([game.actions[action], process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
