"""In random games, what the page says of a move is what the move then does."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import paddock
from paddock.engine.events import seen_by
from paddock.engine.undo import DraftedGame
from paddock.games.dinoworld.board.parks import Park
from paddock.games.dinoworld.rules.rounds import FINISH
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.text.forecasts import ENDS, panel_lines
from paddock.render.pictures import board_of
from tests.dinoworld.test_judge import decisions

DRAWING = ("pick", "assign", "pen", "build", "line")


class Trial:
    """A copy of a solo position, on which moves are tried as far as the end of the turn."""

    def __init__(self, state, *actions):
        self.before, self.state, self.luck = state.sheets[0], state.clone(), Random(" ".join(actions))
        self.state.pausing, self.state.events = True, []
        self.sheet = self.state.sheets[0]
        self.play(*actions)

    def play(self, *actions):
        for action in actions:
            self.state.apply(0, self.state.parse(0, action))
        return self

    def rolling_security(self, total):
        """Drops the work in hand, and has the sheet meet this total."""
        dice = self.state.security_dice = (total // 2, total - total // 2)
        self.state.frames(0)[:] = [(FINISH, 0, ()), (GUARD, 0, dice)]
        # A clone has no cached list of legal actions.
        return Trial(self.state, "accept")

    @property
    def step(self):
        return self.state.view(0)["work"]["step"]

    def through(self, *steps):
        while self.step in steps:
            self.state.apply(0, self.luck.choice(self.state.legal(0)))
        return self

    def heard(self, *kinds):
        return [event["facts"] for event in self.state.events if event["kind"] in kinds]

    @property
    def gain(self):
        return self.sheet.score().total - self.before.score().total


@cache
def positions():
    """Games of `normal` with slips, since a wholly random park connects next to nothing."""
    found = []
    for seed in range(8):
        game = paddock.load("dinoworld", "house-1" if seed % 4 == 3 else None, players=1, map="AB"[seed % 2])
        for state, _ in decisions(game, seed, slips=0.05):
            found.append(state.clone())
            if state.view(0)["work"]["step"] == "group":
                found.append(short_of_boxes(state, len(found) % 3))
    return [(state, offers_at(state)) for state in found]


def short_of_boxes(state, left):
    """With all but so many of its open boxes taken by rare numbers, which few games come to."""
    state = state.clone()
    sheet = state.sheets[0]
    rare = [value for value in range(18, 0, -1) if value not in sheet.boxes]
    for kind, value in zip(sheet.open_boxes(state.level)[left:], rare, strict=False):
        sheet.boxes[kind.index] = value
    return state


def offers_at(state):
    return board_of(state.game).offers(state.view(0), 0, DraftedGame(state).question(0), ["Ann"])


def picks(*prefixes):
    found = [
        (state, pick)
        for state, offers in positions()
        for target, pick in offers.picks.items()
        if target.startswith(prefixes)
    ]
    assert found
    return found


def tools(kind):
    return [(state, tool) for state, offers in positions() for tool in offers.tools if tool.kind == kind]


def number(pattern, text):
    """What the text doesn't mention must be nought."""
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def uses_shown(state):
    plots = Park(state.rules.parts, state.view(0)["mine"]).plots
    return sum(number(r"(\d+) uses? left", plot.note) for plot in plots)


def check_damage(text, trial):
    (damage,) = trial.heard("damage")
    loose = [trial.sheet.parts.by_id[escape["item"]].title for escape in trial.heard("escape")]
    named = re.search(r"Breaking out: (.*) \(", text)
    assert number(r"(\d+) hits", text) == damage["total"]
    assert number(r"hits (\d+)", text) == len(damage["pens"])
    assert (re.split(", | and ", named[1]) if named else []) == loose
    assert number(r"\(([+-]\d+)\)", text) == trial.gain
    return bool(loose)


