"""Makes a request that is sent twice, by a double click or a retry, start one table.

Each form that starts a table has a random field. The table's id follows from it, so the database's
primary key settles which request was first, across processes too.
"""

from typing import Annotated

from fastapi import Depends, Request

from paddock.tables.model.seats import derived_id, new_id
from paddock.web.http.dependencies import FormFields, Me


async def _new_table_id(request: Request, me: Me, form: FormFields) -> str:
    return derived_id(me, request.url.path, form) if form.get("once") else new_id()


NewTableId = Annotated[str, Depends(_new_table_id)]
