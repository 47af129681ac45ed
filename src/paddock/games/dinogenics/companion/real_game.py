"""DiNO's side of a real game. The rules run as on screen, but skip whatever is the players' own."""

from functools import lru_cache
from typing import Any, Final

from paddock.games.dinogenics.companion.known_box import KnownBox
from paddock.games.dinogenics.companion.printed import Printed
from paddock.games.dinogenics.companion.questions import NONE, Players, Question, Unanswered, players_at
from paddock.games.dinogenics.companion.real_mainland import RealMainland, offer_every_card
from paddock.games.dinogenics.companion.real_steps import REAL_STEPS, set_up
from paddock.games.dinogenics.dino import play
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.goods import EDNA, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.scoring import breakdown
from paddock.games.dinogenics.rules.season.seasons import SEASON
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.games.dinogenics.rules.season.upkeep import UPKEEP
from paddock.kit import Args, Step, Title
from paddock.kit.extras import NOBODY, seeded

Event = dict[str, Any]
# After one of these, the market and the Boneyard may no longer be as the players said.
_CHANGES_A_PILE: Final = frozenset(("draw", "market", "discard", "exhume", "buy", "sell", "create"))


@lru_cache(maxsize=16)
def game_for(title: Title, known: KnownBox, mode: str, people: int, dinos: int, level: int) -> DinoGenics:
    """A game of the companion's own. Every species that the mode allows may be drawn in it."""
    options = {"mode": mode, "players": people + dinos, "dino": dinos, "dino_level": level}
    offered = [option for option in title.options(known.box) if option.name == "elites"]
    game = title.open(known.box, options | {o.name: True for o in offered if mode in o.when["mode"]})
    assert isinstance(game, DinoGenics)
    game.dino.mainland = RealMainland()
    return game


class RealGame:
    """Runs until it has a `question`, or must wait before a DiNO's turn, an Upkeep or a season."""

    def __init__(self, game: DinoGenics, known: KnownBox, seed: int, printed: Printed) -> None:
        state = game.blank(Players(known, seeded(seed), dict(printed)))
        assert isinstance(state, Position)
        # While a question is open, this is the position in mid-step, and `_before` the one to go on from.
        self.state = self._before = state
        self.question: Question | None = None
        # What has happened since it last waited, of which the players saw some before their latest answer.
        self.events: list[Event] = []
        self.seen = 0
        self.have_people_played = False
        # The news that was active at the latest Upkeep, which discarded it.
        self.upkeep_news = NOTHING
        self._finished_events = 0
        self._answers: list[str] = []
        self._edna_left: list[str] | None = None
        self._may_go_on = False
        set_up(state)
        self._run()

    @property
    def waits_before(self) -> tuple[Step[Any], int] | None:
        """The step that the players must call for, with its seat."""
        if self.question or self._may_go_on or not self.state.stack:
            return None
        step, seat, args = self.state.stack[-1]
        starts_turn = step is TURN and seat in self.state.minds and not TURN.field(args, "failed_cards")
        return (
            (step, seat) if starts_turn or step is UPKEEP or (step is SEASON and self.state.season) else None
        )

    @property
    def is_over(self) -> bool:
        return not self.question and not self.state.stack

    def go_on(self) -> None:
        self.events, self.seen, self._finished_events = [], 0, 0
        self._may_go_on, self.have_people_played = True, False
        players = players_at(self.state)
        players.forget("lies")
        if self.state.stack[-1][0] is UPKEEP:
            players.forget("full", "sent", "special")
            self.upkeep_news = self.state.active
        self._run()

    def answer(self, answer: str) -> None:
        assert self.question is not None
        if (self.question.kind, answer) == ("edna", NONE):
            self._edna_left = list(self.question.about)
        else:
            self._answers.append(answer)
        self.state, self.question, self.seen = self._before, None, len(self.events)
        self._run()

    def adjust(self, seat: int, step: Step[Any]) -> None:
        self.seen = len(self.events)
        players_at(self.state).forget("lies")
        self.state.push(step, seat)
        self._run()

    def points(self, seat: int) -> dict[str, int]:
        """A DiNO's final score by source, with what the players read off its pieces."""
        points, noted = breakdown(self.state, seat), players_at(self.state).noted
        for source in ("facilities", "effects"):
            if ("scored", seat, source) in noted:
                points[source] = points.get(source, 0) + noted["scored", seat, source]
        return points

    def latest_first(self) -> list[int]:
        """The DiNOs' seats, beginning with the one that the page is about."""
        seats = [event["seat"] for event in self.events] + ([self.question.seat] if self.question else [])
        latest = [seat for seat in seats if seat in self.state.minds][-1:]
        is_about_one = self.question is not None or len(set(seats)) == 1
        return list(dict.fromkeys([*(latest if is_about_one else ()), *self.state.minds]))

    def has_turned_a_card(self, seat: int) -> bool:
        """Whether the step that has stopped for a question drew an action card."""
        return (
            seat in self.state.minds and self.state.minds[seat].discards != self._before.minds[seat].discards
        )

    def _run(self) -> None:
        while self.state.stack and not self.question and not self.waits_before:
            step, seat, _ = self.state.stack[-1]
            if seat == NOBODY or seat in self.state.minds:
                self._try_step()
                continue
            self.state.stack.pop()
            if step is TURN:
                self._note_a_players_turn(seat)

    def _note_a_players_turn(self, seat: int) -> None:
        noted = players_at(self.state).noted
        noted["sent",] = noted.get(("sent",), 0) + 1
        self.state.parks[seat].workers -= 1
        self.have_people_played = True

    def _try_step(self) -> None:
        state, self._before = self.state, self.state.clone()
        step, seat, args = state.stack.pop()
        players = players_at(state)
        players.begin_step(seat, self._answers)
        if self._edna_left is not None:
            left = [state.rules.parts.species_named[name].number for name in self._edna_left]
            state.zones.fill(state.rules.decks[EDNA], left)
        told = state.events = []
        try:
            _carry_out(state, step, seat, args)
        except Unanswered as stop:
            self.question = stop.question
        state.events = None
        self.events[self._finished_events :] = [
            {"kind": event["kind"], "seat": event["seat"], **event["facts"]}
            for event in told
            if event["seat"] == NOBODY or event["seat"] in state.minds
        ]
        if self.question:
            return
        if self._edna_left is not None or any(event["kind"] in _CHANGES_A_PILE for event in told):
            offer_every_card(state)
            players.forget("lies")
        self._finished_events = len(self.events)
        self._answers, self._edna_left, self._may_go_on = [], None, False


def _carry_out(state: Position, step: Step[Any], seat: int, args: Args) -> None:
    if step.name in REAL_STEPS:
        REAL_STEPS[step.name](state, seat, args)
    elif seat == NOBODY:
        step.run(state, seat, args)
    else:
        play.carry_out(state, step, seat, args)
