"""Sets out parks and a mainland, and plays named actions on them with scripted dice and draws.

Lists of cards, tiles and the like are ids with spaces between them: `raptor*2` is two, and `.` is a gap.
"""

import re
from dataclasses import dataclass
from functools import cache

import paddock
from paddock.engine.chance import Chance
from paddock.engine.events import seen_by
from paddock.engine.steps import NOBODY
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats, Tile
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model import saving
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.season import scenarios, seasons
from paddock.games.dinogenics.rules.season.turns import NEXT_TURN
from paddock.games.dinogenics.rules.season.upkeep import UPKEEP


def words(text):
    """`raptor*2 mutant` as a list of three."""
    counted = (word.partition("*") for word in text.split())
    return [name for name, _, times in counted for _ in range(int(times or 1))]


@dataclass
class Park:
    """`island` is a diagram whose last row is row 1 and whose first column is a; `/` also ends a row.

        .  A+raptor*2  .       | basic-hotel
        .  A           biodome | museum!

    A space is `.`, or things joined by `+`: a capital for the pen that it is in, species, and a facility,
    with `!` if it is damaged. `c1:A+raptor` names its own space, so a sparse island needs no rows.
    Things are as old as their place in the text. `fences` are further edges, and `gaps` are missing ones.

    `hand` holds DNA, eDNA and Manipulation cards. A Training Token with `!` lies face down.
    `sent` are the places where the seat has a worker already, and `workers` is how many it has left.
    """

    island: str = ""
    hand: str = ""
    credits: int = 0
    vp: int = 0
    goats: int = 0
    reserve: int = 0
    visitors: int = 0
    scandals: int = 0
    refined: int = 0
    market_tokens: int = 0
    promotions: int = 0
    fences: str = ""
    gaps: str = ""
    specialists: str = ""
    training: str = ""
    sent: str = ""
    workers: int = 4

    def things(self):
        """Each thing in the diagram, with the name of its space."""
        rows = re.split("[/\n]", self.island.replace("|", " ").strip())
        for y, row in enumerate(rows):
            for x, cell in enumerate(row.split()):
                space, _, things = cell.rpartition(":")
                for thing in words(things.replace("+", " ").replace(".", "")):
                    yield thing, space or f"{'abcde'[x]}{len(rows) - y}"


class Luck(Chance):
    """Every die must be named. A named draw waits for a deck that has it; others take the first kind left."""

    def __init__(self, dice="", draws=""):
        self.dice, self.draws = words(dice), words(draws)

    def pick(self, stream, options, key=-1):
        faces = [stream.faces[option] for option in options]
        if stream.name.endswith(" die"):
            assert self.dice, f"the {stream.name} was rolled, and the test names no face for it"
            return faces.index(self.dice.pop(0))
        return faces.index(self.draws.pop(0)) if self.draws and self.draws[0] in faces else 0

    def clone(self):
        return Luck(" ".join(self.dice), " ".join(self.draws))

    def save(self):
        return {"source": "system"}


@cache
def load(box="house-1", **options):
    return paddock.load("dinogenics", box, **options)


class Seat:
    """What a seat sees of its own park: any key of its view, and some of them in a shorter form."""

    def __init__(self, view):
        vars(self).update(view)
        self.hand = sorted(view["hand"]["dna"] + view["hand"]["edna"])
        self.manips = sorted(view["hand"]["manip"])
        self.fences = set(view["fences"])
        self.dinosaurs = [f"{dino['species']} {dino['space']}" for dino in view["dinosaurs"]]
        self.growth = [dino["growth"] for dino in view["dinosaurs"]]
        self.facilities = {tile["space"]: tile["id"] + "!" * tile["damaged"] for tile in view["facilities"]}
        flipped = view["tallies"]["flipped"]
        self.training = [token + "!" * (flipped >> slot & 1) for slot, token in enumerate(view["training"])]


