"""A state as plain data, so that two can be compared and the difference named."""

import json
from dataclasses import asdict
from typing import Any

from paddock.engine.state import State
from paddock.engine.undo import DraftedGame


def saved(state: State) -> Any:
    return json.loads(state.to_json())


def shown(drafted: DraftedGame, viewer: int | None) -> dict[str, Any]:
    """All that a table sends a viewer about the position."""
    question = None if viewer is None else drafted.question(viewer)
    return {"view": drafted.draft(viewer).state.view(viewer), "question": question and asdict(question)}


def known(state: State, viewer: int | None) -> dict[str, Any]:
    return shown(DraftedGame(state), viewer)


def whole(state: State, viewers: list[int | None]) -> dict[str, Any]:
    """A state's save, with all that a save might have left out: scores, winners and each viewer's page."""
    return {
        "saved": saved(state),
        "to act": state.to_act(),
        "scores": state.scores(),
        "winners": state.winners(),
        **{f"viewer {viewer}": known(state, viewer) for viewer in viewers},
    }
