"""Reads JSON that came from outside, within limits that keep a refusal quick."""

import json
import re
from itertools import accumulate
from typing import Any, Final

from paddock.support.errors import BadInput

MOST_NESTING: Final = 32
# The longest games have some 25,000.
MOST_VALUES: Final = 500_000
MOST_KEYS: Final = 50_000


def check_nesting(text: str) -> None:
    """Refuses JSON that nests too deeply. Call it before parsing, which recurses."""
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text, flags=re.S)
    if any(depth > MOST_NESTING for depth in accumulate(1 if c in "[{" else -1 for c in brackets)):
        raise BadInput(f"it nests deeper than the limit of {MOST_NESTING} levels.")


def parse_json(text: str) -> Any:
    # Each value follows one of these signs, and brings at most four quotes and a closing bracket.
    if sum(map(text.count, ",[{")) > MOST_VALUES or sum(map(text.count, '"]}')) > 5 * MOST_VALUES:
        raise BadInput(f"it holds more than the limit of {MOST_VALUES:,} values.")
    check_nesting(text)
    try:
        parsed = json.loads(text, parse_constant=_refuse, object_hook=_within_limit)
        # Half of a surrogate pair parses, and then can't be stored or sent.
        json.dumps(parsed, ensure_ascii=False).encode()
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(f"it is not valid JSON: {error}.") from None
    return parsed


def _within_limit(table: dict[str, Any]) -> dict[str, Any]:
    if len(table) > MOST_KEYS:
        raise BadInput(f"it has a table with more than the limit of {MOST_KEYS:,} keys.")
    return table


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a number")
