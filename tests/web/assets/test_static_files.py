"""Static files: their addresses, how long they may be kept, and their compression."""

import re
from dataclasses import replace

import pytest

from paddock.render.static_folders import static_folder
from paddock.titles.registry import title_named
from paddock.web.assets.files import MOST_JOINED, StaticFiles, name_at
from paddock.web.assets.linking import linked
from tests.helpers.games import every_game
from tests.web.positions import middle

FOR_GOOD = "public, max-age=31536000, immutable"


def links_in(text):
    return set(re.findall(r'"(/static/[^"#\\]+)', text)) - {"/static/manifest.webmanifest"}


@pytest.fixture
def restarted(tmp_path):
    """Writes files of a game's, and gives the static files of a server that starts then."""

    def restarted(**texts):
        folder = tmp_path / "board" / "static"
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
        static_folder.cache_clear()
        return StaticFiles([replace(title_named("outback"), folder=tmp_path)])

    return restarted


@every_game
def test_all_that_a_page_or_a_socket_names_is_compressed_and_kept_for_good(house, game):
    me = house.seat(middle(game))[0]
    pages = [me.table, "/", f"/games/{game}/new", f"/games/{game}/rules"]
    texts = [*(me.client.get(path).text for path in pages), *me.open().regions.values()]
    links = links_in("".join(texts))
    assert {link.rpartition(".")[2] for link in links} >= {"css", "js", "svg"}
    for link in links:
        headers = me.client.get(link).raise_for_status().headers
        assert headers["cache-control"] == FOR_GOOD, link
        assert headers.get("content-encoding") == (None if link.endswith(".png") else "gzip")
        assert (headers["vary"], "set-cookie" in headers) == ("Accept-Encoding", False)


@pytest.mark.parametrize(
    "address", ["/static/css/base.css", "/static/0123456789ab/css/base.css", "/service-worker.js"]
)
def test_an_address_without_todays_digest_is_asked_for_each_time(client, address):
    assert client.get(address).raise_for_status().headers["cache-control"] == "no-cache"


def test_a_file_is_sent_plain_to_those_who_ask_and_not_at_all_to_those_who_have_it(client):
    packed = client.get("/static/css/base.css")
    plain = client.get("/static/css/base.css", headers={"Accept-Encoding": "identity"})
    assert packed.text == plain.text
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert plain.headers["content-type"] == "text/css; charset=utf-8"
    assert client.get(plain.url, headers={"If-None-Match": plain.headers["etag"]}).status_code == 304
    assert client.get(plain.url, headers={"If-None-Match": 'W/"0123456789ab"'}).status_code == 200


@pytest.mark.parametrize(
    "name",
    [
        *("", "css", "css/none.css", "%2e%2e/app.py", "css/base.css,css/none.css", "logo.svg,seats.svg"),
        *("css/base.css,js/lib/dom.js", "css/base.css,css/base.css", "js/lib/dom.js,js/lib/types.js"),
    ],
)
def test_what_is_no_file_and_no_list_of_like_files_is_not_found(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_only_so_many_files_are_joined(restarted):
    files = restarted(**{f"{n}_css": "" for n in range(MOST_JOINED + 1)})
    names = [f"games/outback/{n}.css" for n in range(MOST_JOINED + 1)]
    assert files.find(f"/static/{','.join(names[1:])}")
    assert not files.find(f"/static/{','.join(names)}")


@pytest.mark.parametrize("edit", [{"inner_css": "b { color: blue; }"}, {"sand_svg": "<svg></svg>"}])
def test_an_edit_changes_the_address_of_whatever_uses_the_file(restarted, edit):
    names = ["/static/games/outback/board.css", "/static/css/base.css,games/outback/board.css"]
    before = restarted(board_css='@import "inner.css";', inner_css="b { mask: url(sand.svg); }", sand_svg="")
    assert [restarted().address_of(name) for name in names] == [before.address_of(name) for name in names]
    after = restarted(**edit)
    assert all(after.address_of(name) != before.address_of(name) for name in names)
    assert after.address_of("/static/css/base.css") == before.address_of("/static/css/base.css")
    [(name, text)] = edit.items()
    name = f"/static/games/outback/{name.replace('_', '.')}"
    assert after.text_of(name) == text != before.text_of(name)


def test_a_page_preloads_just_what_its_files_import(restarted):
    files = restarted(
        a_js='/** @import {T} from "./types.js" */\nimport { b } from "./b.js";\nimport "./c.js";\n',
        b_js='import {\n  c,\n} from "./c.js";\nimport * as d from "./d.js";\n',
        c_js='import "./a.js";\n',
        board_css='@import url("inner.css");',
        **dict.fromkeys(["d_js", "types_js", "inner_css"], ""),
    )
    tags = '<script src="/static/games/outback/a.js"></script><link href="/static/games/outback/board.css">'
    html = linked(f"<head>{tags}</head>", files)
    preloads = re.findall(r'<link rel="(\w+)"[^>]* href="[^"]*/([\w.]+)">', html)
    assert sorted(preloads) == [
        *(("modulepreload", f"{name}.js") for name in "bcd"),
        ("preload", "inner.css"),
    ]
    assert all(files.address_of(name_at(link)) == link != name_at(link) for link in links_in(html))


def test_only_style_sheets_that_stand_together_and_exist_are_joined(restarted):
    files = restarted(a_css="a {}", b_css="b {}", c_css="c {}")
    a, b, c, gone = (f'<link rel="stylesheet" href="/static/games/outback/{name}.css">\n' for name in "abcd")
    html = linked(f"{b}{a}<style></style>{c}<hr>{a}{gone}", files)
    found = [files.find(name_at(link)) for link in re.findall(r'href="([^"]+)"', html)]
    assert [file and file.body for file in found] == [b"b {}\na {}", b"c {}", b"a {}", None]


@every_game
def test_a_tables_modules_come_in_one_file(house, game):
    html = house.seat(middle(game))[0].get().text
    theme, joined = sorted(re.findall(r'<script[^>]* src="([^"]+)"', html), key=len)
    assert theme.endswith("/theme.js")
    assert "table.js," in joined
    assert "preload" not in html


@pytest.mark.parametrize(
    ("site", "is_by_hand", "encoding"),
    [
        *[(None, False, "gzip"), ("none", True, "gzip"), ("same-origin", False, "gzip")],
        *[("cross-site", True, "gzip"), ("cross-site", False, None), ("same-site", False, None)],
    ],
)
def test_a_page_is_compressed_unless_another_site_loads_it_by_itself(client, site, is_by_hand, encoding):
    headers = ({"Sec-Fetch-Site": site} if site else {}) | ({"Sec-Fetch-User": "?1"} if is_by_hand else {})
    answer = client.get("/", headers=headers)
    assert (answer.headers.get("content-encoding"), answer.headers["cache-control"]) == (encoding, "no-store")
