"""What the box says of DiNO, in the form that its rules read, and the decks that it adds to a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddock.games.dinogenics.box.automa import Ruling
from paddock.games.dinogenics.dino.mainland import Mainland
from paddock.games.dinogenics.rules.model.components import Node, Place, Script, Source, Trigger
from paddock.games.dinogenics.rules.model.goods import MANIP, REFINED
from paddock.kit import Stream
from paddock.kit.extras import EVERYONE, Deck

if TYPE_CHECKING:
    from paddock.games.dinogenics.rules.game import DinoGenics

NO_EXCEPTION: Final = Ruling()


class Handbook:
    """DiNO's values, level, decks and rulings in one game. Rules S18, S42, S43, S44."""

    def __init__(self, game: DinoGenics, script: Script) -> None:
        assert game.values.dino is not None
        values = self.values = game.values.dino
        self.level: int = game.options["dino_level"]
        self.scores = {word for level in list(values.levels.values())[: self.level] for word in level.scores}
        self.cards = list(values.cards.values())
        self.card_names = [int(name) for name in values.cards]
        self.spaces = {key: [game.island.numbers[name] for name in names] for key, names in values.spaces}
        self.has_refinement = any(node.good == REFINED for place in game.parts.locations for node in place.do)
        # For a choice that it leaves to luck.
        self.whim = Stream("dino's choice", game.actions)
        self.mainland = Mainland()
        self._lay_out(game)
        self._read_rulings(game, script)

    def _lay_out(self, game: DinoGenics) -> None:
        """Its DNA cards lie face up, and its Manipulation cards in a pile that nobody may look at."""
        seats, layout = range(game.sitters, game.players), game.layout
        self.decks = {seat: layout.deck(f"dino {seat}", list(self.values.cards)) for seat in seats}
        self.turned = {s: layout.zone(f"dino {s} shown", deck.stream.faces) for s, deck in self.decks.items()}
        for seat in seats:
            for zones in (game.hands[seat], game.drawn[seat]):
                for zone in zones[:MANIP]:
                    zone.audience = EVERYONE
                zones[MANIP].audience, zones[MANIP].in_order = 0, True

    def _read_rulings(self, game: DinoGenics, script: Script) -> None:
        box, parts = game.values, game.parts
        written = {f"locations.{name}": place.dino for name, place in box.locations.items()}
        for table, components in box.components().items():
            written |= {f"{table}.{name}": part.dino for name, part in components.items()}
        self._rulings = {parts.by_key[key]: ruling for key, ruling in written.items() if ruling}
        self._triggers: dict[Trigger, Trigger] = {}
        self._actions: dict[Source, list[Node]] = {}
        for source, ruling in self._rulings.items():
            if ruling.do is None:
                continue
            if isinstance(source, Place):
                self._actions[source] = script.compile(source, ruling.do)
            else:
                usual = next(trigger for trigger in script.triggers if trigger.source is source)
                own = Trigger(script, source, usual.written.model_copy(update={"do": ruling.do}))
                self._triggers[usual] = own
        for host, place in parts.hosted.items():
            self._actions[place] = self.trigger(host.triggers["space"][0]).do

    def supplies(self) -> dict[Deck, list[int]]:
        return {deck: list(range(len(self.cards))) for deck in self.decks.values()}

    def ruling(self, source: Source) -> Ruling:
        host = source.host if isinstance(source, Place) else None
        return self._rulings.get(host or source, NO_EXCEPTION)

    def trigger(self, usual: Trigger) -> Trigger:
        """The trigger as it works for DiNO."""
        return self._triggers.get(usual, usual)

    def action(self, place: Place) -> list[Node]:
        return self._actions.get(place, place.do)
