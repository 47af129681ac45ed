"""An effect in the owner's own words, which the player applies by hand."""

from typing import Final

from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.effects.amounts import holds
from paddock.games.dinogenics.rules.effects.interpreter import Asks, node_of
from paddock.games.dinogenics.rules.effects.manual_steps import manual_steps_of
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args

# An effect shares these with any that its steps set off, so that even a player at random comes to an end.
MOST_STEPS: Final = 100


def _is_spent(state: Position) -> bool:
    return (
        sum([step.field(args, "taken") for step, _, args in state.frames() if step is MANUAL]) >= MOST_STEPS
    )


class Manual(Asks):
    """Lets the player apply an effect by hand, one step at a time. Rule G82b."""

    fields = ("node", "me", "taken")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        title = node_of(state, args).source.title
        if _is_spent(state):
            return f"{title}: one effect can take only {MOST_STEPS} steps by hand."
        return f"{title}: apply its effect by hand."

    def skip(self, state: Position) -> int | None:
        return state.rules.acts.done

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        refused = self.refusals(state, seat, args)
        legal = [action for action in manual_steps_of(state).by_action if action not in refused]
        return [*legal, state.rules.acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        spent = "This effect has no steps left." if _is_spent(state) else ""
        steps = manual_steps_of(state).by_action.items()
        return {action: why for action, step in steps if (why := spent or step.blocked(state, seat))}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        number, me, taken = args
        node = state.rules.nodes[number]
        facts = {"source": node.source.key, "text": node.written.text}
        if action == state.rules.acts.done:
            state.tell("manual-done" if taken else "manual-skip", seat, facts)
            self._charge_outer(state, taken)
            return
        if not taken:
            state.tell("manual", seat, facts)
        step = manual_steps_of(state).by_action[action]
        # A good's own event names the hand as its cause.
        if step.good not in GOODS:
            state.tell("manual-step", seat, {"step": step.words})
        state.push(self, seat, number, me, taken + 1)
        step.start(state, seat)

    def _charge_outer(self, state: Position, taken: int) -> None:
        """Count these steps against the effect that set this one off: the nearest that has taken a step."""
        frames = state.frames()
        for at in range(len(frames) - 1, -1, -1):
            step, seat, args = frames[at]
            if step is self and self.field(args, "taken"):
                number, me, taken_there = args
                frames[at] = self.frame(seat, number, me, taken_there + taken)
                return


def manual_part(state: Position, seat: int, nodes: list[Node], me: int) -> list[Node]:
    """The operations of an end effect that are applied by hand. Final scoring reads the rest."""
    found: list[Node] = []
    for node in nodes:
        if node.op is MANUAL:
            found.append(node)
        elif node.do and holds(state, seat, node, me):
            found += manual_part(state, seat, node.do, me)
    return found


MANUAL: Final = Manual("manual", skippable=False)
