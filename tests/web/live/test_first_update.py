"""The update that comes in a table's page."""

import json
import re
from dataclasses import replace

from tests.helpers.games import every_game
from tests.web.positions import finished, middle


def update_in(html):
    return json.loads(re.search(r'id="first-update">(.*?)</script>', html)[1])


@every_game
def test_a_page_holds_what_its_socket_would_first_send_and_names_each_sprite(house, game):
    table = middle(game)
    first, *others = table.seats
    me = house.seat(replace(table, seats=(replace(first, name="</script><!--"), *others)))[0]
    for below in ("", "/watch"):
        html, update = me.get(below).text, me.connect(f"{below}/live").next("update")
        assert update_in(html) == update
        sprites = set(re.findall(r'href="(/static/[^"#]+)#', "".join(update["regions"].values())))
        assert sprites
        assert all(f'<use href="{sprite}#' in html for sprite in sprites)


@every_game
def test_a_replays_page_holds_its_first_step(house, game):
    me = house.seat(finished(game))[0]
    for reader, seat in ((me, 0), (house.stranger(me.id), None)):
        held = update_in(reader.get("/replay").text)
        page = reader.open("/replay/live").seek(0, seat)
        assert (held["seat"], held["regions"], held["log"]["add"]) == (seat, page.regions, page.log)
