"""Whose word is taken for a client's address, and what a proxy's health check gets."""

from contextlib import contextmanager

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from paddock.web.http.limits import UPLOADS
from paddock.web.http.network import trusted_networks
from tests.helpers.servers import Process


@contextmanager
def proxy_at(address, url):
    """Yields a function that forwards a client's upload, and says whether it was over the limit."""
    transport = httpx.HTTPTransport(local_address=address, verify=False)
    with httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=30) as proxy:

        def is_refused(client):
            return (
                proxy.post("/api/records", content="{}", headers={"X-Forwarded-For": client}).status_code
                == 429
            )

        yield is_refused


@pytest.mark.process
def test_only_a_trusted_proxy_can_tell_its_clients_apart(tmp_path):
    tries = range(2 * UPLOADS.remote)
    with Process(tmp_path / "db", args=["--trusted-proxy", "127.0.5.0/24"]) as server:
        for address, client in (("127.0.5.1", "203.0.113.1"), ("127.0.0.1", "203.0.113.2")):
            with proxy_at(address, server.url) as is_refused:
                assert not is_refused(client)
                assert any(is_refused(client) for _ in tries)
                assert not is_refused("203.0.113.3")
        with proxy_at("127.0.6.1", server.url) as is_refused:
            assert any(is_refused(f"198.51.100.{number}") for number in tries)


def test_a_proxy_is_known_to_a_server_that_listens_on_ipv6_too():
    trusted = ProxyHeadersMiddleware(None, trusted_networks(["10.0.0.0/24"])).trusted_hosts
    assert all(peer in trusted for peer in ("::1", "::ffff:127.0.0.1", "::ffff:10.0.0.9"))
    assert "::ffff:10.0.1.9" not in trusted


def test_health_answers_head(client):
    answer = client.head("/health")
    assert (answer.status_code, answer.content) == (200, b"")
