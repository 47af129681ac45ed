"""The features from which a seat's final score is forecast."""

from math import sqrt

from paddock.games.outback.judge.moves import outcomes
from paddock.games.outback.judge.outlook import Changes, Outlook
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Features


def time_left(state: Position) -> float:
    """How much is still in doubt, from 1 to 0. It falls late, as the last tiles finish large herds."""
    return sqrt(_share_empty(state))


def _share_empty(state: Position) -> float:
    at_first = len(state.cells) - len(state.rules.starts[0])
    return min(1.0, len(state.empty) / at_first)


def prospects(outlook: Outlook, state: Position, seat: int) -> Features:
    """The seat's features. Each comes twice, since its worth depends on the seat's share of the turns."""
    if state.is_over:
        return {}
    found = _of_trails(outlook, state, seat) | _of_tokens(outlook, state, seat)
    found |= _of_tiles_in_hand(outlook, state, seat)
    return found | {f"{name} by turns": amount / state.rules.players for name, amount in found.items()}


def _of_trails(outlook: Outlook, state: Position, seat: int) -> Features:
    tiles, left = outlook.tiles, _share_empty(state)
    supply = [tiles.copies[tile] - state.cells.count(tile) for tile in tiles.animals]
    points = growth = gaps = plenty = best = 0.0
    for spot, owner in enumerate(state.owners):
        if owner != seat:
            continue
        mix, score = outlook.mix(state, spot), outlook.score(state, spot).total
        points += score
        growth += mix.promise[tiles.shown[spot]] - score
        if mix.gaps:
            rises = mix.rises[tiles.shown[spot]]
            gaps += mix.gaps
            plenty += mix.gaps * sum([n * rises[tile] for tile, n in enumerate(supply)], 0.0) / sum(supply)
            best += max([rises[tile] for tile, copies in enumerate(supply) if copies])
    return {
        "time": left,
        "points at risk": points * left,
        "growth": growth,
        "early growth": growth * left,
        "gaps": gaps,
        "wanted tiles left": plenty,
        "best next tiles": best,
    }


def _of_tokens(outlook: Outlook, state: Position, seat: int) -> Features:
    tokens, free = state.tokens[seat], [0.0] * len(state.rules.grid.trails)
    if not tokens:
        return {}
    for action in state.claims(seat):
        spot = action - state.rules.claim
        free[spot // 2] = max(free[spot // 2], outlook.promise(state, spot))
    free.sort(reverse=True)
    # Seats that come sooner take the best trails first.
    mover, players = state.to_act()[0], state.rules.players
    ahead = sum(1 for wait in range((seat - mover) % players) if state.tokens[(mover + wait) % players])
    return {
        "tokens": float(tokens),
        "early tokens": tokens * _share_empty(state),
        "best free trail": free[min(ahead, len(free) - 1)],
        "other free trails": sum(free[1:tokens], 0.0),
    }


def _of_tiles_in_hand(outlook: Outlook, state: Position, seat: int) -> Features:
    rules, mover = state.rules, state.to_act()[0]
    found = {"next to move": float(mover == seat)}
    for tile in state.zones.kinds(rules.hold[seat]):
        plays = [{cell: tile} for cell in state.empty]
        found["hold tile"] = _rise_from_best(outlook, state, seat, plays, seat)
        found["wild in hold"] = _share_empty(state) * (tile == rules.tiles.wild)
    if rules.draw not in state.legal(mover):
        choices = [changes for action in state.legal(mover) for changes in outcomes(state, mover, action)]
        found["move under way"] = _rise_from_best(outlook, state, mover, choices, seat)
    return found


def _rise_from_best(
    outlook: Outlook, state: Position, mover: int, choices: list[Changes], seat: int
) -> float:
    """What the seat's trails gain by the choice that suits the mover."""
    if not choices:
        return 0.0
    board = Sketch(outlook, state)
    best = max(choices, key=lambda changes: board.gain(mover, changes))
    return outlook.features(state, seat, best)["promise"]
