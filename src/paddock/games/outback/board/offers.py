"""A decision as things to point at, each with what it would change."""

from collections.abc import Sequence

from paddock.games.outback.board.trails import Trails
from paddock.kit import Button, Offers, Pick, Question, View

BUTTONS = {"keep": ("Keep as Hold tile", "K"), "draw": ("Draw a tile", "D"), "pass": ("Pass", "P")}


def offers_for(trails: Trails, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
    offers = Offers()
    mine = view["seats"][seat]
    for action in question.actions:
        verb, _, target = action.partition(" ")
        if verb in BUTTONS:
            label, key = BUTTONS[verb]
            offers.buttons.append(Button(label, [action], key, primary=verb != "keep"))
        if verb == "draw":
            offers.picks["bag"] = Pick([action], "Draw a tile")
        elif verb == "keep":
            label = "Keep it as your Hold tile, for a later turn"
            offers.picks["hold"] = Pick([action], label, mine["drawn"])
        elif verb == "claim":
            label = f"Claim {trails.name(target)} on the {trails.titles[trails.shown[target]]}"
            offers.picks[target] = Pick([action], label, f"token-{seat}", trails.note(view["cells"], target))
        elif verb == "lift":
            offers.picks[target] = Pick([action], f"Lift your token from {trails.name(target)}")
        elif target:
            label, ghost, changed = _on_cell(trails, view, seat, verb, target)
            note, badges = _preview(trails, view, seat, changed, names) if changed else ("", {})
            offers.picks[target] = Pick([action], label, ghost, note, badges)

    for action, why in question.refusals.items():
        verb, _, target = action.partition(" ")
        offers.refusals[target or {"draw": "bag", "keep": "hold"}.get(verb, verb)] = why
        if verb == "draw":
            offers.buttons.append(Button(BUTTONS[verb][0], [], refusal=why))
    if question.step == "turn" and mine["hold"]:
        offers.refusals["hold"] = "To play this tile, choose an empty cell."
    return offers


def _on_cell(
    trails: Trails, view: View, seat: int, verb: str, cell: str
) -> tuple[str, str, dict[str, str | None]]:
    """The choice's label, the tile to show on the cell, and the cells that it would change."""
    cells, picked, titles = view["cells"], view["picked"], trails.titles
    if verb == "play":
        tile = view["seats"][seat]["hold"]
        return f"Play your Hold tile, the {titles[tile]}, on {cell}", tile, {cell: tile}
    if verb == "remove":
        return f"Return the {titles[cells[cell]]} on {cell} to the bag", "", {cell: None}
    if picked:
        tile = cells[picked]
        label = f"Swap {picked} with {cell}" if verb == "swap" else f"Move the {titles[tile]} to {cell}"
        return label, tile, {cell: tile, picked: cells[cell]}
    if verb == "place":
        tile = view["seats"][seat]["drawn"]
        return f"Place the {titles[tile]} on {cell}", tile, {cell: tile}
    animal = titles[cells[cell]]
    return f"Swap the {animal} on {cell}" if verb == "swap" else f"Move the {animal} on {cell}", "", {}


def _preview(
    trails: Trails, view: View, seat: int, changed: dict[str, str | None], names: Sequence[str]
) -> tuple[str, dict[str, str]]:
    gains = trails.changes(view["cells"], changed)
    by_owner: dict[int, int] = {}
    for spot, gain in gains.items():
        if (owner := view["claims"].get(spot)) is not None:
            by_owner[owner] = by_owner.get(owner, 0) + gain
    scores = [
        f"{'You' if owner == seat else names[owner]} {gain:+}"
        for owner, gain in sorted(by_owner.items(), key=lambda pair: pair[0] != seat)
        if gain
    ]
    note = f"{', '.join(scores)}." if scores else "Nobody's score changes yet."
    return note, {spot: f"{gain:+}" for spot, gain in gains.items()}
