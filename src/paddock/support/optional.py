"""Libraries that only some of Paddock needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from paddock.support.errors import BadInput


def require(extra: str, purpose: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise BadInput(_advice(extra, purpose, module))


@contextmanager
def importing(extra: str, purpose: str) -> Iterator[None]:
    """Turns an ImportError inside the block into advice on installing the extra."""
    try:
        yield
    except ImportError as error:
        advice = _advice(extra, purpose, error.name or "a library")
        raise ModuleNotFoundError(advice, name=error.name) from error


def _advice(extra: str, purpose: str, module: str) -> str:
    return (
        f"{purpose} needs {module}, from Paddock's extra {extra!r}. "
        f'In a clone of Paddock, install it with: python -m pip install ".[{extra}]"'
    )
