"""Why one move is better than another: what each leaves on the claimed trails, and what it keeps in hand."""

from typing import Final

from paddock.games.outback.judge.outlook import Changes, Outlook
from paddock.games.outback.rules import action_tiles
from paddock.games.outback.rules.position import Position
from paddock.games.outback.text.reasons import NOTABLE, Reasons
from paddock.kit import State
from paddock.kit.extras import NOBODY, Adviser, Cause, Course, counted, listed, position_after

# The judge's terms for a move that changes no trail.
UNSEEN: Final = ("average animal", "action tiles", "hold tile")


class OutbackAdviser(Adviser):
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook

    def continues(self, state: State, seat: int) -> bool:
        return bool(_position(state).action_under_way())

    def when(self, state: State, seat: int, turn: int) -> str:
        return f"Round {turn}"

    def label(self, sample: State, seat: int, course: Course, labels: list[str]) -> str:
        parts, actions = [], course.alone().actions
        for at, action in enumerate(actions):
            state = _position(position_after(sample, seat, actions[:at]))
            if part := self._use(state, seat, action, labels[at]):
                parts.append(part)
        text = ", then ".join(parts)
        return text[0].upper() + text[1:]

    def _use(self, state: Position, seat: int, action: int, label: str) -> str:
        """One use of an action tile, named at its last step."""
        rules, (step, _, args) = state.rules, state.frames()[-1]
        if step in (action_tiles.MOVE_FROM, action_tiles.SWAP_FIRST, action_tiles.TOKEN_FROM):
            return ""

        def tile_on(cell: int) -> str:
            return f"the {rules.tiles.titles[state.cells[cell]]} on {rules.grid.cells[cell]}"

        if step is action_tiles.MOVE_TO:
            return f"move {tile_on(step.field(args, 'picked'))} to {rules.grid.cells[action]}"
        if step is action_tiles.SWAP_SECOND:
            return f"swap {tile_on(step.field(args, 'picked'))} with {tile_on(action - rules.swap)}"
        label = label[0].lower() + label[1:]
        if step is action_tiles.TOKEN_TO:
            lifted = Reasons(self._outlook, state, seat).name(step.field(args, "picked"))
            return f"lift your token from {lifted}, and {label}"
        return label

    def reason(self, sample: State, seat: int, course: Course) -> str:
        state = _position(sample)
        end, reasons = _end(state, seat, course), Reasons(self._outlook, state, seat)
        if course.length == 1:
            return reasons.of(course.actions[0])
        if changes := _changes(state, end):
            words = reasons.effect(changes)
        elif claimed := _claimed(state, end):
            words = f"takes {reasons.name(claimed[0])}, which {reasons.worth(claimed[0])}"
        else:
            words = "leaves the board as it is"
        return f"{words[0].upper()}{words[1:]}."

    def causes(self, sample: State, seat: int, one: Course, other: Course) -> list[Cause]:
        state = _position(sample)
        ours, theirs = _end(state, seat, one), _end(state, seat, other)
        if ours.tokens[seat] != theirs.tokens[seat]:
            # A token that is kept will claim a trail too, so a claim gains less than its trail promises.
            return []
        found: list[Cause | None] = [
            self._of_trail(state, seat, spot, ours, theirs)
            for spot, owner in enumerate(ours.owners)
            if owner != NOBODY and owner == theirs.owners[spot]
        ]
        found += [self._of_claims(seat, ours, theirs), self._of_hand(state, seat, one, other)]
        return [cause for cause in found if cause and cause.points]

    def _of_trail(self, state: Position, seat: int, spot: int, ours: Position, theirs: Position) -> Cause:
        outlook, reasons = self._outlook, Reasons(self._outlook, state, seat)
        is_own = ours.owners[spot] == seat
        now, promise, instead = (outlook.promise(position, spot) for position in (state, ours, theirs))
        points = (promise - instead) * (1 if is_own else -1 / (state.rules.players - 1))
        rise = promise - now
        if points > 0 and rise * (promise - instead) > 0 and abs(rise) > NOTABLE:
            changes = _changes(state, ours)
            words = reasons.help(spot, changes) if is_own else reasons.harm(spot, changes)
        elif round(promise) != round(instead):
            worth = f"about {counted(round(promise), 'point')}, not {round(instead)}"
            words = f"leaves {reasons.trail(spot)} heading for {worth}"
        else:
            words = (
                f"leaves {reasons.trail(spot)} slightly {'better' if promise > instead else 'worse'} chances"
            )
        return Cause(f"trail {reasons.name(spot)}", points, words)

    def _of_claims(self, seat: int, ours: Position, theirs: Position) -> Cause | None:
        spots, others = _claimed(theirs, ours), _claimed(ours, theirs)
        if not spots:
            return None
        promise = sum(self._outlook.promise(ours, spot) for spot in spots)
        instead = sum(self._outlook.promise(theirs, spot) for spot in others)
        if round(promise) == round(instead):
            words = f"takes a trail with slightly {'better' if promise > instead else 'worse'} chances"
        else:
            words = f"takes a trail that is heading for about {counted(round(promise), 'point')}"
            words += f", not {round(instead)}"
        return Cause("claim", promise - instead, words)

    def _of_hand(self, state: Position, seat: int, one: Course, other: Course) -> Cause | None:
        actions = [one.actions[0], other.actions[0]]
        if state.rules.draw not in actions and state.rules.keep not in actions:
            return None
        terms = state.game.judge.terms(state.clone(), seat, actions)
        ours, theirs = (sum(own.get(name, 0.0) for name in UNSEEN) for own in terms)
        if state.rules.draw in actions:
            words = "draws a tile, which is likely to do more" if ours > theirs else "passes up a draw"
        else:
            words = "keeps the tile for a better moment" if ours > theirs else "spends a tile worth holding"
        return Cause("tile in hand", ours - theirs, words)

    def later(self, sample: State, seat: int, worse: Course, better: Course) -> str:
        state = _position(sample)
        rules, instead = state.rules, better.actions[0]
        ours, theirs = _end(state, seat, worse), _end(state, seat, better)
        if ours.tokens[seat] < theirs.tokens[seat]:
            (spot,) = _claimed(state, ours)
            promise = counted(round(self._outlook.promise(ours, spot)), "point")
            return f"spends a token now, on a trail that is heading for about {promise}"
        if ours.tokens[seat] > theirs.tokens[seat]:
            (spot,) = _claimed(state, theirs)
            return f"leaves {Reasons(self._outlook, state, seat).name(spot)} open to a rival's claim"
        if instead == rules.draw:
            return "spends your Hold tile, and passes up a draw"
        if instead == rules.keep:
            return "spends a tile that is worth more in your Hold"
        if ours.empty and not theirs.empty:
            return "lets the game go on, when you could end it"
        if left := [rules.grid.cells[cell] for cell in ours.empty if cell not in theirs.empty]:
            return f"leaves {listed(left)} open, which does worse when the bot plays on"
        return ""


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _end(state: Position, seat: int, course: Course) -> Position:
    """The board after the move. What a draw would bring is not known."""
    actions = [action for action in course.alone().actions if action != state.rules.draw]
    return _position(position_after(state, seat, actions))


def _changes(before: Position, after: Position) -> Changes:
    return {cell: tile for cell, tile in enumerate(after.cells) if tile != before.cells[cell]}


def _claimed(before: Position, after: Position) -> list[int]:
    """The spots that have a token only afterwards."""
    return [spot for spot, owner in enumerate(after.owners) if owner not in (NOBODY, before.owners[spot])]
