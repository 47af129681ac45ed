"""Listening sockets, and opening the server to the local network while it runs."""

import asyncio
import contextlib
import ipaddress
import os
import re
import signal
import socket
from collections.abc import Callable, Generator, Sequence
from types import FrameType
from typing import Any, Final

import ifaddr
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from paddock.support.errors import BadInput
from paddock.support.processes import exit_within
from paddock.web.http.deflating import QuickDeflate
from paddock.web.http.guards import LARGEST_BODY
from paddock.web.http.hosts import name_in

CTRL_C_SECONDS: Final = 1.6
_VIRTUAL: Final = re.compile(
    r"docker|^br-|^veth|vethernet|virbr|vbox|virtual|vmnet|vmware|tun|^wg|bridge", re.I
)


def listen(host: str, port: int) -> socket.socket:
    family, kind, protocol, _, address = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(family, kind, protocol)
    try:
        # Lets a restart take its old port at once. On Windows it would take a port that is in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        listener.bind((address[0], port))
        listener.listen(512)
    except BaseException:
        listener.close()
        raise
    return listener


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


class _FirstServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stop_work: Callable[[], None]) -> None:
        super().__init__(config)
        self._stop_work = stop_work

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGINT:
            # A move is stored before it is answered, so even an abrupt end loses none.
            exit_within(CTRL_C_SECONDS)
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stops the slow work first, since Uvicorn waits for the requests that wait for it."""
        self._stop_work()
        await super().shutdown(sockets)


class _SecondServer(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Leaves signals to the first server, which stops this one."""
        yield


class _QuickSockets(WebSocketsSansIOProtocol):
    """Sockets with a quicker compressor, for which Uvicorn has no setting."""

    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__(*args, **keywords)
        self.conn.available_extensions = [QuickDeflate()]


def trusted_networks(proxies: Sequence[str]) -> list[str]:
    """The networks whose X-Forwarded-For is believed: this machine's loopback, and the owner's proxies."""
    networks = [ipaddress.ip_network(text) for text in ("127.0.0.1", "::1", *proxies)]
    # A server that listens on :: sees its IPv4 peers in this form.
    mapped = [
        f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4
    ]
    return [*map(str, networks), *mapped]


def web_server(
    app: ASGIApp,
    second: bool = False,
    proxies: Sequence[str] = (),
    stop_work: Callable[[], None] = lambda: None,
) -> uvicorn.Server:
    # No access log: an invitation's link is its secret.
    config = uvicorn.Config(
        app,
        lifespan="off" if second else "on",
        log_level="warning",
        access_log=False,
        forwarded_allow_ips=trusted_networks(proxies),
        ws=_QuickSockets,
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=1,
    )
    return _SecondServer(config) if second else _FirstServer(config, stop_work)


def local_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to be the Wi-Fi first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and (address := ipaddress.ip_address(ip.ip)).is_private
        and not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


class Network:
    """Where other devices can reach this server. `public` is its origin behind a proxy."""

    def __init__(
        self, address: str, port: int, find: Callable[[], list[str]] = local_addresses, public: str = ""
    ) -> None:
        self.public = public
        # The names that it answers to, besides addresses and private ones.
        self.names = {socket.gethostname().lower(), name_in(public.partition("://")[2])} - {""}
        self._bound = ipaddress.ip_address(address)
        self._port = port
        self._find = find
        self._opened: list[str] = []
        self._running: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    @property
    def can_close(self) -> bool:
        return self._running is not None

    def urls(self) -> list[str]:
        if self.public:
            return [self.public]
        if self._bound.is_loopback:
            addresses = self._opened
        else:
            addresses = self._find() if self._bound.is_unspecified else [str(self._bound)]
        return [url_of(address, self._port) for address in addresses]

    def open(self, app: ASGIApp) -> None:
        if self.urls():
            return
        listeners = {}
        cause = "this computer has no address on a local network. Is it on the Wi-Fi?"
        for address in self._find():
            try:
                listeners[address] = listen(address, self._port)
            except OSError as error:
                cause = f"{address}, port {self._port}: {error.strerror}."
        if not listeners:
            raise BadInput(f"Paddock can't be opened to phones: {cause}")
        server = web_server(app, second=True)
        self._running = server, asyncio.create_task(server.serve(list(listeners.values())))
        self._opened = list(listeners)

    async def close(self) -> None:
        if self._running is not None:
            (server, task), self._running, self._opened = self._running, None, []
            while not (server.started or task.done()):
                await asyncio.sleep(0.01)
            server.should_exit = True
            await task
