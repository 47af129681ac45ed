"""Seeded changes to files and boxes. To search further, run the checks here over more seeds."""

import json
import random
import re
from contextlib import suppress

from paddock import BadInput, bot
from paddock.boxes.loading import box_from_values, find_box
from paddock.boxes.origins import BoxFault, flatten, nest
from paddock.engine.chance import seeded
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.lab.run.box_smoke_test import try_game
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.web.live.page_diff import PageDiff

SCRAPS = [
    *"[]{}=:,.;#\"'\\\n\t -_*~x0\x1b\x7f\x85\u2028\u0301\u200b\ufeffé²٣ßİ\U0001f995",
    *("[[", "]]", '"""', "'''", '""', '"[key]"', "\\n", "\\u001b", "\\ud800", "[]", "{}", "[{}]", "[[1]]"),
    *("-1", "99", "1e999", "nan", "1.0", "9" * 5000, "true", "null", "1979-05-27 07:32:00", "a" * 3000),
    *("origin", "default", "box", "published:", " on ", "row ", "map:", "breakouts:"),
]
NUMBERS = [-10_000, -99, -1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 20, 40, 60, 99, 10_000]


def mangled(text, seed):
    """The text with a few words or lines dropped, repeated, swapped or replaced."""
    luck = random.Random(seed)
    for _ in range(luck.randint(1, 3)):
        parts = luck.choice([text.splitlines(keepends=True), re.findall(r'"\w*"|\w+|\s+|.', text)]) or [""]
        at, other = luck.randrange(len(parts)), luck.choice(parts)
        old, scrap = parts[at], luck.choice(SCRAPS)
        parts[at] = luck.choice(["", old * 2, old.swapcase(), other, other + old, scrap, scrap + old])
        text = "".join(parts)
    return text


def outcome(read, text):
    """What was read, or None after a refusal, which must be one short printable line."""
    try:
        return read(text)
    except BadInput as error:
        refusal = str(error)
    assert refusal.isprintable()
    assert len(refusal) < 1500
    return None


def _slots(value, name=""):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        inner = key if isinstance(value, dict) else f"{name}[]"
        yield value, key, inner
        yield from _slots(value[key], inner)


def _change(document, luck):
    slots = list(_slots(document))
    # Half the time each table is as likely as any other, or the cards would take nearly every change.
    table = luck.choice(list(document))
    holder, key, name = luck.choice(luck.choice([slots, list(_slots(document[table])) or slots]))
    old, roll = holder[key], luck.random()
    if roll < 0.15:
        del holder[key]
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int) and roll < 0.9:
        holder[key] = luck.choice(NUMBERS)
    elif isinstance(old, list) and roll < 0.5:
        holder[key] = luck.choice([[], old[:1], old * 2, old[::-1]])
    elif isinstance(old, dict) and roll < 0.5:
        number = luck.choice(NUMBERS)
        for inner in (inner for inner in old.values() if isinstance(inner, dict) and inner):
            field = random.Random(roll).choice(list(inner))
            inner[field] = number if type(inner[field]) is int else inner[field]
    else:
        alike = [other[at] for other, at, called in slots if called == name]
        holder[key] = json.loads(json.dumps(luck.choice(alike)))


def mutated_box(title, seed):
    """The shipped box after many changes, of which only those that the schema accepts are kept."""
    luck, box = random.Random(seed), find_box(title)
    for _ in range(luck.choice([10, 30, 90])):
        document = json.loads(json.dumps(nest(box.values, with_origins=False)))
        _change(document, luck)
        with suppress(BoxFault):
            box = box_from_values(title, "mutant", {}, flatten(document, "owner"))
    return box


def plays(title, box, seed, most_moves=400):
    """False if a setting of the box is refused. Otherwise it is played, partly by a bot, and drawn."""
    luck = random.Random(seed)
    try:
        game = title.open(box, luck.choice(list(title.every_setting(box))))
        try_game(game, seed)
    except BadInput:
        return False
    drafted, set_up = DraftedGame.begin(game, seeded(seed))
    seats = tuple(Seat(f"Player {n}", holder=str(n)) for n in range(game.sitters))
    table, normal = Table("id", "invitation", "0", seats, drafted, (set_up,)), bot("normal", seed)
    screen = PageDiff(table, "0")
    for _ in range(most_moves):
        if table.is_over:
            break
        seat = table.to_act()[0]
        question, state = table.question(seat), table.drafted.draft(seat).state
        action = luck.choice(question.actions)
        if question.step != CONFIRM and luck.random() < 0.4:
            action = state.name(seat, normal.choose(state, seat))
        if seat == 0 and luck.random() < 0.2:
            screen.update(table)
        table = table.after_move(seat, table.decision_id(seat), [action])
    screen.update(table)
    return True
