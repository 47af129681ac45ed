"""Estimates a seat's final lead from a position between turns, and from the few turns after it."""

from math import fsum
from typing import Final

from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.playout import Playout
from paddock.games.outback.judge.trails import Mix
from paddock.games.outback.judge.weights import ENDGAME, ONWARD
from paddock.games.outback.rules.grid import EMPTY
from paddock.kit.extras import Features, Weights, weigh

TRAITS: Final = (
    *("promise", "promise when full", "gaps", "full", "wilds"),
    *("best tile", "worst tile", "best exchange", "worst exchange", "best removal", "worst removal"),
)
# Each trait counts again by the share of the board that is empty, and by the action tiles still to come.
TRAIL_FEATURES: Final = [trait + when for when in ("", " early", " unsettled") for trait in TRAITS]


class Lookahead:
    """The estimator. Features are in points, so that weights suit any box; a count is of empty rows."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._unit, self._wild, self._weights = outlook.empty_row, outlook.tiles.wild, weights
        self._traits: dict[tuple[Mix, int], list[float]] = {}
        self._nothing = [0.0] * len(TRAITS)

    def lead(self, playout: Playout, turns: int) -> float:
        """A mean of the estimates now and after each of so many turns, less the luck that led to them."""
        total, left = 0.0, 1.0
        for _ in range(turns):
            if not playout.board.empty:
                break
            if len(playout.board.empty) > ENDGAME:
                total += left * (1 - ONWARD) * self._estimate(playout)
                left *= ONWARD
            playout.take_turn()
        return total + left * self._estimate(playout)

    def _estimate(self, playout: Playout) -> float:
        lead = playout.board.lead(playout.seat) + weigh(self.features(playout), self._weights)
        return lead - weigh(playout.luck, self._weights)

    def features(self, playout: Playout) -> Features:
        """What the final lead will have over the lead that the claimed trails now promise."""
        board = playout.board
        if not board.empty:
            return {}
        early, odds = len(board.empty) / len(board.cells), playout.odds()
        found = self._of_trails(playout, early, odds) | self._of_hands(playout, early, odds["token"])
        for wait, name in enumerate(("mover's", "next")):
            seat = (playout.mover + wait) % playout.players
            openings, share, held = playout.openings(seat), playout.share(seat), playout.holds[seat]
            mean = openings.mean(playout.supply)
            found[f"{name} animal"] = share * mean
            found[f"{name} last animal"] = share * mean * (len(board.empty) == 1)
            found[f"{name} hold"] = 0.0 if held == EMPTY else share * max(openings.best[held] - mean, 0.0)
            for effect in openings.effects:
                found[f"{name} {effect}"] = share * odds[effect] * openings.gain(effect)
        tempo = playout.share(playout.mover) * self._unit
        return found | {
            "turn": tempo,
            "turn early": tempo * early,
            "last turn": tempo * (len(board.empty) == 1),
        }

    def _of_trails(self, playout: Playout, early: float, odds: dict[str, float]) -> Features:
        board, plenty = playout.board, 0.0
        own, theirs = [self._nothing], [self._nothing]
        for spot, owner in board.owners.items():
            mix, shown = board.mixes[spot // 2], board.shown[spot]
            (own if owner == playout.seat else theirs).append(self._of_trail(mix, shown))
            if mix.gaps:
                rises = (mix.rises if owner == playout.seat else mix.falls)[shown]
                plenty += mix.gaps * sum([n * rises[tile] for tile, n in enumerate(playout.supply)], 0.0)
        traits = [
            mine - others / board.rivals for mine, others in zip(_totals(own), _totals(theirs), strict=True)
        ]
        animals = max(sum(playout.supply), 1)
        upsets = (odds["move"] + odds["swap"] + odds["remove"]) * len(playout.bag) / animals * early
        amounts = [trait * factor for factor in (1.0, early, upsets) for trait in traits]
        found = dict(zip(TRAIL_FEATURES, amounts, strict=True))
        found["wanted tiles left"] = plenty / animals
        found["wanted tiles left early"] = plenty / animals * early
        return found

    def _of_trail(self, mix: Mix, shown: int) -> list[float]:
        traits = self._traits.get((mix, shown))
        if traits is None:
            promise, full = mix.promise[shown], float(not mix.gaps)
            emptier = [less for tile, less in mix.less.items() if tile != EMPTY]
            traits = [promise, promise * full, mix.gaps * self._unit, full * self._unit]
            traits.append(self._unit * (self._wild in mix.less))
            for others in (
                list(mix.more.values()),
                [m for less in emptier for m in less.more.values()],
                emptier,
            ):
                rises = [other.promise[shown] - promise for other in others] or [0.0]
                traits += [max(rises), min(rises)]
            self._traits[mix, shown] = traits
        return traits

    def _of_hands(self, playout: Playout, early: float, odds_of_token: float) -> Features:
        board, players = playout.board, playout.players
        seats = [(playout.mover + wait) % players for wait in range(players)]
        queue = [seat for used in range(max(playout.tokens)) for seat in seats if playout.tokens[seat] > used]
        free = board.free_promises() + [0.0] * (len(queue) + 1)
        claims = [playout.share(seat) * free[place] for place, seat in enumerate(queue)]
        weakest: dict[int, float] = {}
        for spot, owner in board.owners.items():
            weakest[owner] = max(weakest.get(owner, 0.0), free[len(queue)] - board.promise(spot))
        moves = sum([playout.share(owner) * gain for owner, gain in weakest.items()], 0.0)
        found = {
            "first claim": sum(claims[:1], 0.0),
            "second claim": sum(claims[1:2], 0.0),
            "later claims": sum(claims[2:], 0.0),
            "token to move": moves * odds_of_token * len(board.empty),
        }
        for name, holders in (
            ("tokens", queue),
            ("hold", [seat for seat in seats if playout.holds[seat] != EMPTY]),
            ("wild in hold", [seat for seat in seats if playout.holds[seat] == self._wild]),
        ):
            found[name] = self._unit * sum([playout.share(seat) for seat in holders], 0.0)
            found[f"{name} early"] = found[name] * early
        return found


def _totals(rows: list[list[float]]) -> list[float]:
    return [fsum(column) for column in zip(*rows, strict=True)]
