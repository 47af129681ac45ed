"""The floor: a bare FastAPI relay that commits one SQLite row a message, then sends it to the table."""

import sqlite3
import sys
from collections import defaultdict

from fastapi import FastAPI, WebSocket

from benchmarks.load.servers import LOOPBACK
from paddock.web.http.network import listen, url_of, web_server


def relay(path: str) -> FastAPI:
    app, rooms = FastAPI(), defaultdict[str, list[WebSocket]](list)
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("CREATE TABLE messages (room TEXT, message TEXT)")

    @app.websocket("/tables/{room}/live")
    async def live(socket: WebSocket, room: str) -> None:
        await socket.accept()
        rooms[room].append(socket)
        try:
            async for message in socket.iter_text():
                db.execute("INSERT INTO messages VALUES (?, ?)", (room, message))
                for other in rooms[room]:
                    await other.send_text(message)
        finally:
            rooms[room].remove(socket)

    return app


if __name__ == "__main__":
    with listen(LOOPBACK, 0) as listener:
        print(url_of(*listener.getsockname()), flush=True)
        web_server(relay(sys.argv[1])).run([listener])
