"""Stocks databases with whichever commit it is run on, so it uses only what the first release has too.

It reads a list of orders as JSON, and prints the tickets of each.
"""

import json
import random
import sys

from benchmarks.load.stock import spread, stock


def main() -> None:
    luck, tickets = random.Random(1), []
    for order in json.load(sys.stdin):
        tables = spread(order["games"], order["tables"], 1)
        for table in spread(["outback"], order["finished"], 2):
            tables.append(table)
            while not (last := tables[-1]).is_over:
                seat = last.to_act()[0]
                question = last.question(seat)
                assert question is not None
                tables[-1] = last.after_move(seat, last.decision_id(seat), [luck.choice(question.actions)])
        tickets.append(stock(order["db"], tables))
    print(json.dumps(tickets))


if __name__ == "__main__":
    main()
