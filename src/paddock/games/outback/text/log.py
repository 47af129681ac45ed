"""Events as sentences for the log, and as pieces that move."""

from collections.abc import Sequence
from typing import Any

from paddock.games.outback.board.trails import Trails
from paddock.kit import Line
from paddock.kit.extras import Flight, counted, listed


def line_for(trails: Trails, event: dict[str, Any], names: Sequence[str]) -> Line | None:
    seat, titles = event["seat"], trails.titles
    who, hand, hold = names[seat], f"hand-{seat}", f"hold-{seat}"
    tile = event.get("tile", "back")
    title = titles.get(tile, "")
    a_tile = f"an {title}" if title.startswith(tuple("AEIOU")) else f"a {title}"
    match event["kind"]:
        case "start":
            tiles = listed(f"{titles[tile]} on {cell}" for cell, tile in event["cells"].items())
            text = f"The game began with {tiles}." if tiles else "The game began with an empty board."
            return Line(text, style="heading")
        case "draw":
            text = f"{who} drew {a_tile}." if title else f"{who} drew an animal tile."
            return Line(text, tile, [Flight(tile, "bag", hand)])
        case "keep":
            return Line(f"{who} kept it as a Hold tile.", "", [Flight("back", hand, hold)])
        case "place":
            text = f"{who} placed {a_tile} on {event['cell']}."
            return Line(text, tile, [Flight(tile, hand, event["cell"])])
        case "play":
            text = f"{who} played their Hold tile, {a_tile}, on {event['cell']}."
            return Line(text, tile, [Flight(tile, hold, event["cell"])])
        case "claim":
            flight = Flight(f"token-{seat}", f"tokens-{seat}", event["spot"])
            return Line(f"{who} claimed {_spot(trails, event['spot'])}.", "", [flight])
        case "action" if event["possible"]:
            return Line(f"{who} drew the action tile {title}.", tile, [Flight(tile, "stage")])
        case "action":
            text = f"{who} drew the action tile {title}, which could not be used."
            return Line(text, tile, [Flight(tile, "stage")])
        case "move":
            text = f"{who} moved the {title} from {event['from']} to {event['to']}."
            return Line(text, tile, [Flight(tile, event["from"], event["to"])])
        case "swap":
            (one, other), (first, second) = event["cells"], event["tiles"]
            text = f"{who} swapped the {titles[first]} on {one} with the {titles[second]} on {other}."
            return Line(text, "", [Flight(first, one, other), Flight(second, other, one)])
        case "remove":
            text = f"{who} returned the {title} on {event['cell']} to the bag."
            return Line(text, tile, [Flight(tile, event["cell"], "bag")])
        case "token":
            if event["from"] == event["to"]:
                return Line(f"{who} left a token where it was, on {trails.name(event['to'])}.")
            text = f"{who} moved a token from {trails.name(event['from'])} to {_spot(trails, event['to'])}."
            return Line(text, "", [Flight(f"token-{seat}", event["from"], event["to"])])
        case "pass":
            return Line(f"{who} had to pass.")
        case "end":
            return Line("The board is full, and the game is over.", style="heading")
        case "score":
            start = [f"{event['start']} from the start"] if "start" in event else []
            sums = listed([*start, *(f"{points} on {trails.name(spot)}" for spot, points in event["trails"])])
            total = counted(event["total"], "point")
            return Line(f"{who} scored {total}: {sums}." if sums else f"{who} scored {total}.")
    return None


def _spot(trails: Trails, spot: str) -> str:
    return f"{trails.name(spot)}, on the {trails.titles[trails.shown[spot]]}"
