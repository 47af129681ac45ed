"""Starts the server: finds a port, opens the database and shows the way in."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Final

from paddock.support.errors import BadInput
from paddock.tables.errors import Damaged, NoSuchTable, StorageFailure
from paddock.tables.model.table import Table
from paddock.tables.service import TableService
from paddock.tables.storage import ownership
from paddock.tables.storage.database import name_of, open_database
from paddock.tables.storage.serving import served_database
from paddock.tables.storage.store import Store
from paddock.tables.workers.lanes import OWN_BOT_SECONDS
from paddock.web.app import create_app
from paddock.web.http.network import Network, listen, url_of, web_server

USUAL_PORT: Final = 8642


def serve(
    host: str,
    port: int | None,
    db: str | None,
    open_browser: bool,
    public: str = "",
    record: Table | None = None,
    own_bots: Sequence[str] = (),
    proxies: Sequence[str] = (),
    own_bot_seconds: float = OWN_BOT_SECONDS,
) -> None:
    """Runs the server until it is stopped. With a `record`, the browser opens on its replay."""
    with _find_port(host, port) as listener, served_database(db) as engine:
        address, port = listener.getsockname()[:2]
        store, network = Store(engine), Network(address, port, public=public)
        network.names.add(host.lower())
        service = TableService(store, own_bots=own_bots, own_bot_seconds=own_bot_seconds)
        app = create_app(service, network)
        url = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
        try:
            ownership.set_address(engine, public or url)
            if record is not None:
                _add_record(store, record)
            link = ownership.link(engine, public or url, record.id if record else "")
        except StorageFailure as error:
            # A full disk must not keep people from looking at their tables.
            print(f"paddock: {error}", file=sys.stderr)
            link = ""
        print(f"Paddock is open at {url}{f' and, through your proxy, at {public}' if public else ''}")
        print(f"Tables are kept in {name_of(engine)}")
        if record is not None:
            print(f"The replay is at {url}/tables/{record.id}/replay")
        # A service's output goes to a log, which is no place for a key.
        if link and not open_browser:
            how = (
                f"open this link, which works once: {link}"
                if sys.stdout.isatty()
                else f"run '{os.environ.get('PADDOCK_COMMAND', 'paddock')} owner', with the same --db."
            )
            print(f"To make a browser the owner's, {how}")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # In a thread, since a text-mode browser would not return.
            threading.Thread(target=webbrowser.open, args=(link or url,), daemon=True).start()
        # Open tables are millions of objects without cycles, and each walk through them stalls every move.
        # So the young are walked in small lots, and the old very seldom.
        gc.freeze()
        gc.set_threshold(10_000, 1, 500)
        with suppress(KeyboardInterrupt):
            web_server(app, proxies=proxies, stop_work=service.workers.close).run([listener])
        # Python would otherwise free the open tables one object at a time before it exits.
        gc.freeze()


def hand_over(record: Table, db: str | None, open_browser: bool) -> None:
    """Has the server that is already using the database show the record."""
    with closing(Store(open_database(db))) as store:
        try:
            _add_record(store, record)
            url = ownership.address(store.engine)
            link = ownership.link(store.engine, url, record.id)
        except StorageFailure as error:
            raise BadInput(str(error)) from None
    print(f"Paddock is already open at {url}")
    print(f"The replay is at {url}/tables/{record.id}/replay", flush=True)
    if open_browser:
        webbrowser.open(link)


def _add_record(store: Store, record: Table) -> None:
    try:
        store.load(record.id)
    except (NoSuchTable, Damaged):
        store.delete(record.id)
        store.add(record)


def _find_port(host: str, port: int | None) -> socket.socket:
    """Listens on the port that was asked for, or with none on the usual one or another that is free."""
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
