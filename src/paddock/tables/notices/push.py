"""A letter as a Web Push message, encrypted for one device and signed with the server's VAPID key."""

import json
import time
from functools import lru_cache
from hashlib import sha256
from typing import Final

import httpx
import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from paddock.support.errors import BadInput
from paddock.tables.notices.channels import Channel
from paddock.tables.notices.deliveries import Letter
from paddock.tables.storage import ownership

# Answers that mean that a subscription has ended.
GONE: Final = frozenset({404, 410})
# How long a push service keeps a message for a device that is off.
TTL_SECONDS: Final = 24 * 3600
# Apple wants a token to be renewed at most once an hour, and to last at most a day.
_TOKEN_SECONDS: Final = 6 * 3600
# Apple refuses a contact at localhost or any other private name, so a server that has only those gives this.
_NO_CONTACT: Final = "https://example.com"


def private_key(engine: sa.Engine) -> str:
    """The server's key, as PEM. It is made once, since every subscription is tied to it."""
    return ownership.lasting(engine, "vapid key", _new_key)


def _new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(key: str) -> str:
    """What a browser subscribes with."""
    point = Vapid.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return str(b64urlencode(point))


def checked_secrets(p256dh: str, auth: str) -> dict[str, str]:
    """A subscription's keys, if a message can be encrypted with them."""
    try:
        point, secret = b64urldecode(p256dh.encode()), b64urldecode(auth.encode())
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = secret = b""
    if len(point) != 65 or len(secret) != 16:
        raise BadInput(
            "A push subscription needs a P-256 key in 'p256dh' and 16 bytes in 'auth', as base64url."
        )
    return {"p256dh": b64urlencode(point), "auth": b64urlencode(secret)}


def request(channel: Channel, letter: Letter, key: str) -> httpx.Request:
    # It brings two HTTP clients along, which a server without subscriptions need never load.
    from pywebpush import WebPusher

    # The push service can read the topic, and must not learn a table's id from it.
    tag = sha256(letter.subject.encode()).hexdigest()[:32]
    message = json.dumps(
        {"id": letter.id, "text": letter.text, "path": letter.path, "tag": tag}, ensure_ascii=False
    )
    body = WebPusher({"endpoint": channel.url, "keys": channel.secrets}).encode(message.encode())["body"]
    audience = f"{httpx.URL(channel.url).scheme}://{channel.host}"
    period = int(time.time()) // _TOKEN_SECONDS
    headers = {
        "Authorization": _authorization(key, audience, channel.site or _NO_CONTACT, period),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(TTL_SECONDS),
        # Anything less waits until a sleeping phone wakes.
        "Urgency": "high",
    }
    # Apple has refused messages for their topic. The tag alone still makes two into one.
    if not channel.host.endswith(".push.apple.com"):
        headers["Topic"] = tag
    return httpx.Request("POST", channel.url, content=body, headers=headers)


@lru_cache(maxsize=64)
def _authorization(key: str, audience: str, contact: str, period: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": (period + 2) * _TOKEN_SECONDS}
    return str(Vapid.from_pem(key.encode()).sign(claims)["Authorization"])
