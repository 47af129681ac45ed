"""Bazaar with one fault at a time. FAULTS gives the check that must catch each, and words of its message."""

from itertools import count

from paddock.engine.chance import Stream
from paddock.engine.steps import NOBODY
from paddock.titles.observer import Observer
from tests.toys.bazaar import BazaarState
from tests.toys.bazaar_rules import PLAN

FAULTS = []


def fails(check, words):
    def register(state_class):
        FAULTS.append((state_class, check, words))
        return state_class

    return register


@fails("ends", "has not ended")
class NeverEnds(BazaarState):
    def roll(self):
        super().roll()
        self.round = 1


@fails("seeded", "the same seed and actions")
class HasLuckOfItsOwn(BazaarState):
    LUCK = count()

    def _set_up(self):
        self.coins[0] = next(self.LUCK)
        super()._set_up()


@fails("way forward", "no legal action")
class HasADeadEnd(BazaarState):
    def deeds(self, seat):
        return [] if self.round == 3 else super().deeds(seat)


@fails("way forward", "an action twice")
class ListsAnActionTwice(BazaarState):
    def deeds(self, seat):
        return super().deeds(seat) * 2


@fails("way forward", "out of range")
class ListsAnUnknownAction(BazaarState):
    def deeds(self, seat):
        return [*super().deeds(seat), 999]


@fails("way forward", "no prompt")
class HasNoPrompt(BazaarState):
    def deed_prompt(self, seat):
        return ""


@fails("way forward", "is legal, yet has a refusal")
class RefusesALegalAction(BazaarState):
    def deed_refusals(self, seat):
        return {self.game.action_named("rest"): "No rest."}


@fails("fields", "the step 'mark' has the fields (), but got (7,)")
class PushesAnIntTooMany(BazaarState):
    def push(self, step, seat, *args):
        super().push(step, seat, *((7,) if step.name == "mark" else args))


@fails("conserved", "the cards are not those of the box")
class LosesACard(BazaarState):
    def sell(self, seat, kind):
        super().sell(seat, kind)
        self.sold.pop()


@fails("json ready", "which is not JSON")
class HasATupleInItsView(BazaarState):
    def _view(self, seat):
        return super()._view(seat) | {"coins": tuple(self.coins)}


@fails("json ready", "changing a view changed the state")
class LendsItsListToAView(BazaarState):
    def _view(self, seat):
        return super()._view(seat) | {"sold": self.sold}


@fails("json ready", "a key that is not text")
class HasAnIntKeyInAnEvent(BazaarState):
    def roll(self):
        super().roll()
        self.tell("coins", NOBODY, {"coins": dict(enumerate(self.coins))})


@fails("json ready", "an event changed after it was told")
class LendsItsListToAnEvent(BazaarState):
    def roll(self):
        super().roll()
        self.tell("marks", NOBODY, {"marks": self.marks})


@fails("illegal action", "a refused action changed the state")
class ChargesBeforeItRefuses(BazaarState):
    def apply(self, seat, action):
        self.coins[0] -= 1
        super().apply(seat, action)


@fails("clone", "playing on a clone changed its original")
class SharesAListWithItsClone(BazaarState):
    def _copy(self, chance, zones):
        twin = super()._copy(chance, zones)
        twin.coins = self.coins
        return twin


@fails("save and load", "a loaded state differs")
class ForgetsAFieldInItsSave(BazaarState):
    def _save(self):
        return {field: value for field, value in super()._save().items() if field != "coins"}


@fails("sample", "has another view")
class ShowsEveryHand(BazaarState):
    def _view(self, seat):
        return super()._view(seat) | {"all": [sorted(self.zones.kinds(hand)) for hand in self.game.hands]}


@fails("sample", "equal views give")
class DoesNotRewindRivals(BazaarState):
    def _rewind(self, seat):
        self.push(PLAN, seat)


@fails("sample", "equal views give")
class KeepsASecretOutsideTheZones(BazaarState):
    FIELDS = (*BazaarState.FIELDS, "omen")

    def _set_up(self):
        self.omen = self.chance.pick(Stream("omen", "abc"), range(3))
        super()._set_up()


@fails("secrets", "tells seat")
class AnnouncesADrawnCard(BazaarState):
    def draw(self, seat, deck):
        kind = self.zones.draw(self.chance, deck, self.game.hands[seat])
        self.tell("draw", seat, {"good": self.game.goods[kind]})


@fails("secrets", "tells seat")
class AnnouncesAHeldCard(BazaarState):
    def sell(self, seat, kind):
        super().sell(seat, kind)
        self.tell("boast", seat, {"held": self.kinds_held(seat - 1)})


@fails("secrets", "question tells a secret")
class PromptsWithARivalsCards(BazaarState):
    def deed_prompt(self, seat):
        return f"Do a deed, and beware of {self.kinds_held(seat - 1)}."


@fails("secrets", "in a simultaneous phase")
class AnnouncesAMarkBeforeTheRoll(BazaarState):
    def mark(self, seat, stall):
        super().mark(seat, stall)
        self.tell("mark", seat, {"stall": stall})


@fails("table play", "another end at a table")
class PaysOnlyWhenSomebodyListens(BazaarState):
    def roll(self):
        super().roll()
        self.coins[0] += self.events is not None


@fails("undo", "'spy' shows something, but can be undone")
class SpiesWithoutAReveal(BazaarState):
    def spy(self, seat, rival):
        self.coins[seat] += sum(self.kinds_held(rival))


@fails("record", "diverges at step")
class GivesTwoFacesOneName(BazaarState):
    def roll(self):
        self.die = 1 + self.chance.pick(Stream("die", "LLLHHH"), range(6), key=self.round)
        self.tell("roll", NOBODY, {"die": self.die})


class ObservesHands(Observer):
    version = 1

    def __init__(self, game):
        super().__init__(game)
        self._held = self.numbers("held", "The sum of a rival's cards.", high=100)

    def fill(self, out, state, seat):
        out[self._held.offset] = sum(state.kinds_held(seat - 1))


class ReadsHands:
    """A bot that looks at the true state."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, state, seat):
        legal = state.legal(seat)
        return legal[sum(state.kinds_held(seat - 1)) % len(legal)]


class PlaysAnything(ReadsHands):
    def choose(self, state, seat):
        return state.game.action_named("rest")
