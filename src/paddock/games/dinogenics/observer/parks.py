"""The parts of an observation with a row for each seat."""

from paddock.games.dinogenics.observer.axes import MANY, MOST, ids
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import has
from paddock.games.dinogenics.rules.model.goods import DECK
from paddock.games.dinogenics.rules.model.saving import HOLDINGS
from paddock.kit import View
from paddock.kit.extras import Floats, Observer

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

    def fill(self, out: Floats, park: View, row: int) -> None:
        tallies = park["tallies"]
        for at, name in enumerate(AMOUNTS, self._amounts.at(row)):
            out[at] = park[name]
        for at, name in enumerate(USES, self._uses.at(row)):
            out[at] = tallies[name]
        self._fences.count(out, park["fences"], row)
        for age, tile in enumerate(park["facilities"], 1):
            out[self._tiles.at(row, tile["id"], tile["space"])] = 1
            out[self._damaged.at(row, tile["space"])] = tile["damaged"]
            out[self._ages.at(row, "facility", tile["space"])] = age
        for age, dino in enumerate(park["dinosaurs"], 1):
            space = dino["space"]
            out[self._dinos.at(row, dino["species"], space)] += 1
            out[self._ages.at(row, "dinosaur", space)] = age
            out[self._marks.at(row, "growth", space)] += dino["growth"]
            for mark in MARKS:
                out[self._marks.at(row, mark, space)] += has(tallies[mark], dino["number"])
        self._staff.count(out, park["specialists"], row)
        for slot, token in enumerate(park["training"]):
            out[self._training.at(row, "flipped" if has(tallies["flipped"], slot) else "ready", token)] += 1
        for place in HELD:
            for deck, cards in park[place].items():
                self._known.count(out, cards, row, place)
                out[self._unseen.at(row, place, deck)] = cards.count(None)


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

    def fill(self, out: Floats, view: View, rows: list[int]) -> None:
        for park, row in zip(view["seats"], rows, strict=True):
            if mind := park["dino"]:
                out[self._level.at(row)] = mind["level"]
                for rank, stack in enumerate(mind["stacks"], 1):
                    for at, fact in enumerate((rank, stack["cards"], stack["need"], stack["complete"])):
                        out[self._stacks.at(row, self._stacks.axes[1][at], stack["species"])] = fact
                for part, names in ((self._spares, mind["spares"]), (self._gaps, mind["gaps"])):
                    for place, name in enumerate(names, 1):
                        out[part.at(row, name)] = place
                self._discards.count(out, mind["discards"], row)