class Table:
    """A Park a seat, and empty ones up to `players`. Seat 0 is to send a worker in season 2 of a Full Game.

    The mainland is empty but for the Basic Hotels, the Aquatic Habitats and what is named. `stacks` are
    stacks 2 to 4; they and `contractors` end with their top. `news` is active, but its `now` effect is past.
    Whatever is named comes out of its deck. `table[seat]` is a `Seat`.
    """

    def __init__(
        self,
        *parks,
        players=2,
        season=2,
        market="",
        boneyard="",
        discards="",
        stacks=(),
        news=None,
        upcoming=None,
        large="",
        specialists="",
        contractors="",
        display="",
        **options,
    ):
        usual = {} if "scenario" in options else {"players": max(players, len(parks)), "mode": "full"}
        game = self.game = load(**usual | options)
        state = self.state = game.blank(Luck())
        seasons.lay_out(state)
        state.season = season
        for seat in state.order:
            self._set_park(seat, parks[seat] if seat < len(parks) else Park())
        state.market = _padded(self._cards(market), state.market)
        for card in self._cards(f"{boneyard} {discards}"):
            cards.discard(state, card)
        state.stacks = (state.stacks[0], *(self._tiles(s) for s in [*stacks, "", "", ""][:3]))
        state.large = _padded(self._tiles(large), state.large)
        state.active, state.upcoming = self._pull(f"{news or '.'} {upcoming or '.'}", game.news_deck)
        state.specialists = _padded(self._pull(specialists, game.specialist_deck), state.specialists)
        state.contractors = self._pull(contractors, game.specialist_deck)
        state.display = self._pull(display, game.token_deck)
        self._start((seasons.SEASON, ()), (UPKEEP, ()), (NEXT_TURN, (0,)), runs=any(self._workers()))

    @classmethod
    def new(cls, seed=0, **options):
        """A game as it is really set up."""
        table = cls.__new__(cls)
        table.game = load(**options)
        table.state = table.game.new(seed)
        table.state.events = []
        return table

    # Playing

    def play(self, *actions, dice="", draws=""):
        """Whoever is to act takes each action. All of `dice` and `draws` must be used."""
        luck = self.state.chance = Luck(dice, draws)
        for action in actions:
            self.state.apply(self.turn, self.state.parse(self.turn, action))
        return self._checked(luck)

    def upkeep(self, *actions, dice="", draws=""):
        """Goes straight to Upkeep, answers its questions with `actions`, and stops after step 9."""
        self.state.turn, self.state.token = NOBODY, NOTHING
        return self._start((UPKEEP, ()), actions=actions, dice=dice, draws=draws)

    def next_season(self, *actions, dice="", draws=""):
        """Goes straight to the opening of the next season, in which the upcoming news becomes active."""
        assert self.state.active == NOTHING, "the active news is discarded in Upkeep"
        self.state.turn, self.state.token, self.state.workers = NOBODY, NOTHING, ()
        return self._start((seasons.SEASON, ()), actions=actions, dice=dice, draws=draws)

    def end(self):
        """Ends the game as it stands."""
        return self._start()

    def leave(self, deck, kept=""):
        """Takes all but these out of a deck: cards go to their discards, and the rest leave the game."""
        game, zones = self.game, self.state.zones
        (deck,) = [each for each in game.layout.decks if each.stream.name == deck]
        kinds = self._pull(kept, deck)
        table = {"bag": "facilities", "large": "facilities"}.get(deck.stream.name, deck.stream.name)
        for kind in zones.contents(deck):
            if deck in game.decks:
                cards.discard(self.state, kind)
            else:
                self.state.gone += (f"{table}.{deck.stream.faces[kind]}",)
        zones.fill(deck, kinds)
        return self

    # Looking

    def __getitem__(self, seat):
        return Seat(self.view(seat)["seats"][seat])

    def view(self, seat=None):
        return self.state.view(seat)

    @property
    def turn(self):
        (seat,) = self.state.to_act()
        return seat

    @property
    def step(self):
        """The name of the decision that is waiting, or `over`."""
        return "over" if self.state.is_over else self.state.frame(self.turn)[0].name

    @property
    def prompt(self):
        step, seat, args = self.state.frame(self.turn)
        return step.prompt(self.state, seat, args)

    def legal(self, verb=""):
        """What follows the verb in each legal action that has it; without a verb, the whole names."""
        names = [self.state.name(self.turn, action) for action in self.state.legal(self.turn)]
        return {name.removeprefix(verb).strip() for name in names if verb in ("", name.split()[0])}

    @property
    def verbs(self):
        return {name.split()[0] for name in self.legal()}

    def refusal(self, action):
        """Why the action may not be taken; empty if it may."""
        assert self.game.action_named(action) is not None, f"no action is called {action}"
        try:
            self.state.parse(self.turn, action)
        except paddock.IllegalAction as error:
            return str(error)
        return ""

    def heard(self, *kinds, seat=None):
        """The events of these kinds, or of all, as a seat or a spectator learns of them."""
        events = [seen_by(event, seat) for event in self.state.events]
        return [event for event in events if event and (not kinds or event["kind"] in kinds)]

    def faults(self, seat=0):
        """For each dinosaur, oldest first, why it is not settled: `kind`, `size`, `company` or nothing."""
        park = self.state.parks[seat]
        return [park.habitats.faults.get(dino.number, "") for dino in park.dinos]

    @property
    def market(self):
        return " ".join(card or "." for card in self.view()["market"])

    @property
    def boneyard(self):
        return sorted(self.view()["boneyard"])

    @property
    def band(self):
        return scenarios.band(self.state, self.game.scenario)

    # Setting out

    def _start(self, *frames, runs=True, actions=(), dice="", draws=""):
        state = self.state
        luck = state.chance = Luck(dice, draws)
        state.events = []
        state.frames()[:] = [(step, NOBODY, args) for step, args in frames if runs]
        state._asked = NOBODY  # It remembers the legal actions of the question that has just been dropped.
        state.resume(NOBODY)
        for action in actions:
            state.apply(self.turn, state.parse(self.turn, action))
        return self._checked(luck)

    def _checked(self, luck):
        assert (luck.dice, luck.draws) == ([], []), "these dice and draws were not used"
        self.state.audit()
        return self

    def _workers(self):
        return [park.workers for park in self.state.parks]

    def _pull(self, names, deck):
        kinds = [NOTHING if name == "." else deck.stream.faces.index(name) for name in words(names)]
        for name, kind in zip(words(names), kinds, strict=True):
            if kind != NOTHING:
                assert kind in self.state.zones.contents(deck), f"no {name} is left in this game"
                self.state.zones.pull(deck, kind)
        return tuple(kinds)

    def _cards(self, names):
        game = self.game
        kinds = saving.numbers([None if name == "." else name for name in words(names)], game.parts.cards)
        decks = [game.decks[game.parts.deck_of[kind]] for kind in kinds]
        return tuple(self._pull(name, deck)[0] for name, deck in zip(words(names), decks, strict=True))

    def _tiles(self, names):
        game, state = self.game, self.state
        kinds = saving.numbers(words(names), game.parts.facilities)
        for kind in (game.parts.facilities[kind] for kind in kinds):
            if kind.supply == "stack":
                state.stacks = (state.stacks[0][:-1], *state.stacks[1:])
            elif kind.supply == "large-pile":
                state.large_pile = state.large_pile[:-1]
            else:
                self._pull(kind.id, game.large_deck if kind.is_large else game.bag)
        return kinds

    def _set_park(self, seat, given):
        game, state = self.game, self.state
        parts, park = game.parts, state.parks[seat]
        park.habitats = self._habitats(given)
        park.born, park.workers = len(park.dinos), given.workers
        park.goods = [getattr(given, name) for name in saving.HOLDINGS]
        state.promotions -= given.promotions
        for card in self._cards(given.hand):
            state.zones.add(cards.hand_for(state, seat, card), card, audience=0)
        hired = self._pull(given.specialists, game.specialist_deck)
        park.specialists = tuple(parts.specialists[card] for card in hired)
        tokens = self._pull(given.training.replace("!", ""), game.token_deck)
        park.training = tuple(parts.tokens[token] for token in tokens)
        park.flipped = sum(1 << slot for slot, name in enumerate(words(given.training)) if "!" in name)
        state.workers += tuple((place, seat) for place in saving.numbers(words(given.sent), parts.places))

    def _habitats(self, given):
        parts, island = self.game.parts, self.game.island
        borders, tiles, dinos = {}, [], []
        for thing, name in given.things():
            space = island.numbers[name]
            if thing.isupper():
                borders[thing] = borders.get(thing, 0) ^ island.edges_of[space]
            elif thing in parts.species_named:
                dinos.append(Dino(len(dinos), parts.species_named[thing], space))
            else:
                (kind,) = self._tiles(thing.removesuffix("!"))
                tiles.append(Tile(parts.facilities[kind], space, thing.endswith("!")))
        fences = sum(1 << island.edge_names.index(edge) for edge in given.fences.split())
        for border in borders.values():
            fences |= border
        fences &= ~sum(1 << island.edge_names.index(edge) for edge in given.gaps.split())
        return Habitats(island, fences, tuple(tiles), tuple(dinos))


def _padded(row, gaps):
    return row + gaps[len(row) :]
