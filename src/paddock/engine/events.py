"""What happened, as plain data, and who may know it."""

from typing import Any, TypedDict

from paddock.engine.zones import audience_of


class Event(TypedDict):
    """One thing that happened. `audience` learns `facts`; the others learn `cover`, or nothing if None."""

    kind: str
    seat: int
    facts: dict[str, Any]
    audience: int
    cover: dict[str, Any] | None


def seen_by(event: Event, seat: int | None) -> dict[str, Any] | None:
    facts = event["facts"] if event["audience"] & audience_of(seat) else event["cover"]
    return None if facts is None else {"kind": event["kind"], "seat": event["seat"], **facts}
