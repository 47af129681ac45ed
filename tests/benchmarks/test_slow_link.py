"""The slow network of the benchmark's phone."""

import time
from contextlib import closing
from urllib.parse import urlsplit

from benchmarks.phone.network import BITS_DOWN, ROUND_TRIP_SECONDS, SlowLink
from tests.web.players import client_of


def test_a_file_arrives_whole_and_no_sooner_than_the_link_allows(url):
    path = "/static/js/table/table.js,js/table/rulebook.js"
    with closing(SlowLink(urlsplit(url).port)) as link, client_of(link.url) as slow, client_of(url) as quick:
        began = time.monotonic()
        answer = slow.get(path)
        seconds = time.monotonic() - began
        assert answer.content == quick.get(path).raise_for_status().content
    assert seconds >= 2 * ROUND_TRIP_SECONDS + 8 * answer.num_bytes_downloaded / BITS_DOWN
