"""Each game's ladder.

Ratings are stored, and move in the transaction that ends a game. The games are numbered in that order, so
rating them all again gives the same figures.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, NamedTuple

import sqlalchemy as sa
from openskill.models import PlackettLuce

from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import club_games, club_places, members, players, ratings

_MODEL: Final = PlackettLuce()
NEWCOMER: Final = 1000
# Ladder points for each of OpenSkill's, so that a game moves a rating by a whole number.
_SCALE: Final = 20


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    played: int = 0
    won: int = 0

    @property
    def points(self) -> int:
        """The skill that the player almost surely has, so that one lucky game doesn't top the ladder."""
        return NEWCOMER + round(_SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())


class Rung(NamedTuple):
    rank: int
    player: str
    name: str
    rating: Rating


_FIGURES: Final = [ratings.c[name] for name in Rating._fields]


def ladders(engine: sa.Engine) -> dict[str, list[Rung]]:
    """By game, the members who have a rating, best first. Equal ratings share a rank."""
    rated = ratings.join(members, members.c.player == ratings.c.player)
    named = rated.join(players, players.c.id == ratings.c.player)
    with transaction(engine) as db:
        columns = (ratings.c.game, ratings.c.player, players.c.name, *_FIGURES)
        rows = db.execute(sa.select(*columns).select_from(named)).all()
    entries = [(game, player, name, Rating(*figures)) for game, player, name, *figures in rows]
    entries.sort(key=lambda entry: (-entry[3].points, entry[2].casefold()))
    found: dict[str, list[Rung]] = {}
    for game, player, name, rating in entries:
        rungs = found.setdefault(game, [])
        is_level = rungs and rungs[-1].rating.points == rating.points
        rungs.append(Rung(rungs[-1].rank if is_level else len(rungs) + 1, player, name, rating))
    return found


def rate(db: sa.Connection, game: str, people: Sequence[str], places: Sequence[int]) -> list[int]:
    """Moves the ratings by one more game. Returns the points that each player gained."""
    theirs = (ratings.c.game == game) & ratings.c.player.in_(people)
    stored = db.execute(sa.select(ratings.c.player, *_FIGURES).where(theirs))
    standing = {player: Rating(*figures) for player, *figures in stored}
    gains = _play(standing, people, places)
    db.execute(ratings.delete().where(theirs))
    _store(db, game, standing)
    return gains


def rate_again(db: sa.Connection, game: str) -> None:
    """Works a ladder out afresh from all of its rated games."""
    rated = (club_games.c.game == game) & (club_games.c.why_unrated == "")
    in_order = sa.select(club_places).join(club_games).where(rated)
    rows = db.execute(in_order.order_by(club_places.c.number, club_places.c.seat)).all()
    standing: dict[str, Rating] = {}
    changed = []
    for _, group in groupby(rows, lambda row: row.number):
        seats = list(group)
        gains = _play(standing, [seat.player for seat in seats], [seat.place for seat in seats])
        for seat, gain in zip(seats, gains, strict=True):
            if gain != seat.gain:
                changed.append({"of_game": seat.number, "of_seat": seat.seat, "gain": gain})
    if changed:
        at = (club_places.c.number == sa.bindparam("of_game"), club_places.c.seat == sa.bindparam("of_seat"))
        db.execute(club_places.update().where(*at), changed)
    db.execute(ratings.delete().where(ratings.c.game == game))
    _store(db, game, standing)


def _play(standing: dict[str, Rating], people: Sequence[str], places: Sequence[int]) -> list[int]:
    """Changes the standing by one game, and returns each player's gain."""
    before = [standing.get(player, Rating()) for player in people]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    for player, place, old, [new] in zip(people, places, before, after, strict=True):
        standing[player] = Rating(new.mu, new.sigma, old.played + 1, old.won + (place == 1))
    return [standing[player].points - old.points for player, old in zip(people, before, strict=True)]


def _store(db: sa.Connection, game: str, standing: dict[str, Rating]) -> None:
    if rows := [{"game": game, "player": player, **it._asdict()} for player, it in standing.items()]:
        db.execute(ratings.insert(), rows)
