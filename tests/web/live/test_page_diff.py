"""What an open page is sent, for every game."""

import json
import random
import re

import pytest

import paddock
from paddock.engine.chance import Scripted, seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.titles.registry import titles
from paddock.web.live.page_diff import PageDiff


def table_of(game, chance, holders):
    drafted, set_up = DraftedGame.begin(game, chance)
    seats = tuple(Seat(f"<u>{seat}", holder=holder) for seat, holder in enumerate(holders))
    return Table("id", "invitation", None, seats, drafted, (set_up,))


def moved(table, seat, *actions):
    return table.after_move(seat, table.decision_id(seat), actions)


def uses_of(tool, html):
    """Every placement of a stamp, or a stroke of a brush from each square, as the page works them out."""
    found = re.findall(r'data-target="([^"]+)" data-at="(\d+) (\d+)"', html)
    free = {(int(x), int(y)): name for name, x, y in found if name in tool["squares"]}
    for (x, y), name in free.items():
        for shape in tool.get("shapes", ()):
            if all((x + dx, y + dy) in free for dx, dy in shape["covers"]):
                yield [*tool["first"], shape["action"].format(name)]
        if tool["kind"] == "brush":
            stroke = [(x, y)]
            for a, b in stroke:
                beside = ((a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1))
                stroke += [at for at in beside if at in free and at not in stroke][
                    : tool["size"] - len(stroke)
                ]
            yield [*tool["first"], *(tool["action"].format(free[at]) for at in stroke)]


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
@pytest.mark.lengthy
def test_every_position_of_a_game_is_drawn_and_its_offers_are_legal(title):
    game = paddock.load(title.name, players=3)
    table = table_of(game, seeded(1), "abc")
    screens = [PageDiff(table, holder) for holder in ("a", "b", "c", "spectator")]
    pages = [{} for _ in screens]
    choose = random.Random(1).choice
    while True:
        for screen, page in zip(screens, pages, strict=True):
            if update := screen.update(table):
                page.update(update, regions=page.get("regions", {}) | update["regions"])
                assert "<u>" not in "".join(update["regions"].values())
        if table.is_over:
            break
        seat = choose(table.to_act())
        turn, html = pages[seat]["turn"], "".join(pages[seat]["regions"].values())
        assert all(f'data-target="{target}"' in html for target in turn["picks"])
        offered = [
            offer["actions"] for offer in [*turn["picks"].values(), *turn["buttons"]] if offer["actions"]
        ]
        offered += [actions for tool in turn["tools"] for actions in uses_of(tool, html)]
        assert {actions[0] for actions in offered} == set(table.question(seat).actions)
        table = moved(table, seat, *choose(offered))
    assert all("result" in page["regions"] for page in pages)


def test_games_that_differ_only_in_secrets_send_the_same_bytes():
    def sent(hold, drawn, viewer):
        script = ["b1 d2 a3 c4", *["wombat"] * 4, hold, "dingo", drawn]
        table = table_of(paddock.load("outback"), Scripted(script), "ab")
        screen = PageDiff(table, viewer)
        return json.dumps([screen.update(table), screen.update(moved(table, 0, "draw"))])

    for viewer in ("b", "spectator"):
        assert sent("kangaroo", "wild", viewer) == sent("devil", "echidna", viewer)
    assert sent("kangaroo", "wild", "a") != sent("devil", "echidna", "a")


def test_a_draft_sends_nothing_to_the_others():
    table = table_of(paddock.load("outback"), seeded(1), "ab")
    rival = PageDiff(table, "b")
    rival.update(table)
    assert rival.update(moved(table, 0, "claim row 1 left")) is None


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_a_page_that_has_followed_drafts_and_undos_shows_what_a_new_one_does(title):
    table, luck = table_of(paddock.load(title.name, players=2), seeded(1), "ab"), random.Random(1)
    screen, page, log = PageDiff(table, "a"), {"regions": {}}, []
    for _ in range(60):
        if update := screen.update(table):
            page |= update | {"regions": page["regions"] | update["regions"]}
            if told := update["log"]:
                log[told["keep"] :] = told["add"]
        fresh = PageDiff(table, "a").update(table)
        assert page | {"log": log} == fresh | {"log": fresh["log"]["add"]}
        if table.is_over:
            break
        seat = luck.choice(table.to_act())
        if seat in table.drafted.strokes and luck.random() < 0.2:
            table = table.after_undo(seat)
        # A slow page misses some changes.
        for _ in range(luck.randrange(3)):
            if seat in table.to_act():
                table = moved(table, seat, luck.choice(table.question(seat).actions))
