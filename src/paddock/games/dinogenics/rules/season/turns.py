"""A turn: sending a worker, and visiting a location by any means."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, modifier, price, toll_price
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, fire, node_of, run
from paddock.games.dinogenics.rules.island.works import AFTER_FENCES, Window, open_window
from paddock.games.dinogenics.rules.locations.hands import HAND_LIMIT
from paddock.games.dinogenics.rules.locations.training import LATE_TOKEN, token_uses, use_token
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.components import Node, Place
from paddock.games.dinogenics.rules.model.goods import CREDIT, NOTHING
from paddock.games.dinogenics.rules.model.options import Options
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step, TurnEnd
from paddock.kit.extras import NOBODY

FULL: Final = "Every space there is taken."


def why_closed(state: Position, seat: int, place: Place, spent: int = 0) -> str:
    """Which of a place's needs the seat can't meet, after paying `spent` credits to get there. Rule G24."""
    if place.fee or spent:
        spent += price(state, seat, place.fee) if place.fee else 0
        if not purse.can_pay(state, seat, CREDIT, spent):
            return f"You need {things(spent, 'credit')}."
    if place.host is not None and state.keeps(former.SPACES_WITHOUT_NEEDS):
        return ""
    for node in place.needs:
        if why := node.op.unmet(state, seat, node, spent):
            return why
    return ""


def open_places(state: Position, seat: int) -> list[Place]:
    """Where the seat's workers can go."""
    parts = state.rules.parts
    places = parts.locations.copy()
    if state.active != NOTHING and parts.news[state.active] in parts.hosted:
        places.append(parts.hosted[parts.news[state.active]])
    if "space" in state.parks[seat].holdings.triggers:
        places += _own_places(state, seat)
    return places


def _own_places(state: Position, seat: int) -> dict[Place, int]:
    """The places on the seat's tiles, each with its tile's space."""
    parts, hosts = state.rules.parts, state.parks[seat].holdings.triggers.get("space", [])
    return {parts.hosted[parts.facilities[trigger.source.number]]: space for trigger, space in hosts}


def _crowds(state: Position) -> list[int]:
    """How many workers are at each place, by its number."""
    crowds = [0] * len(state.rules.parts.places)
    for at, _ in state.workers:
        crowds[at] = crowds[at] + 1
    return crowds


def occupants(state: Position, seat: int, place: Place) -> list[int]:
    """The seats of the workers at a place. A tile's spaces are its owner's alone."""
    is_own = place.table == "facilities"
    return [who for at, who in state.workers if at == place.number and (who == seat or not is_own)]


def visit(state: Position, seat: int, place: Place, me: int = NOTHING) -> None:
    """Pay a place's fee and take its action. Rule G26."""
    if place.fee:
        purse.pay(state, seat, CREDIT, price(state, seat, place.fee), place.key)
    state.then(VISITED.frame(seat, place.number), AFTER_FENCES.frame(seat))
    run(state, seat, place.do, me)


def send_worker(state: Position, seat: int, place: Place) -> None:
    state.parks[seat].workers -= 1
    state.workers += ((place.number, seat),)
    if state.events is not None:
        state.tell("worker", seat, {"place": place.id})


def rest(state: Position, seat: int) -> None:
    """Use up a worker for credits. Rule G25."""
    state.parks[seat].workers -= 1
    state.tell("rest", seat, {})
    purse.gain(state, seat, CREDIT, state.rules.values.seasons.rest, "")


def host_of(state: Position, seat: int, place: Place) -> int:
    """Whose space a Liaison would share there: the first rival's, or with no rivals the seat's own."""
    hosts = [who for who in occupants(state, seat, place) if who != seat or len(state.order) == 1]
    return hosts[0] if hosts else NOBODY


def liaison_toll(state: Position, seat: int) -> int:
    """What the seat pays to share a space. Rule S12."""
    return toll_price(state, seat, modifier(state, seat, "liaison"))