def test_a_grouping_gives_what_it_says():
    met = set()
    for state, pick in picks("take"):
        trial = Trial(state, *pick.actions).through(*DRAWING)
        parts, blanks = trial.sheet.parts, {told["value"] for told in trial.heard("no-box")}
        promised = Counter()
        for value, gift, doubt in re.findall(
            r"(\d+): (Your choice|[A-Z]\w+(?: [A-Z]\w+)?)( or nothing)?", pick.note
        ):
            met.add(doubt or gift)
            if int(value) in blanks:
                assert gift == "Nothing" or doubt, pick.note
            else:
                kind = trial.sheet.kind_for(int(value))
                assert gift in (kind.title, "Your choice")
                promised[kind] += 1
        assert promised == Counter(
            parts.by_id[told["item"]] for told in trial.heard("item", "no-room") if told["item"]
        )
        assert bool(blanks) == ("nothing" in pick.note.lower())
    assert met > {"Your choice", "Nothing", " or nothing"}


def test_a_warning_that_the_game_ends_comes_true():
    warned = [(state, pick) for state, pick in picks("take", "box", "value") if ENDS in pick.warning]
    assert warned
    for state, pick in warned:
        assert Trial(state, *pick.actions).through(*DRAWING, "path", "use").sheet.out_of_room, pick


def test_a_building_or_a_path_gains_what_its_ghost_says():
    gains, luck = Counter(), Random(1)
    for state, stamp in tools("stamp"):
        shape = luck.choice(stamp.shapes)
        legal = {state.name(0, action) for action in Trial(state, *stamp.first).state.legal(0)}
        squares = [square for square in stamp.squares if shape.action.format(square) in legal]
        remarked = [square for square in squares if square in shape.remarks]
        for square in [*remarked, *luck.sample(squares, min(2, len(squares)))]:
            note = shape.remarks[square].note if square in remarked else stamp.note
            trial = Trial(state, *stamp.first, shape.action.format(square))
            assert number(r": \+(\d+)", note) == trial.gain, note
            if "It leaves" in note:
                assert number(r"It leaves (\d+)", note) == trial.sheet.open_ends.bit_count()
            gains[shape.action.split()[0]] += trial.gain
    assert all(gains[verb] for verb in ("build", "path", "extra"))


def test_a_pen_gains_what_its_brush_says():
    gains = set()
    for state, brush in tools("brush"):
        trial = Trial(state, *brush.first)
        for _ in range(brush.size):
            trial.state.apply(0, trial.luck.choice(trial.state.legal(0)))
        squares = trial.heard("item")[0]["squares"]
        notes = [cue.remark.note for cue in brush.cues if set(cue.squares) & set(squares)]
        assert number(r": \+(\d+)", " ".join(notes)) == trial.gain
        gains.add(trial.gain)
    assert len(gains) > 3


def test_a_security_total_does_the_damage_that_its_button_says():
    asked = [(state, offers) for state, offers in positions() if state.guarding and offers.prompt]
    assert asked
    for state, offers in asked:
        check_damage(offers.prompt, Trial(state, *offers.buttons[0].actions))
        for pick in offers.picks.values():
            trial = Trial(state, *pick.actions).through("use")
            check_damage(pick.note, trial.play("accept") if trial.step == "guard" else trial)
            assert bool(pick.warning) == trial.sheet.is_closed


def test_each_line_of_the_panel_forecasts_its_roll():
    breakouts = 0
    for state, _ in positions()[::25]:
        for total, _, _, text, _ in panel_lines(state.sheets[0]):
            trial = Trial(state).rolling_security(total)
            breakouts += check_damage(text, trial)
    assert breakouts


def test_a_shift_or_an_extra_path_takes_one_of_the_uses_shown():
    moves = [(state, pick.actions[0]) for state, pick in picks("die") if not state.guarding]
    for state, stamp in tools("stamp"):
        if stamp.optional:
            moves.append((state, stamp.shapes[0].action.format(stamp.squares[0])))
    assert {action.split()[0] for _, action in moves} == {"shift", "extra"}
    for state, action in moves:
        assert uses_shown(state) - uses_shown(Trial(state, action).through("use").state) == 1


@pytest.mark.parametrize("players", [1, 3])
def test_the_log_ends_with_each_parks_score(players):
    game, names = paddock.load("dinoworld", players=players), ["Ann", "Ben", "Cat"][:players]
    for state, _ in decisions(game, players, slips=0.1):
        state.events = []
    lines = [board_of(game).line(seen_by(event, None), names).text for event in state.events[-players:]]
    for name, score, line in zip(names, state.scores(), lines, strict=True):
        total, *sums = map(int, re.findall(r"-?\d+", line))
        assert (line.split()[0], total, sum(sums)) == (name, score, score)
