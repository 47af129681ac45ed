"""Every clause of every component matters in simulated play: without it, some game goes differently."""

import random
from dataclasses import replace

import pytest

import paddock
from tests.dinogenics.edits import load_edited

# Rich parks with big hands reach the rare components in a few dozen games. No component is changed.
PLENTY = (
    "setup.credits = [60, 60, 60, 60, 60]",
    "setup.dna = 9",
    "setup.manip = 6",
    "setup.workers.3 = 6",
    "limits.hand = 24",
    "city.fences_a_lot = 4",
    'locations.site-d.do = [{ op = "draft", what = "edna", n = 8, keep = 7, must = true }]',
)
KEEN = {"worker iom": 8, "worker hq": 6, "worker city-center": 3, "worker uplink": 3, "worker site-d": 3}
KEEN |= {"create": 4, "build": 10, "hire": 6, "large": 2, "extend": 6, "enclose": 2, "use": 2, "train": 2}
KEEN |= {"done": 0.5, "fence": 0.02, "move": 0.1, "dismantle": 0.02, "sell": 0.1, "create mutant": 0.3}
GETTING = ("create", "keep", "build", "large", "hire", "play", "token", "use")
MOST_GAMES = 300


def steered(game, seed, wanted):
    """The names of the actions of one game, in which the players go for the `wanted` components."""
    state, luck, taken = game.new(seed), random.Random(seed), []
    weights = [KEEN.get(name, KEEN.get(name.split()[0], 1)) for name in game.actions]
    for action, name in enumerate(game.actions):
        verb, *rest = name.split()
        if verb in GETTING and wanted.intersection(rest):
            weights[action] *= 30
    while not state.is_over:
        (seat,) = state.to_act()
        legal = state.legal(seat)
        (action,) = luck.choices(legal, [weights[action] for action in legal])
        taken.append(game.actions[action])
        state.apply(seat, action)
    return taken


def story(game, seed, taken):
    """The events that each action brings, and then the scores."""
    state = game.new(seed)
    for name in taken:
        state.events = []
        try:
            (seat,) = state.to_act()
            state.apply(seat, state.parse(seat, name))
        except (paddock.IllegalAction, ValueError):
            yield None
            return
        yield state.events
    yield state.scores()


def in_play(told):
    """The components that came into play, by the box's tables."""
    sources = {
        "place": ("species", "species"),
        "build": ("facilities", "tile"),
        "hire": ("specialists", "specialist"),
        "play": ("manipulations", "card"),
        "news": ("news", "news"),
        "use": ("tokens", "token"),
    }
    events = [event for events in told[:-1] for event in events if event["kind"] in sources]
    return {(sources[e["kind"]][0], e["facts"][sources[e["kind"]][1]]) for e in events}


def without(game, table, name, clause):
    components = getattr(game.values, table)
    effect = [kept for at, kept in enumerate(components[name].effect) if at != clause]
    changed = components | {name: components[name].model_copy(update={"effect": effect})}
    box = replace(game.box, parts=game.values.model_copy(update={table: changed}))
    return game.title.open(box, game.options)


@pytest.mark.slow
def test_every_component_comes_into_play_and_each_of_its_clauses_changes_a_game(tmp_path):
    game = load_edited(tmp_path, *PLENTY, players=3, elites=True)
    tables = game.values.components()
    unseen = {(table, name) for table in tables for name in tables[table]} - {("species", "polymorphic")}
    idle = {(table, name, at) for table, name in unseen for at in range(len(tables[table][name].effect))}
    wilds = 0
    for seed in range(MOST_GAMES):
        taken = steered(game, seed, {name for _, name, *_ in unseen | idle})
        told = list(story(game, seed, taken))
        assert None not in told
        present = in_play(told)
        unseen -= present
        wilds += sum(name.startswith("create") and "wild" in name.split() for name in taken)
        for clause in [clause for clause in idle if clause[:2] in present]:
            retold = story(without(game, *clause), seed, taken)
            if any(one != other for one, other in zip(told, retold, strict=False)):
                idle.remove(clause)
        if not (unseen or idle):
            break
    assert (unseen, idle, wilds > 0) == (set(), set(), True)
