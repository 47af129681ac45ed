"""What a State does by default: its position is its own attributes, which hold plain data."""

import json
from collections.abc import Sequence
from typing import Any, Final

from paddock.engine.errors import BrokenState
from paddock.engine.zones import Layout, Zone, Zones, audience_of
from paddock.support.errors import BadInput
from paddock.support.words import quote

UNSEEN: Final = "?"
# The key of a view that says who is asked what.
ASKED: Final = "being asked"
_SCALARS: Final = frozenset({int, str, bool, float, type(None)})


def save_attributes(state: object) -> dict[str, Any]:
    """A copy of the attributes that the game's subclass has set."""
    return {name: _copied(value, name) for name, value in _attributes(state).items()}


def restore_attributes(state: object, position: dict[str, Any]) -> None:
    for name in position:
        inherited = getattr(type(state), name, None)
        # A record may come from anyone, and must not replace a method or one of the engine's own fields.
        if callable(inherited) or hasattr(inherited, "__get__"):
            raise BadInput(f"{quote(name)} is taken by State, and can't be part of a position")
    _attributes(state).update(position)


def _attributes(state: object) -> dict[str, Any]:
    if "__slots__" in vars(type(state)):
        raise BrokenState(f"{type(state).__name__} has __slots__, so it needs its own _save and _restore")
    return vars(state)


def _copied(value: Any, name: str) -> Any:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is list:
        return [_copied(item, name) for item in value]
    if kind is dict and all(type(key) is str for key in value):
        return {key: _copied(item, name) for key, item in value.items()}
    raise BrokenState(
        f"state.{name} holds {quote(value)}, which can't be saved. Use numbers, text, None, lists and dicts "
        "with text keys, or give the state its own _save and _restore"
    )


def open_part(position: dict[str, Any]) -> dict[str, Any]:
    """The position without the names that begin with an underscore, sorted as a loaded game has it."""
    shown = {name: value for name, value in position.items() if not name.startswith("_")}
    ordered: dict[str, Any] = json.loads(json.dumps(shown, sort_keys=True))
    return ordered


def known_cards(layout: Layout, zones: Zones, players: int, viewer: int | None) -> dict[str, Any]:
    """The zones and decks as the viewer knows them. The keys have spaces, so no attribute has their names."""

    def shown(some: Sequence[Zone]) -> dict[str, list[str]]:
        return {
            zone.name: [UNSEEN if kind is None else zone.faces[kind] for kind in zones.in_sight(zone, viewer)]
            for zone in some
        }

    ends = [end for deck in layout.decks for end in (deck.top, deck.bottom)]
    unowned = [zone for zone in layout.zones if not zone.audience]
    others = [zone for zone in unowned if zone not in ends or zones.seen(zone, viewer)]
    held = [[zone for zone in layout.zones if zone.audience == audience_of(seat)] for seat in range(players)]
    parts = {
        "cards held": list(map(shown, held)) if any(held) else None,
        "other cards": shown(others),
        "cards in decks": {deck.stream.name: zones.size(deck) for deck in layout.decks},
    }
    return {name: part for name, part in parts.items() if part}
