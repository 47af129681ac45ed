"""`paddock replay`."""

from pathlib import Path
from typing import Annotated

import typer

from paddock.cli import output
from paddock.cli.commands.serve import PORT_HELP, Database, NoBrowser, start
from paddock.engine.events import seen_by
from paddock.support.errors import BadInput
from paddock.support.files import read_text


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, as a finished table downloads it.")],
    text: Annotated[bool, typer.Option("--text", help="Check it and print its log, with no server.")] = False,
    # Not from PADDOCK_PORT: the server that has that port is the one to hand the record to.
    port: Annotated[str | None, typer.Option("--port", metavar="P", help=PORT_HELP)] = None,
    db: Database = None,
    no_browser: NoBrowser = False,
) -> None:
    """Step through a recorded game in the browser."""
    from paddock.tables.history.log_lines import line_of
    from paddock.tables.history.replay import LARGEST_RECORD, History, table_from

    table = table_from(read_text(file, LARGEST_RECORD), str(file), None)
    if not text:
        from paddock.tables.storage.serving import InUse
        from paddock.web.live.record_check import check_can_be_drawn
        from paddock.web.server import hand_over

        check_can_be_drawn(table)
        try:
            start(port=port, db=db, no_browser=no_browser, record=table)
        except InUse:
            hand_over(table, db, not no_browser)
        return
    if divergence := History.of(table).divergence:
        raise BadInput(f"{file}: {divergence} Without --text it opens as far as that.")
    board, names = table.game.title.board(table.game), table.names
    for number, move in enumerate(table.moves):
        for event in filter(None, (seen_by(event, None) for event in move["events"])):
            if line := line_of(table, board, event, names, number):
                output.say(line.text)
    for seat in sorted((seat for seat in table.seats if seat.resigned), key=lambda seat: seat.resigned):
        output.say(f"{seat.name} resigned.")
    output.say()
    scores = table.drafted.state.scores()
    output.say_columns([(name, str(score)) for name, score in zip(names, scores, strict=True)], "<>")
