"""A seeded game on screen that stands in for the cardboard, and a player who tells the companion of it."""

import random
from collections import defaultdict, deque
from dataclasses import replace
from functools import cache

from paddock.boxes.loading import find_box
from paddock.engine.chance import seeded
from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.companion.known_box import known_box
from paddock.games.dinogenics.companion.pad import DinoCompanion
from paddock.games.dinogenics.companion.printed import entry_for
from paddock.games.dinogenics.dino.mainland import Mainland, in_slot
from paddock.games.dinogenics.rules.model.goods import DNA, NOTHING
from paddock.games.dinogenics.rules.season.turns import occupants

HOUSE = find_box(TITLE)
# As if an owner had checked every value against a printed copy.
CONFIRMED = replace(
    HOUSE, values={path: value._replace(origin="owner") for path, value in HOUSE.values.items()}
)
# These tell of things that only one of the two can see.
_UNCOMPARED = ("set-up", "by-hand", "manual-skip", "dino-token", "remove-token", "final-score")


@cache
def printed_game(box):
    """The box of the game on the table.

    Effects that the companion leaves to the players are blank in it, or with a confirmed box left out.
    """
    known, tables = known_box(box), {}
    for table, parts in box.parts.components().items():
        tables[table] = {}
        for name, part in parts.items():
            cut = known.box.parts.components()[table][name]
            is_left_out = f"{table}.{name}" in (
                known.by_hand if box is CONFIRMED else ["facilities.campground"]
            )
            changes = {"copies": 0} if is_left_out else {"effect": cut.effect, "dino": cut.dino}
            tables[table][name] = part.model_copy(update=changes)
    return replace(box, parts=box.parts.model_copy(update=tables))


class _Watched(Mainland):
    """Keeps the position whenever DiNO looks at the mainland."""

    def __init__(self):
        self.looks = []


def _watching(method):
    def look(self, state, seat, *args):
        if state.events is not None:
            self.looks.append((seat, len(state.events), state.clone()))
        return getattr(Mainland, method)(self, state, seat, *args)

    return look


for _method in (
    "is_known_full",
    "find_card",
    "boneyard_holds",
    "find_tile",
    "top_tile",
    "large_facility",
    "specialist",
):
    setattr(_Watched, _method, _watching(_method))


def comparable(event):
    """An event without the facts that the companion isn't told, or None if it is told nothing of it."""
    if event["kind"] in _UNCOMPARED or event.get("why") == "no-token":
        return None
    # It asks whether a place is full only if DiNO would go there, and has no name for a house component.
    unseen = {"skipped", "slot", "tile", "specialist"}
    if event.get("deck") == "manip" or event["kind"] in ("play", "dino-skips", "discard"):
        unseen |= {"card", "cards"}
    if event.get("why", "").startswith("specialists."):
        unseen.add("why")
    return {name: fact for name, fact in event.items() if name not in unseen}


