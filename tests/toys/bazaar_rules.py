"""The steps of Bazaar, a toy that uses the parts of the engine that Outback Crossing doesn't.

A round: a keyed die is rolled; all seats at once secretly mark up to two stalls of the die's parity; the
marks are published; each seat takes a turn of two deeds with cards from two decks that have the same backs.
"""

from paddock.engine.steps import NOBODY, Decision, Step, TurnEnd
from paddock.engine.zones import audience_of


class Round(Step):
    def run(self, state, seat, args):
        game = state.game
        if state.round == game.rounds:
            return
        state.round += 1
        state.roll()
        state.push(ROUND, NOBODY)
        for other in reversed(range(game.players)):
            state.push(TURN, other)
        state.push(PUBLISH, NOBODY)
        state.all_at_once(PLAN)


class Plan(Step):
    def run(self, state, seat, args):
        if state.game.options["pauses"] != "never":
            state.push(DONE, seat)
        state.push(MARK, seat)
        state.push(MARK, seat)


class Mark(Decision):
    fields = ()

    def prompt(self, state, seat, args):
        return "Mark a stall."

    def legal(self, state, seat, args):
        stalls = range(state.die % 2, state.game.stalls, 2)
        return [state.game.mark + stall for stall in stalls if not state.marks[seat] >> stall & 1]

    def apply(self, state, seat, args, action):
        state.mark(seat, action - state.game.mark)


class Publish(Step):
    def run(self, state, seat, args):
        state.published = state.marks.copy()
        state.tell("publish", NOBODY, {"marks": state.marks.copy()})


class Turn(Step):
    def run(self, state, seat, args):
        if state.game.options["pauses"] == "always":
            state.push(DONE, seat)
        state.push(DEED, seat)
        state.push(DEED, seat)


class Deed(Decision):
    def prompt(self, state, seat, args):
        return state.deed_prompt(seat)

    def legal(self, state, seat, args):
        return state.deeds(seat)

    def refusals(self, state, seat, args):
        return state.deed_refusals(seat)

    def apply(self, state, seat, args, action):
        game, zones = state.game, state.zones
        verb, _, noun = game.actions[action].partition(" ")
        if verb == "draw":
            state.draw(seat, game.decks[noun])
        elif verb == "sell":
            state.sell(seat, action - game.sell)
        elif verb == "peek":
            top = zones.peek(state.chance, game.decks["red"], 2, seat)
            state.tell("peek", seat, {"goods": [game.goods[kind] for kind in top]}, audience_of(seat), {})
        elif verb == "show":
            zones.reveal(game.hands[seat])
        elif verb == "spy":
            state.spy(seat, (seat + 1) % game.players)
        elif verb == "demand":
            state.push(BURY, seat)
            state.push(ASK, seat)


class Ask(Decision):
    def prompt(self, state, seat, args):
        return "Choose who must give you a card."

    def legal(self, state, seat, args):
        return [state.game.ask + rival for rival in state.rivals_with_cards(seat)]

    def apply(self, state, seat, args, action):
        state.push(GIVE, action - state.game.ask, seat)


class Give(Decision):
    """Its argument is the seat that gets the card; without one, the card goes under the red deck."""

    def prompt(self, state, seat, args):
        return "Give up a card."

    def legal(self, state, seat, args):
        return [state.game.give + kind for kind in state.kinds_held(seat)]

    def apply(self, state, seat, args, action):
        game, kind = state.game, action - state.game.give
        into = game.hands[args[0]] if args else game.decks["red"].bottom
        state.zones.give(game.hands[seat], kind, into)
        state.tell("give", seat, {"good": game.goods[kind]}, audience_of(seat) | into.audience, {})


class Done(TurnEnd):
    def run(self, state, seat, args):
        pass


ROUND, PLAN, PUBLISH, TURN = Round("round"), Plan("plan"), Publish("publish"), Turn("turn")
MARK, ASK = Mark("mark", skippable=True), Ask("ask", skippable=True)
DEED, GIVE, BURY, DONE = Deed("deed"), Give("give"), Give("bury"), Done("done")
STEPS = (ROUND, PLAN, PUBLISH, TURN, MARK, ASK, DEED, GIVE, BURY, DONE)
