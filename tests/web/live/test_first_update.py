"""The update that comes in a table's page."""

import json
import re
from dataclasses import replace

from tests.helpers.games import every_game
from tests.web.positions import middle


@every_game
def test_a_page_holds_what_its_socket_would_first_send_and_names_each_sprite(house, game):
    table = middle(game)
    first, *others = table.seats
    me = house.seat(replace(table, seats=(replace(first, name="</script><!--"), *others)))[0]
    for below in ("", "/watch"):
        html, update = me.get(below).text, me.connect(f"{below}/live").next("update")
        assert json.loads(re.search(r'id="first-update">(.*?)</script>', html)[1]) == update
        sprites = set(re.findall(r'href="(/static/[^"#]+)#', "".join(update["regions"].values())))
        assert sprites
        assert all(f'<use href="{sprite}#' in html for sprite in sprites)