class DigitalTable:
    """Plays a whole game at once. `told` holds each DiNO's events, and the starts of seasons and Upkeeps."""

    def __init__(self, box, seed, mode, people, dinos, level):
        options = {"mode": mode, "players": people + dinos, "dino": dinos, "dino_level": level}
        game = self.game = TITLE.open(
            printed_game(box), options | ({"elites": seed % 2 == 0} if mode == "full" else {})
        )
        watched = game.dino.mainland = _Watched()
        state = self.state = game.blank(seeded(seed))
        state.events, whim = [], random.Random(seed)
        state.begin()
        while not state.is_over:
            seat = state.to_act()[0]
            state.apply(seat, whim.choice(state.for_bots(seat)))
        self.box = box
        self.set_up = [
            f"mode {mode}",
            f"people {people}",
            f"dinos {dinos}",
            f"level {level}",
            f"start {seed}",
        ]
        self._events = [
            {"kind": event["kind"], "seat": event["seat"], **event["facts"]} for event in state.events
        ]
        self._read_events()
        self._positions = {
            (seat, sum(at < told for at in self._places[seat])): position
            for seat, told, position in watched.looks
        }

    def _read_events(self):
        dinos = self.state.minds
        self._places, self._robberies, self._chance = defaultdict(list), defaultdict(list), defaultdict(deque)
        for at, event in enumerate(self._events):
            kind, seat = event["kind"], event["seat"]
            if kind in ("order", "news"):
                self._chance[kind].append(event[kind])
            elif kind == "sighting":
                self._sighted = event["card"]
            elif kind in ("season", "upkeep"):
                for dino in dinos:
                    self._places[dino].append(at)
            elif seat not in dinos:
                continue
            elif (kind, event.get("what")) == ("lose", "promotion") and self._events[at + 1][
                "seat"
            ] not in dinos:
                self._robberies[seat].append(len(self._places[seat]))
            elif comparable(event):
                self._places[seat].append(at)
                if kind in ("draw", "roll"):
                    self._chance[event.get("deck", "dice"), seat] += event.get("cards") or event["dice"]
        self.told = {seat: [comparable(self._events[at]) for at in self._places[seat]] for seat in dinos}

    def entries(self, pad):
        """Yields what a player would enter next on the pad, until the game is over. Fills in `heard`."""
        yield from self.set_up
        real, earlier, moves = pad.real, [], 0
        while True:
            events = [event for event in earlier + real.events if comparable(event)]
            self.heard = {
                seat: [
                    comparable(e) for e in events if e["seat"] == seat or e["kind"] in ("season", "upkeep")
                ]
                for seat in self.told
            }
            for seat, heard in self.heard.items():
                assert heard[-9:] == self.told[seat][: len(heard)][-9:]
            if real.is_over:
                return
            if real.question:
                yield entry_for(real.question, moves, str(self._answer(real.question, real.state)))
            else:
                for seat, robberies in self._robberies.items():
                    while robberies and robberies[0] == len(self.heard[seat]):
                        robberies.pop(0)
                        yield f"count {seat} promotion by -1"
                earlier = events
                yield f"go {moves}"
            moves += 1

    def _answer(self, question, shown):
        kind, seat, options, about = question.kind, question.seat, question.options, question.about
        values, parts = self.game.values, self.game.parts
        if kind == "order":
            return ",".join(str(who) if who in self.told else "p" for who in self._chance[kind].popleft())
        if kind == "news":
            return self._chance[kind].popleft()
        if kind in ("dna", "edna", "rampage", "upkeep"):
            return self._chance[kind if "dna" in kind else "dice", seat].popleft()
        if kind in ("sell", "sector"):
            table, _, name = about[0].partition(".")
            return getattr(values.components()[table][name], kind)
        if kind == "credits":
            return values.setup.credits[seat]
        if kind == "sighting":
            return self._sighted
        if kind == "special":
            return "none"
        if kind == "end-effects":
            return 0
        if kind == "end-facilities":
            tiles = [tile.kind for tile in self.state.parks[seat].tiles if not tile.damaged]
            named = [tile.kind.id for tile in shown.parks[seat].tiles if not tile.damaged]
            return sum(
                tile.vp for tile, name in zip(tiles, named, strict=True) if f"facilities.{name}" in about
            )
        if kind == "cost":
            built = {e["space"]: e["tile"] for e in self._events if (e["kind"], e["seat"]) == ("build", seat)}
            return values.facilities[built[about[1]] if about[1:] else about[0].partition(".")[2]].cost

        at = self._places[seat][len(self.heard[seat])]
        coming, before = self._events[at], self._events[at - 1]
        if kind == "manipulation":
            return coming["card"] if coming["card"] in options else "-other"
        if kind == "bonus-visitors":
            row = values.visitors.seasons[str(shown.season)]
            usual = row.many if self.game.players >= values.visitors.many_from else row.few
            return coming["n"] - usual[shown.order.index(seat)]
        if kind == "promotion":
            if coming.get("what") != "promotion":
                return "none"
            is_robbed = (before["kind"], before.get("what")) == ("lose", "promotion")
            return "board" if not is_robbed else before["seat"] if before["seat"] in self.told else "p"
        return self._look(question, self._positions[seat, len(self.heard[seat])], parts)

    def _look(self, question, table, parts):
        """Reads the answer off the mainland."""
        kind, options, about = question.kind, question.options, question.about
        boneyard = [parts.species[card] for card in table.discards[DNA]]
        if kind == "free":
            place = next(place for place in parts.places if place.id == about[0])
            return "yes" if len(occupants(table, question.seat, place)) < place.spaces else "no"
        if kind == "enough":
            return "yes" if sum(card.key in about for card in boneyard) >= int(about[0]) else "no"
        if kind in ("boneyard", "market", "on-top"):
            there = {
                "boneyard": boneyard,
                "market": [parts.species[card] for card in table.market if card != NOTHING],
                "on-top": [parts.facilities[stack[-1]] for stack in table.stacks if stack],
            }[kind]
            return next((name for name in options if name in [part.id for part in there]), "none")
        if kind == "specialist":
            card = Mainland().specialist(table, question.seat, about[0])
            if card == NOTHING:
                return "none"
            name = parts.specialists[card].id
            is_star = self.game.values.specialists[name].cost == int(about[1])
            return name if name in options else "-star" if is_star else "-other"
        if kind == "beds":
            return self._tile.fixed("beds")
        slot = int(about[0]) - 1
        number = in_slot(table.large, slot) if kind == "large" else in_slot(table.stacks[slot], -1)
        if number == NOTHING:
            return "none"
        tile = self._tile = parts.facilities[number]
        if tile.id in options:
            return tile.id
        return f"-large-{tile.sector}" if tile.is_large else "-hotel" if tile.is_hotel else f"-{tile.sector}"

    def play_beside(self):
        pad = DinoCompanion(TITLE, self.box)
        for entry in self.entries(pad):
            pad.take(entry)
        return pad
