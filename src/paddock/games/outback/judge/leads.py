"""The features of a position between turns, for what a seat's final lead will have over its promised one.

They are in points, so that weights suit any box: a count is of empty rows.
"""

from typing import Final

from paddock.games.outback.judge.luck import EFFECTS
from paddock.games.outback.judge.openings import UPSETS, Survey
from paddock.games.outback.judge.outlook import TRAITS, Outlook
from paddock.games.outback.judge.playouts import share
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Features

# Each trait counts again by the share of the board that is empty, and by the action tiles still to come.
STAGES: Final = ("", " early", " unsettled")
CELL_TRAITS: Final = ("wanted tiles left", "contested cells", "hot cells", "exposed tiles", "own crossings")
STAGED: Final = [[trait + stage for stage in STAGES] for trait in (*TRAITS, *CELL_TRAITS)]
MOVERS: Final = ("mover's", "next")
OPENINGS: Final = ("animal", "early animal", "last animal", "other cells", "remove")
OPENING_NAMES: Final = [[f"{mover} {opening}" for opening in OPENINGS] for mover in MOVERS]
HOLD_NAMES: Final = [
    [f"{mover} {name}" for name in ("hold", "early hold", "hold's gain")] for mover in MOVERS
]


def board_features(outlook: Outlook, survey: Survey, state: Position, seat: int) -> Features:
    """All that doesn't depend on the Hold tiles."""
    board, mover = survey.board, state.frames()[-1][1]
    early = len(board.empty) / len(board.cells)
    actions = state.rules.tiles.actions
    left = dict.fromkeys(EFFECTS, 0)
    for tile, action in actions.items():
        left[action.effect] += state.rules.tiles.copies[tile] - state.spent.count(tile)
    unseen = board.animals_left + sum(left.values())
    upsets = sum([left[effect] for effect in UPSETS]) / max(board.animals_left, 1) * early
    found = _of_tokens(board, state, seat, left["token"] / unseen)
    traits = _of_trails(outlook, board, seat) + _of_cells(survey, seat)
    for (plain, by_early, by_upsets), trait in zip(STAGED, traits, strict=True):
        found[plain], found[by_early], found[by_upsets] = trait, trait * early, trait * upsets
    for wait, names in enumerate(OPENING_NAMES):
        other = (mover + wait) % state.rules.players
        openings, part = survey.openings(other), share(state, seat, other)
        amounts = [
            openings.mean,
            openings.mean * early,
            openings.mean * (len(board.empty) == 1),
            _second_best(board, openings.placings),
            openings.gain("remove") * sum([left[effect] for effect in UPSETS]) / unseen,
        ]
        for name, amount in zip(names, amounts, strict=True):
            found[name] = part * amount
    # The best move and swap are slow to find, so only the mover's count.
    openings, part = survey.openings(mover), share(state, seat, mover)
    found["mover's move"] = part * openings.gain("move") * left["move"] / unseen
    found["mover's swap"] = part * openings.gain("swap") * left["swap"] / unseen
    tempo = share(state, seat, mover) * board.unit
    found["turn"], found["turn early"] = tempo, tempo * early
    found["last turn"] = tempo * (len(board.empty) == 1)
    found["last turn but one"] = tempo * (len(board.empty) == 2)
    return found


def hold_features(survey: Survey, state: Position, seat: int) -> Features:
    board, rules, mover = survey.board, state.rules, state.frames()[-1][1]
    early, holds, wilds = len(board.empty) / len(board.cells), 0.0, 0.0
    found = {}
    for wait in range(rules.players):
        other = (mover + wait) % rules.players
        part = share(state, seat, other)
        for held in state.zones.kinds(rules.hold[other]):
            holds += part * board.unit
            wilds += part * board.unit * (held == rules.tiles.wild)
            if wait < len(MOVERS):
                openings, (plain, by_early, whole) = survey.openings(other), HOLD_NAMES[wait]
                found[plain] = part * max(openings.best[held] - openings.mean, 0.0)
                found[by_early], found[whole] = found[plain] * early, part * openings.best[held]
    found["hold"], found["hold early"] = holds, holds * early
    found["wild in hold"], found["wild in hold early"] = wilds, wilds * early
    return found


def _of_trails(outlook: Outlook, board: Sketch, seat: int) -> list[float]:
    """The `TRAITS` of the seat's trails, less the mean of its rivals'."""
    totals = [0.0] * len(TRAITS)
    for spot, owner in board.owners.items():
        part = 1.0 if owner == seat else -1 / board.rivals
        for at, trait in enumerate(outlook.traits(board.mixes[spot // 2], board.shown[spot])):
            totals[at] += part * trait
    return totals


def _of_cells(survey: Survey, seat: int) -> list[float]:
    """The `CELL_TRAITS`. A cell is likeliest to get the tile that matters most to somebody."""
    board, openings = survey.board, survey.openings(seat)
    wanted = contested = hot = exposed = 0.0
    for gains in openings.placings.values():
        stakes = tilt = 0.0
        for tile, odds in enumerate(board.odds):
            gain = gains[tile]
            wanted += odds * gain
            stakes += odds * abs(gain)
            tilt += odds * gain * abs(gain)
        contested += tilt / (stakes + board.unit / 8)
        hot += tilt / board.unit
    for gain in openings.removals.values():
        exposed += gain * abs(gain) / board.unit
    return [wanted, contested, hot, exposed, _crossings(board, seat)]


def _crossings(board: Sketch, seat: int) -> float:
    """The empty cells at which two of the seat's trails cross, less the mean of its rivals'."""
    crossings, seen = 0.0, set[int]()
    for spot, owner in board.owners.items():
        for cell in board.trails[spot // 2]:
            if board.cells[cell] == EMPTY:
                key = owner * len(board.cells) + cell
                if key in seen:
                    crossings += 1.0 if owner == seat else -1 / board.rivals
                seen.add(key)
    return crossings * board.unit


def _second_best(board: Sketch, placings: dict[int, list[float]]) -> float:
    """The gain from an animal on its second best cell, which is what is left if the best is taken."""
    if len(placings) < 2:
        return 0.0
    rows, total = list(placings.values()), 0.0
    for tile, odds in enumerate(board.odds):
        best = second = -1e9
        for gains in rows:
            gain = gains[tile]
            if gain > second:
                best, second = max(gain, best), min(gain, best)
        total += odds * second
    return total


def _of_tokens(board: Sketch, state: Position, seat: int, odds_of_token: float) -> Features:
    players, tokens, mover = state.rules.players, state.tokens, state.frames()[-1][1]
    seats = [(mover + wait) % players for wait in range(players)]
    queue = [other for used in range(max(tokens)) for other in seats if tokens[other] > used]
    free = board.free_promises() + [0.0] * (len(queue) + 1)
    claims = [share(state, seat, other) * free[place] for place, other in enumerate(queue)]
    weakest: dict[int, float] = {}
    for spot, owner in board.owners.items():
        weakest[owner] = max(weakest.get(owner, 0.0), free[len(queue)] - board.promise(spot))
    moves = sum([share(state, seat, owner) * gain for owner, gain in weakest.items()], 0.0)
    early = len(board.empty) / len(board.cells)
    in_hand = board.unit * sum([share(state, seat, other) for other in queue], 0.0)
    return {
        "first claim": sum(claims[:1], 0.0),
        "first claim early": sum(claims[:1], 0.0) * early,
        "second claim": sum(claims[1:2], 0.0),
        "later claims": sum(claims[2:], 0.0),
        "token to move": moves * odds_of_token * len(board.empty),
        "tokens": in_hand,
        "tokens early": in_hand * early,
    }
