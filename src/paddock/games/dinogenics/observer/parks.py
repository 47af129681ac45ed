"""The parts of an observation with a row for each seat."""

from paddock.games.dinogenics.dino.model.saving import save_mind
from paddock.games.dinogenics.observer.axes import MANY, MOST, ids
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import has, members
from paddock.games.dinogenics.rules.model.goods import DECK
from paddock.games.dinogenics.rules.model.park import Park
from paddock.games.dinogenics.rules.model.saving import HOLDINGS
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.kit.extras import Numbers, Observer

AMOUNTS = (*HOLDINGS, "workers", "score", "reputation", "beds")
USES = ("guarded", "soothed", "dismantled")
MARKS = ("fed", "unfed", "marked")
HELD = ("hand", "drawn")


class Parks:
    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats, parts = observer.flags, observer.numbers, observer.seats, game.parts
        spaces, edges = game.island.names, game.island.edge_names
        species, cards, staff = ids(parts.species), ids(parts.cards), ids(parts.specialists)

        self._amounts = numbers(
            "amounts", "Holdings, by seat and kind.", seats, AMOUNTS, high=MOST, low=-MOST
        )
        self._uses = numbers("uses", "Uses this season, by seat and ability.", seats, USES, high=MANY)
        self._fences = flags("fences", "Fences standing, by seat and edge.", seats, edges)
        self._tiles = flags(
            "facilities", "By seat, facility and space.", seats, ids(parts.facilities), spaces
        )
        self._damaged = flags("damaged", "Damaged facilities, by seat and space.", seats, spaces)
        self._dinos = numbers("dinosaurs", "By seat, species and space.", seats, species, spaces, high=MANY)
        self._marks = numbers(
            "marks",
            "Dinosaurs' growth and Upkeep marks, by seat, mark and space.",
            seats,
            ("growth", *MARKS),
            spaces,
            high=MANY,
        )
        self._ages = numbers(
            "ages",
            "When the newest piece came, from 1, by seat, kind and space.",
            seats,
            ("facility", "dinosaur"),
            spaces,
            high=MANY,
        )
        self._staff = numbers("staff", "Specialists hired, by seat and card.", seats, staff, high=MANY)
        self._training = numbers(
            "training",
            "By seat, ready or flipped, and token.",
            seats,
            ("ready", "flipped"),
            ids(parts.tokens),
            high=MANY,
        )
        self._known = numbers("cards", "Known cards, by seat, zone and card.", seats, HELD, cards, high=MANY)
        self._unseen = numbers("unseen", "Other cards, by seat, zone and deck.", seats, HELD, DECK, high=MANY)

    def fill(self, out: Numbers, state: DinoGenicsState, seat: int, rows: list[int]) -> None:
        for owner, score in enumerate(state.scores()):
            park, row = state.parks[owner], rows[owner]
            standing = [park.workers, score, reputation(state, owner), beds(state, owner)]
            for place, amount in enumerate(park.goods + standing):
                out[self._amounts.row(row, place)] = amount
            for place, uses in enumerate([park.guarded, park.soothed, park.dismantled]):
                out[self._uses.row(row, place)] = uses
            for card in park.specialists:
                out.add(self._staff.row(row, card.number))
            for slot, token in enumerate(park.training):
                out.add(self._training.row(row, has(park.flipped, slot)) + token.number)
            self._fill_island(out, park, row)
            for place, held in enumerate([state.rules.hands[owner], state.rules.drawn[owner]]):
                for deck, zone in enumerate(held):
                    for kind in state.zones.seen_in_order(zone, seat):
                        if kind is None:
                            out.add(self._unseen.row(row, place) + deck)
                        else:
                            out.add(self._known.row(row, place) + kind)

    def _fill_island(self, out: Numbers, park: Park, row: int) -> None:
        out.count(self._fences.row(row), members(park.habitats.fences))
        for older, tile in enumerate(park.tiles):
            out[self._tiles.row(row, tile.kind.number) + tile.space] = 1
            out[self._damaged.row(row, tile.space)] = tile.damaged
            out[self._ages.row(row, 0) + tile.space] = older + 1
        for older, dino in enumerate(park.dinos):
            out.add(self._dinos.row(row, dino.species.number) + dino.space)
            out[self._ages.row(row, 1) + dino.space] = older + 1
            marks = [dino.growth, park.is_fed(dino), park.is_unfed(dino), park.is_marked(dino)]
            for place, mark in enumerate(marks):
                out.add(self._marks.row(row, place) + dino.space, mark)


class Minds:
    """What foretells DiNO's turns. Its cards are among those that everyone knows."""

    def __init__(self, observer: Observer, game: DinoGenics) -> None:
        flags, numbers, seats = observer.flags, observer.numbers, observer.seats
        species = ids(game.parts.species)
        self._level = numbers("dino_level", "Each seat's DiNO level, or 0 for a player.", seats, high=MANY)
        self._stacks = numbers(
            "dino_stacks",
            "Its preferred species, by seat, fact and species.",
            seats,
            ("rank", "cards", "need", "complete"),
            species,
            high=MANY,
        )
        self._spares = numbers(
            "dino_spares",
            "Its lowest spare's place from the top, by seat and species.",
            seats,
            species,
            high=MANY,
        )
        self._gaps = numbers(
            "dino_gaps",
            "Lost fences, the oldest 1, by seat and edge.",
            seats,
            game.island.edge_names,
            high=MANY,
        )
        self._discards = flags(
            "dino_discards", "Cards drawn since the shuffle, by seat and card.", seats, game.dino.card_names
        )

    def fill(self, out: Numbers, state: DinoGenicsState, rows: list[int]) -> None:
        for seat, row in enumerate(rows):
            if mind := save_mind(state, seat):
                out[self._level.at(row)] = mind["level"]
                for rank, stack in enumerate(mind["stacks"], 1):
                    for at, fact in enumerate((rank, stack["cards"], stack["need"], stack["complete"])):
                        out[self._stacks.at(row, self._stacks.axes[1][at], stack["species"])] = fact
                for part, names in ((self._spares, mind["spares"]), (self._gaps, mind["gaps"])):
                    for place, name in enumerate(names, 1):
                        out[part.at(row, name)] = place
                self._discards.count(out, mind["discards"], row)
