"""Events as sentences for the log, and as damage that spreads."""

from collections.abc import Sequence
from typing import Any

from paddock.games.dinoworld.board.parks import path_name
from paddock.games.dinoworld.rules.components import Components
from paddock.kit import Line
from paddock.kit.extras import Flight, counted, listed


def line_for(parts: Components, event: dict[str, Any], names: Sequence[str]) -> Line | None:
    """The event's line, if any. A player's own steps are told to nobody else, so those say "you"."""
    item = event.get("item") or ""
    title = parts.by_id[item].title if item else ""
    match event["kind"]:
        case "roll":
            return Line(f"Round {event['round']}: rolled {listed(map(str, event['dice']))}.", style="heading")
        case "security-roll":
            return Line(f"Security rolled {listed(map(str, event['dice']))}.", style="heading")
        case "level":
            return Line(f"The park reached level {event['level']}: more boxes, and one more die.")
        case "shift":
            return Line(f"You shifted a {event['from']} to {event['to']}.")
        case "use":
            return Line(f"You used the {_where(parts, event)}.", item)
        case "assign":
            return Line(f"From now on, {event['value']} gives you the {title}.", item)
        case "no-box":
            return Line(f"You had no open box for the {event['value']}.")
        case "no-room":
            text = f"You had no room for the {title}." if item else "You had no room for a path."
            return Line(text, item, style="alert")
        case "item":
            return Line(f"You drew the {_where(parts, event)}.", item)
        case "line":
            return Line(f"You filled security line {event['total']}.")
        case "path":
            text = f"You drew a path on {event['square']}: {path_name(event['exits']).lower()}."
            return Line(text, f"path-{event['exits']}")
        case "damage":
            return _damage(parts, event)
        case "escape":
            return _escape(parts, event)
        case "rival":
            return _rival(parts, event, names[event["seat"]])
        case "end":
            causes = [f"{names[seat]} ran out of room" for seat in event["out_of_room"]]
            causes += [f"breakouts closed {names[seat]}'s park" for seat in event["closed"]]
            return Line(f"The game is over: {listed(causes)}.", style="heading")
        case "score":
            return _score(event, names[event["seat"]])
    return None


def _where(parts: Components, item: dict[str, Any]) -> str:
    return f"{parts.by_id[item['item']].title} at {item['squares'][0]}"


def _middle(item: dict[str, Any]) -> str:
    square: str = item["squares"][len(item["squares"]) // 2]
    return square


def _damage(parts: Components, event: dict[str, Any]) -> Line:
    pens, total = event["pens"], event["total"]
    if not pens:
        return Line(f"Security {total} hit none of your pens.")
    species = parts.by_id[pens[0]["item"]]
    places = listed(pen["squares"][0] for pen in pens)
    which = f"{species.title} pens at {places}" if len(pens) > 1 else f"{species.title} pen at {places}"
    flights = [Flight("cross", "alarm", _middle(pen)) for pen in pens]
    marks = [square for pen in pens for square in pen["squares"]]
    return Line(f"Security {total} damaged your {which}.", species.id, flights, "alert", marks)


def _escape(parts: Components, event: dict[str, Any]) -> Line:
    damaged, pen = event["damaged"], _where(parts, event)
    victims = listed(_where(parts, item) for item in damaged)
    flights = [Flight("broken", square, square) for square in event["squares"]]
    flights += [Flight(event["item"], _middle(event))]
    flights += [Flight("cross", _middle(event), _middle(item)) for item in damaged]
    text = f"The {pen} broke out, and damaged the {victims}!" if damaged else f"The {pen} broke out!"
    return Line(text, event["item"], flights, "alert", event["squares"])


def _score(event: dict[str, Any], name: str) -> Line:
    sums = [f"{event['dinosaurs']} for dinosaurs", f"{event['attractions']} for Attractions"]
    if event["penalty"]:
        sums.append(f"-{event['penalty']} for breakouts")
    if "start" in event:
        sums.append(f"{event['start']} from the start")
    return Line(f"{name} scored {counted(event['total'], 'point')}: {listed(sums)}.")


def _rival(parts: Components, event: dict[str, Any], name: str) -> Line:
    if event["escaped"]:
        return Line(f"{name}'s {listed(parts.by_id[item].title for item in event['escaped'])} broke out.")
    drawn = [parts.by_id[item].title for item in event["items"]]
    return Line(f"{name} drew {listed([*drawn, counted(event['paths'], 'path')])}.")
