"""A stand-in on loopback for push services and webhooks' hosts. It checks and decrypts what it gets.

with PushHost(failing=0.2) as host:
    host.allow(db)                  # puts it on the owner's list
    phone = host.subscribe(client)  # the device of an httpx client
    ...
    host.drain(db)                  # hurries the server until its outbox is empty
    phone.shown                     # each notice once, as the device's player would see them
"""

import json
import random
import re
import secrets
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid.utils import b64urldecode, b64urlencode

from paddock.tables.storage import ownership
from paddock.tables.storage.database import open_database
from paddock.tables.storage.schema import channels, leases, notices
from tests.helpers.servers import eventually

# The connection ends with no answer, before the message is taken.
DROP = "drop"
# It ends after the message is taken, so the server can't help sending it again.
TAKE_AND_DROP = "take and drop"
FAILURES = (500, (429, "30"), DROP)


class Post(NamedTuple):
    path: str
    headers: object
    body: bytes


class Inbox:
    """One address on the host. `answers` are given first: a status, one with a Retry-After, or a drop."""

    def __init__(self, host):
        self.url = f"http://{host.name}/secret-{secrets.token_hex(8)}"
        self.answers = []
        self.tries = []
        self.taken = []
        # While it is clear, answers trickle in and never end.
        self.may_answer = threading.Event()
        self.may_answer.set()
        host.inboxes[self.url.rpartition("/")[2]] = self

    def read(self, post):
        return {"text": post.body.decode()}

    @property
    def texts(self):
        return [message["text"] for message in self.taken]


class Device(Inbox):
    """A push subscription. What it has `taken` are the decrypted messages: id, text, path and tag."""

    def __init__(self, host, server_key):
        super().__init__(host)
        self._origin = f"http://{host.name}"
        self._server_key = server_key
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._auth = secrets.token_bytes(16)
        self.claims = {}

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.url, "p256dh": b64urlencode(point), "auth": b64urlencode(self._auth)}

    @property
    def shown(self):
        return list({message["id"]: message for message in self.taken}.values())

    def read(self, post):
        """Holds a request to RFCs 8030, 8291 and 8292."""
        self.claims = self._verified(post.headers["Authorization"])
        assert self.claims["aud"] == self._origin
        assert 0 < self.claims["exp"] - time.time() <= 24 * 3600
        assert re.match("https://|mailto:", self.claims["sub"])
        assert "localhost" not in self.claims["sub"]
        assert post.headers["Content-Encoding"] == "aes128gcm"
        assert len(post.body) <= 4096
        assert int(post.headers["TTL"]) > 0
        assert re.fullmatch(r"[\w-]{1,32}", post.headers["Topic"])
        return json.loads(http_ece.decrypt(post.body, private_key=self._key, auth_secret=self._auth))

    def _verified(self, authorization):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
        assert key == self._server_key
        signed, _, signature = token.encode().rpartition(b".")
        halves = b64urldecode(signature)[:32], b64urldecode(signature)[32:]
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(key.encode()))
        public.verify(utils.encode_dss_signature(*map(int.from_bytes, halves)), signed, ec.ECDSA(SHA256()))
        return json.loads(b64urldecode(signed.partition(b".")[2]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        post = Post(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        if len(post.body) < int(self.headers["Content-Length"]):
            return  # The server was killed as it wrote.
        try:
            inbox = self.server.inboxes[self.path[1:].partition("?")[0]]
            message = inbox.read(post)
        except Exception as error:
            self.server.faults.append(error)
            self.send_error(400)
            return
        answer = inbox.answers.pop(0) if inbox.answers else self.server.draw()
        if answer in (201, TAKE_AND_DROP):
            inbox.taken.append(message)
        inbox.tries.append(post)
        if answer not in (DROP, TAKE_AND_DROP):
            with suppress(OSError):
                self._answer(inbox, *(answer if isinstance(answer, tuple) else (answer,)))

    def _answer(self, inbox, status, retry_after=None):
        self.send_response(status)
        self.send_header("Location", "/moved")
        if retry_after:
            self.send_header("Retry-After", retry_after)
        while not inbox.may_answer.wait(0.05):
            self.send_header("Patience", "please")
            self.flush_headers()
        self.end_headers()

    def log_message(self, *_):
        pass


class PushHost(ThreadingHTTPServer):
    """Fails a seeded share of requests with one of the `failures`. A malformed request fails the test."""

    request_queue_size = 128

    def __init__(self, failing=0.0, seed=1, failures=FAILURES):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.name = f"127.0.0.1:{self.server_port}"
        self.inboxes = {}
        self.faults = []
        self.failing = failing
        self._failures = failures
        self._luck = random.Random(seed)
        self._engines = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        for inbox in self.inboxes.values():
            inbox.may_answer.set()
        self.shutdown()
        self.server_close()
        for engine in self._engines.values():
            engine.dispose()
        assert not self.faults

    def draw(self):
        return self._luck.choice(self._failures) if self._luck.random() < self.failing else 201

    def engine(self, db):
        if db not in self._engines:
            self._engines[db] = open_database(str(db))
        return self._engines[db]

    def allow(self, db):
        ownership.set_webhook_hosts(self.engine(db), [*ownership.webhook_hosts(self.engine(db)), self.name])

    def subscribe(self, client):
        """Does for an httpx client what "Turn notices on" does for a browser."""
        page = client.get("/me/notices").raise_for_status().text
        device = Device(self, re.search(r'data-key="([\w-]+)"', page)[1])
        client.post("/me/notices/push", data=device.subscription).raise_for_status()
        return device

    def hook(self, client, style="ntfy"):
        """Gives a client's player a webhook, and forgets its test message."""
        inbox = Inbox(self)
        inbox.answers.append(201)
        saved = client.post("/me/notices/webhooks", data={"url": inbox.url, "style": style})
        assert not saved.is_error, saved.text
        inbox.taken.clear()
        inbox.tries.clear()
        return inbox

    def hurry(self, db, claims=False, pages=False):
        """Ends every grace and every pause before a retry.

        With `claims` it also frees what a killed server was sending, so no living one may be sending. With
        `pages` every lease runs out.
        """
        with self.engine(db).begin() as connection:
            connection.execute(notices.update().where(notices.c.due > 0).values(due=0))
        with self.engine(db).begin() as connection:
            connection.execute(channels.update().where(channels.c.retry_at > 0).values(retry_at=0))
            if claims:
                connection.execute(channels.update().values(claimed_until=0))
            if pages:
                connection.execute(leases.update().values(until=0))

    def waiting(self, db):
        """The texts of the notices in the outbox."""
        with self.engine(db).begin() as connection:
            return list(connection.scalars(sa.select(notices.c.text).order_by(notices.c.created)))

    def drain(self, db, seconds=60):
        """Hurries the server until it has delivered or dropped every notice."""
        eventually(lambda: self.hurry(db) or not self.waiting(db), seconds)
