"""Reads JSON that came from outside, within a limit of nesting."""

import json
import re
from itertools import accumulate
from typing import Any, Final

from paddock.support.errors import BadInput

MOST_NESTING: Final = 32


def check_nesting(text: str) -> None:
    """Refuses JSON that nests too deeply. Call it before parsing, which recurses."""
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text, flags=re.S)
    if any(depth > MOST_NESTING for depth in accumulate(1 if c in "[{" else -1 for c in brackets)):
        raise BadInput(f"it nests deeper than the limit of {MOST_NESTING} levels.")


def parse_json(text: str) -> Any:
    check_nesting(text)
    try:
        parsed = json.loads(text, parse_constant=_refuse)
        # Half of a surrogate pair parses, and then can't be stored or sent.
        json.dumps(parsed, ensure_ascii=False).encode()
    except ValueError as error:
        raise BadInput(f"it is not valid JSON: {error}.") from None
    return parsed


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a number")
