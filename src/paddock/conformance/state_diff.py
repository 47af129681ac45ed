"""A state as plain data, so that two can be compared and the difference named."""

import json
from dataclasses import asdict
from typing import Any

from paddock.engine.state import State
from paddock.engine.undo import Sitting


def saved(state: State) -> Any:
    return json.loads(state.to_json())


def shown(sitting: Sitting, viewer: int | None) -> dict[str, Any]:
    """All that a table sends a viewer about the position."""
    question = None if viewer is None else sitting.question(viewer)
    return {"view": sitting.draft(viewer).state.view(viewer), "question": question and asdict(question)}


def known(state: State, viewer: int | None) -> dict[str, Any]:
    return shown(Sitting(state), viewer)


def whole(state: State, viewers: list[int | None]) -> dict[str, Any]:
    """The save, and what it might have left out."""
    return {
        "saved": saved(state),
        "to act": state.to_act(),
        "scores": state.scores(),
        "winners": state.winners(),
        **{f"viewer {viewer}": known(state, viewer) for viewer in viewers},
    }
