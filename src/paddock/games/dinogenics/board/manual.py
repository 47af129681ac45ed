"""An effect that is applied by hand: its controls, and its lines in the log."""

from typing import Any, Final

from paddock.games.dinogenics.board.scene import Scene, option
from paddock.games.dinogenics.rules.effects.manual_steps import ManualStep, manual_steps_of
from paddock.games.dinogenics.rules.effects.op_manual import MANUAL
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text.terms import NOUNS, quoted, sentence
from paddock.kit import Line

Data = dict[str, Any]
# The row of each step that counts nothing, by a word of its name. The other word is on its button.
_ROWS: Final = {"take": "Take", "dinosaur": "Dinosaur", "facility": "Facility", "fence": "Fence"}
_SHORT: Final = {
    **{"refined": "Refined", "market-token": "Market"},
    **{"dna": "DNA", "edna": "eDNA", "manip": "Manip."},
}


def under_way(scene: Scene) -> Data | None:
    """The innermost effect that a player is applying."""
    frames = scene.state.frames()
    for at, (step, seat, args) in reversed(list(enumerate(frames, 1))):
        if step is MANUAL and (step.field(args, "taken") or at == len(frames)):
            node = scene.game.nodes[step.field(args, "node")]
            return {"title": node.source.title, "text": node.written.text, "who": scene.names[seat]}
    return None


def label(step: ManualStep) -> str:
    return sentence(step.words)[:-1]


def controls(scene: Scene, held: dict[str, int]) -> Data:
    """A counter for each good and deck, from its largest loss to its largest gain; then rows of steps."""
    hand = scene.view["seats"][scene.shown]["hand"]
    held = held | {deck: len(cards) for deck, cards in hand.items()}
    counters: dict[str, Data] = {}
    rows: dict[str, list[Data]] = {row: [] for row in _ROWS.values()}
    for action, step in manual_steps_of(scene.state).by_action.items():
        button = {"id": option(scene.game.actions[action]), "label": label(step), "change": step.change}
        if good := step.good:
            title = _SHORT.get(good) or sentence(NOUNS[good][1])[:-1]
            empty: Data = {"name": good, "title": title, "n": held[good], "buttons": []}
            counters.setdefault(good, empty)["buttons"].append(button)
        else:
            verb, noun = step.name.split()
            row, word = (verb, noun) if verb in _ROWS else (noun, verb)
            rows[_ROWS[row]].append(button | {"word": word.capitalize()})
    return {"counters": list(counters.values()), "rows": rows}


def line(game: DinoGenics, event: Data, who: str) -> Line:
    if event["kind"] == "manual-step":
        return Line(f"{who} chose to {event['step']} by hand.", style="detail")
    source = game.parts.by_key[event["source"]]
    if event["kind"] == "manual":
        return Line(f"{who} began to apply {source.title} by hand.", source.key)
    if event["kind"] == "manual-skip":
        return Line(f"{who} skipped what {source.title} does by hand.", source.key)
    return Line(f"{who} finished {source.title}: {quoted(event['text'])}.", style="detail")
