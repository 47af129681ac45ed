"""Libraries that only some of Paddock needs."""

from importlib.util import find_spec

from paddock.engine.errors import BadInput


def require(extra: str, purpose: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise BadInput(
                f"{purpose} needs {module}, from Paddock's extra {extra!r}. "
                f'In a clone of Paddock, install it with: pip install ".[{extra}]"'
            )
