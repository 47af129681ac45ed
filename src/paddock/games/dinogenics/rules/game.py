"""DinoGenics for a box and its options: the decks, the dice and the steps."""

from typing import Any, Final

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.dino import play
from paddock.games.dinogenics.dino.model.handbook import Handbook
from paddock.games.dinogenics.dino.scoring import dino_scoring
from paddock.games.dinogenics.rules.effects import op_manual
from paddock.games.dinogenics.rules.effects.interpreter import RESOLVE
from paddock.games.dinogenics.rules.effects.manual_steps import ManualSteps
from paddock.games.dinogenics.rules.island import building, creating, works
from paddock.games.dinogenics.rules.island.geometry import Island
from paddock.games.dinogenics.rules.locations import dice, hands, hq, training
from paddock.games.dinogenics.rules.model.actions import Actions
from paddock.games.dinogenics.rules.model.components import Script
from paddock.games.dinogenics.rules.model.contents import Contents
from paddock.games.dinogenics.rules.model.goods import DECK, DNA, EDNA
from paddock.games.dinogenics.rules.model.saving import numbers
from paddock.games.dinogenics.rules.season import rampage, scenarios, seasons, turns, upkeep
from paddock.games.dinogenics.rules.season.scoring import usual_scoring
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.games.dinogenics.text.wording import Wording
from paddock.kit import Box, Chance, Game, Step, Stream, Title, Zones
from paddock.kit.extras import Deck, points_by_seat

# The table of operations brings the others.
STEPS: Final[tuple[Step[Any], ...]] = (
    *(RESOLVE, *hands.STEPS),
    *(*building.STEPS, *creating.STEPS, *works.STEPS, *dice.STEPS, *rampage.STEPS),
    *(*turns.STEPS, *upkeep.STEPS, *seasons.STEPS, *hq.STEPS, *training.STEPS, *scenarios.STEPS),
)


class DinoGenics(Game):
    def __init__(self, title: Title, box: Box, options: dict[str, Any]) -> None:
        super().__init__(title, box, options)
        values: DinoGenicsBox = box.parts
        self.values = values
        scenario = self.scenario = values.scenarios.get(options.get("scenario", ""))
        self.mode = values.modes[scenario.mode if scenario else options["mode"]]
        # A scenario is played on the board for two.
        self.board_players = max(self.players, 2)
        self.last_season = scenario.last_season if scenario else values.seasons.last
        self.workers = scenario.workers if scenario else values.setup.workers[str(self.players)]
        self.starting_points = points_by_seat(values.setup.starting_points, self.players)
        self.arrivals: Step[Any] = scenarios.FAME if scenario else seasons.ARRIVALS
        # Play reads these often, and the box's own objects are slow to read.
        self.most_cards: int = values.limits.hand
        self.most_tokens: int = values.limits.training
        self.most_refined: int = values.limits.refined
        self.first_visitors: int = values.seasons.first_visitors
        self.market_markup: int = values.market.markup
        self.market_discounts: list[int] = values.market.slots
        self.island = Island(values.island)

        script = Script()
        parts = self.parts = Contents(values, script, self.board_players)
        extra_species = options["species"].split(",") if "species" in options else self.mode.extra_species
        parts.select(self.mode, extra_species, options.get("elites", False))
        self.wording = Wording(values, has_edna=bool(parts.deck_cards[EDNA]), is_alone=self.players == 1)
        self.limit_texts = self.wording.limits()
        if scenario:
            parts.news_cards = list(numbers(scenario.news, parts.news))
            parts.token_tiles = list(numbers(scenario.tokens, parts.tokens))
        self.nodes, self.triggers = script.nodes, script.triggers
        self.mixtures = [creating.mixtures(most) for most in range(5)]
        # The modifiers that anything in play has, so that asking for another costs nothing.
        self.modifiers = {key for component in parts.in_play() for key, _ in component.modifiers}
        self.dice = [
            (Stream(f"{name} die", dice.FACES), [dice.FACES.index(face) for face in faces])
            for name, faces in (("rampage", values.dice.rampage), ("upkeep", values.dice.upkeep))
        ]
        self._lay_out_zones()
        self.acts = Actions(self, values, parts, self.island, values.operations())
        self.add_steps(STEPS)
        for kind in operation_kinds().values():
            self.add_steps([kind.step, *kind.follow_ups])
        self.scorings = [usual_scoring] * self.sitters + [dino_scoring] * len(self.automata)
        if self.automata:
            self.dino = Handbook(self, script)
            self.add_steps(play.STEPS)
        self.manual_steps: ManualSteps | None = None
        if any(node.op is op_manual.MANUAL for node in self.nodes):
            self.manual_steps = ManualSteps(self, script)

    def by_hand(self) -> list[str]:
        met = self.parts.met(self.nodes)
        sources = [node.source for node in self.nodes if node.op is op_manual.MANUAL and node.source in met]
        return sorted({source.title for source in sources})

    def _lay_out_zones(self) -> None:
        """Declare the decks and hands. A deck has no order until a card is fixed or seen. Rule G88c."""

        def deck(name: str, components: list[Any]) -> Deck:
            """Each has a list of faces of its own, since its cards have their own backs."""
            return layout.deck(name, [component.id for component in components])

        layout, parts, seats = self.layout, self.parts, range(self.players)
        self.decks = [deck(name, parts.cards) for name in DECK]
        self.hands = [
            [layout.zone(f"{d.stream.name} hand {s}", d.stream.faces, s) for d in self.decks] for s in seats
        ]
        self.drawn = [
            [layout.zone(f"{d.stream.name} drawn {s}", d.stream.faces, s, in_order=True) for d in self.decks]
            for s in seats
        ]
        self.bag, self.large_deck = deck("bag", parts.facilities), deck("large", parts.facilities)
        self.specialist_deck = deck("specialists", parts.specialists)
        self.token_deck = deck("tokens", parts.tokens)
        self.news_deck = deck("news", parts.news)
        self.newsstand = layout.zone("news shown", self.news_deck.stream.faces)

    def supplies(self) -> dict[Deck, list[int]]:
        """What each deck holds before the game."""
        parts = self.parts
        return dict(zip(self.decks, parts.deck_cards, strict=True)) | {
            **(self.dino.supplies() if self.automata else {}),
            self.bag: parts.tiles["bag"],
            self.large_deck: parts.tiles["large"],
            self.specialist_deck: parts.specialist_cards,
            self.token_deck: parts.token_tiles,
            self.news_deck: parts.news_cards,
        }

    def hand_limit(self, seat: int) -> int:
        """The most DNA cards that a seat may keep. DiNO may hold every card. Rules G38, S16."""
        if seat < self.sitters:
            return self.most_cards
        return len(self.parts.deck_cards[DNA] + self.parts.deck_cards[EDNA])

    def _state(self, chance: Chance, zones: Zones) -> DinoGenicsState:
        return DinoGenicsState(self, chance, zones)
