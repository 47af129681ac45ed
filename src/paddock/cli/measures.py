"""What `--measures` prints."""

from paddock.cli import output
from paddock.lab.run.matches import Match
from paddock.lab.stats.quantities import quantities


def list_measures(match: Match, as_json: bool) -> None:
    found = quantities(match).items()
    if as_json:
        output.say_json({"measures": [{"key": key, **quantity._asdict()} for key, quantity in found]})
    else:
        rows = [(key, "share" if q.is_share else "number", f"{q.group}: {q.label}") for key, q in found]
        output.say_columns([("Measure", "Kind", "Meaning"), *rows], "<<<")
