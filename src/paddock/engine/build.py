"""Tells the compiled build from the pure one."""

from types import FunctionType

from paddock.engine.state import State


def is_compiled() -> bool:
    return not isinstance(State.apply, FunctionType)


def build_name() -> str:
    return "compiled" if is_compiled() else "pure Python"
