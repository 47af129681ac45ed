"""Members' names, of which no two look alike."""

import sqlalchemy as sa

from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.model.names import look_alike
from paddock.tables.storage.schema import members, players


def namesake(db: sa.Connection, member: str, name: str) -> str:
    """The name of another member that looks like this one. Empty if the player is no member."""
    rows = db.execute(sa.select(players.c.id, players.c.name).join(members, members.c.player == players.c.id))
    names: dict[str, str] = {row.id: row.name for row in rows}
    if names.pop(member, None) is None:
        return ""
    return next((other for other in names.values() if look_alike(name, other)), "")


def check_name(db: sa.Connection, player: str, name: str) -> None:
    if other := namesake(db, player, name):
        advice = "Please choose another name. If that member is you, ask the server's owner to restore you."
        raise BadInput(f"A member of the club is already called {quote(other)}. {advice}")