class NextTurn(Step[Position]):
    """Gives a turn to the next seat with a worker, from a position in the turn order. Rules G16, G23."""

    fields = ("position",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (position,) = args
        players = len(state.order)
        state.turn, state.token = NOBODY, NOTHING
        state.has_worked = state.has_fences = state.windfall = False
        for at in range(position, position + players):
            seat = state.order[at % players]
            if state.parks[seat].workers:
                state.turn = seat
                state.then(
                    TURN.frame(seat, 0),
                    LATE_TOKEN.frame(seat),
                    HAND_LIMIT.frame(seat),
                    END_TURN.frame(seat),
                    NEXT_TURN.frame(NOBODY, at % players + 1),
                )
                return


class Turn(Decision[Position]):
    """Sends a worker or rests, after any works or token. Rules G23, G24, G25, G57, G68."""

    # Only DiNO's action cards can fail (S26).
    fields = ("failed_cards",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"Send a worker: you have {state.parks[seat].workers} left this season."

    def _options(self, state: Position, seat: int) -> Options:
        acts, options, crowds = state.rules.acts, Options(), _crowds(state)
        can_share = modifier(state, seat, "liaison") > 0
        for place in open_places(state, seat):
            taken = crowds[place.number] if place.host is None else len(occupants(state, seat, place))
            why = FULL if taken >= place.spaces else why_closed(state, seat, place)
            options.add(acts.worker + place.number, why)
            if can_share and host_of(state, seat, place) != NOBODY:
                why = why_closed(state, seat, place, liaison_toll(state, seat))
                options.add(acts.share + place.number, why)
        options.add(acts.rest)
        options.add(acts.works, "You have opened your works once this turn." if state.has_worked else "")
        if state.parks[seat].training:
            for action, why in token_uses(state, seat, False).items():
                options.add(action, why)
        return options

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return self._options(state, seat).legal

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return self._options(state, seat).refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        acts, parts = state.rules.acts, state.rules.parts
        verb = acts.verbs[action]
        if verb == "rest":
            rest(state, seat)
        elif verb == "works":
            state.has_worked = True
            state.push(TURN, seat, 0)
            open_window(state, seat, Window())
        elif verb == "use":
            state.push(TURN, seat, 0)
            use_token(state, seat, parts.tokens[action - acts.use])
        else:
            place = parts.places[action - (acts.worker if verb == "worker" else acts.share)]
            if verb == "share":
                toll, host = liaison_toll(state, seat), host_of(state, seat, place)
                token = parts.tokens[state.token].key if state.token != NOTHING else ""
                purse.pay(state, seat, CREDIT, toll, token)
                purse.gain(state, host, CREDIT, toll if host != seat else 0, "rival")
            send_worker(state, seat, place)
            space = NOTHING if place.host is None else _own_places(state, seat).get(place, NOTHING)
            visit(state, seat, place, space)


class Visited(Step[Position]):
    """Resolves the effects that a visit sets off, once its action is over. Rules G24, G83."""

    fields = ("location",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (location,) = args
        fire(state, seat, state.rules.parts.places[location].visit)


class EndTurn(TurnEnd[Position]):
    """Where a table waits for the seat to confirm its turn. Rule G23."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        pass


class Borrow(Asks):
    """Takes a location's action without a worker. Its needs may be secret, so it always asks. Rule G24."""

    fields = ("node", "me", "*used")

    def candidates(self, state: Position, seat: int, node: Node, used: Args) -> list[Place]:
        raise NotImplementedError

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        acts, places = state.rules.acts, self.candidates(state, seat, node_of(state, args), self.rest(args))
        legal = [acts.visit + place.number for place in places if not why_closed(state, seat, place)]
        # Only a rival's sample can have come to an Outsource with nothing to copy.
        return legal if legal and self.name == "copy" else [*legal, acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        places = self.candidates(state, seat, node_of(state, args), self.rest(args))
        return {state.rules.acts.visit + p.number: why for p in places if (why := why_closed(state, seat, p))}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            place = state.rules.parts.places[action - state.rules.acts.visit]
            if len(self.rest(args)) + 1 < node_of(state, args).times:
                state.push(self, seat, *args, place.number)
            borrow(state, seat, place)


def borrow(state: Position, seat: int, place: Place) -> None:
    state.tell("visit", seat, {"place": place.id})
    visit(state, seat, place)


class Copy(Borrow):
    """Takes the action of another location that has a worker. Rules G24, G26, S5."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Take the action of another location that has a worker."

    def candidates(self, state: Position, seat: int, node: Node, used: Args) -> list[Place]:
        crowds, places = _crowds(state), state.rules.parts.locations
        return [p for p in places if crowds[p.number] and all(other.op is not self for other in p.do)]

    def is_need(self, node: Node) -> bool:
        return True

    def unmet(self, state: Position, seat: int, node: Node, spent: int) -> str:
        is_met = any(not why_closed(state, seat, p, spent) for p in self.candidates(state, seat, node, ()))
        return "" if is_met else "No location that you could use has a worker."


def _is_nearly_full(state: Position, seat: int, place: Place) -> bool:
    """It has a worker, and at most one free space."""
    return len(occupants(state, seat, place)) >= max(place.spaces - 1, 1)


class Act(Op):
    """Gives a location's action, or the last action of a visit to the HQ. Rules G24, G45."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if node.written.at == "hq1":
            if hq := hq_action(state):
                state.push(hq.op, seat, hq.number, me, amount(state, seat, hq.n) - 1)
        elif not self.blocked(state, seat, node, me):
            state.push(ACT_WHERE, seat, node.number, me)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        is_possible = node.written.at == "hq1" or ACT_WHERE.candidates(state, seat, node, ())
        return "" if is_possible else "There is no such location."


def hq_action(state: Position) -> Node | None:
    """The operation of a visit to the HQ, in a game that has one."""
    nodes = [node for place in state.rules.parts.locations for node in place.do]
    return next((node for node in nodes if node.written.op == "hq"), None)


class ActWhere(Borrow):
    """Chooses a location whose action a card gives. Rule G24."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        count = f" ({len(self.rest(args)) + 1} of {node.times})" if node.times > 1 else ""
        return f"{node.source.title}: you may take the action of a location{count}."

    def candidates(self, state: Position, seat: int, node: Node, used: Args) -> list[Place]:
        parts, at = state.rules.parts, node.written.at
        if at == "busy":
            return [p for p in parts.direct if p.number not in used and host_of(state, seat, p) != NOBODY]
        if at == "nearly-full":
            chosen = [place for place in parts.direct if place.number in used]
            return chosen or [place for place in parts.direct if _is_nearly_full(state, seat, place)]
        return parts.direct if at == "any" else [place for place in parts.locations if place.id == at]


VISITED: Final = Visited("visited")
NEXT_TURN: Final = NextTurn("next-turn")
END_TURN: Final = EndTurn("end-turn")
TURN: Final = Turn("turn")
ACT_WHERE: Final = ActWhere("act-where", skippable=False)
STEPS: Final = (VISITED, NEXT_TURN, END_TURN, TURN, ACT_WHERE)
