"""Starts the server: finds a port, opens the database and shows the way in."""

import errno
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Final

from paddock.engine.errors import BadInput
from paddock.tables.database import open_database
from paddock.tables.hall import Hall
from paddock.tables.store import Store
from paddock.web.app import create_app
from paddock.web.network import Network, listen, url_of, web_server

USUAL_PORT: Final = 8642


def serve(host: str, port: int | None, db: str | None, open_browser: bool) -> None:
    with _find_port(host, port) as listener:
        engine = open_database(db)
        address, port = listener.getsockname()[:2]
        app = create_app(Hall(Store(engine)), Network(address, port))
        url = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
        print(f"Paddock is open at {url}", flush=True)
        print(f"Tables are kept in {engine.url.database}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            # In a thread, since a text-mode browser would not return.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            web_server(app).run([listener])


def _find_port(host: str, port: int | None) -> socket.socket:
    """A port that was asked for by number is used or refused; the usual one may give way to another."""
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        try:
            return listen(host, candidate)
        except (OSError, OverflowError, UnicodeError) as error:
            taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            cause = getattr(error, "strerror", None) or error
            if port is not None or not taken:
                break
    hint = " Choose another --port, or leave it out." if taken else ""
    raise BadInput(f"Can't listen on {host}, port {candidate}: {cause}.{hint}")
