"""A game of DinoGenics: its start, its score, and what each seat sees of it."""

from typing import Any, Self

from paddock.games.dinogenics.dino import play
from paddock.games.dinogenics.dino.stacks import sort_cards
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.model import saving
from paddock.games.dinogenics.rules.model.audit import audit
from paddock.games.dinogenics.rules.model.goods import DECK, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season import scenarios, seasons
from paddock.games.dinogenics.rules.season.scoring import final_scoring, rank
from paddock.kit import Args, Chance, Step, Zones
from paddock.kit.extras import audience_of


class DinoGenicsState(Position):
    __slots__ = ()

    def scores(self) -> list[int]:
        return [sum(final_scoring(self, seat).values()) for seat in range(len(self.parks))]

    def winners(self) -> list[int]:
        scenario = self.rules.scenario
        return [] if scenario and scenarios.band(self, scenario) == "failure" else super().winners()

    def audit(self) -> None:
        audit(self)

    def _ranks(self) -> list[tuple[int, ...]]:
        return [rank(score, reputation(self, seat)) for seat, score in enumerate(self.scores())]

    def _set_up(self) -> None:
        seasons.lay_out(self)
        if self.rules.scenario:
            scenarios.set_up(self, self.rules.scenario)
            return
        for seat in self.order:
            deal_start = play.deal_start if seat in self.minds else seasons.deal_start
            deal_start(self, seat)
        seasons.deal_mainland(self, self.rules.values.setup.training[str(self.rules.board_players)])

    def _automate(self, step: Step[Any], seat: int, args: Args) -> None:
        play.carry_out(self, step, seat, args)

    def note_passing(self) -> None:
        for seat in self.minds:
            sort_cards(self, seat)

    def _copy(self, chance: Chance, zones: Zones) -> Self:
        return type(self)(self.rules, chance, zones, self)

    def _save(self) -> dict[str, Any]:
        return saving.save(self)

    def _restore(self, position: dict[str, Any]) -> None:
        saving.restore(self, position)

    def _view(self, seat: int | None) -> dict[str, Any]:
        """What a seat sees. Frames hold no secret, so boards can read `pending`. Rule G86."""
        view, rules, zones = saving.save(self), self.rules, self.zones
        for owner, (park, score) in enumerate(zip(view["seats"], self.scores(), strict=True)):
            park |= {"score": score, "reputation": reputation(self, owner), "beds": beds(self, owner)}
            for key, held in (("hand", rules.hands[owner]), ("drawn", rules.drawn[owner])):
                known = {name: zones.in_sight(held[deck], seat) for name, deck in DECK.items()}
                park[key] = {
                    name: [None if card is None else rules.parts.cards[card].id for card in cards]
                    for name, cards in known.items()
                }
        view["news"]["next"] = saving.ids(self.foreseen(seat), rules.parts.news)
        if self.began != rules.rules:
            view["began"] = self.began
        return view | {
            "training_display": [token for token in view["training_slots"] if token],
            "decks": {deck.stream.name: zones.size(deck) for deck in rules.layout.decks},
            "pending": [[step.name, who, *args] for step, who, args in self.frames()],
        }

    def foreseen(self, seat: int | None) -> list[int]:
        """The top news cards that anyone has seen, with NOTHING for each that this seat has not."""
        top = self.zones.in_sight(self.rules.news_deck.top, seat)
        return [NOTHING if card is None else card for card in top]

    def imitate(self, view: dict[str, Any], seat: int | None) -> None:
        """Become the position in a view, with empty decks and any card for each one that it doesn't show."""
        rules = self.rules
        saving.restore(self, view)
        self.began = view.get("began", rules.rules)
        self.frames().extend(self._restore_stack(view["pending"]))
        for owner, park in enumerate(view["seats"]):
            for key, held in (("hand", rules.hands[owner]), ("drawn", rules.drawn[owner])):
                for name, deck in DECK.items():
                    for card in saving.numbers(park[key][name], rules.parts.cards):
                        stand_in = rules.parts.deck_cards[deck][0] if card == NOTHING else card
                        self.zones.add(held[deck], stand_in, 0 if card == NOTHING else audience_of(seat))
