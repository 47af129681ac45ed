"""Every action of a game. An attribute is its verb's first action, to which a kind or a space is added."""

from collections.abc import Iterable

from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.rules.island.creating import mixtures
from paddock.games.dinogenics.rules.island.geometry import Island
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Source
from paddock.games.dinogenics.rules.model.contents import Contents
from paddock.kit import Game


class Actions:
    """The numbers of a game's actions, by verb."""

    def __init__(
        self, game: Game, values: DinoGenicsBox, parts: Contents, island: Island, ops: set[str]
    ) -> None:
        """`ops` are the operations that the box uses."""

        def verb(word: str, objects: Iterable[object] = ("",)) -> int:
            names = (thing.id if isinstance(thing, Source) else thing for thing in objects)
            return game.add_actions([f"{word} {name}".strip() for name in names])

        def numbered(word: str, most: int) -> int:
            return verb(word, range(1, most + 1))

        self._spaces, self._tiles = len(island.names), len(parts.facilities)
        self.done, self.yes, self.no = verb("done"), verb("yes"), verb("no")
        self.option = numbered("option", 6)
        self.number = verb("number", range(10))
        self.rival = verb("rival", range(game.players))

        self.worker, self.share = verb("worker", parts.places), verb("share", parts.places)
        self.visit = verb("visit", parts.places)
        self.rest, self.works = verb("rest"), verb("works")

        self.keep, self.discard = verb("keep", parts.cards), verb("discard", parts.cards)
        self.take, self.give = verb("take", parts.species), verb("give", parts.species)
        self.sell, self.splice = verb("sell", parts.species), verb("splice", parts.species)
        self.play = verb("play", parts.manipulations) - len(parts.species)
        slots = len(values.market.slots)
        self.buy, self.slot = numbered("buy", slots), numbered("slot", slots)
        self.news = numbered("news", 9)
        # A recipe is a species and its wilds; see `creating.Recipe`.
        self.create: dict[tuple[int, ...], int] = {}
        for species in parts.species:
            for mixture in mixtures(max(species.need, species.kin_need) // 2):
                words = zip(("refined", "wild", "pair"), mixture, strict=True)
                name = " ".join([species.id, *(word for word, n in words for _ in range(n))])
                self.create[species.number, *mixture] = verb("create", [name])
        self.recipes = {action: recipe for recipe, action in self.create.items()}

        self.fences = numbered("fences", values.city.fence_lots) - 1
        stacks = range(1, values.setup.stacks + 1)
        self.build = verb(
            "build", (f"{tile.id} from {stack}" for stack in stacks for tile in parts.facilities)
        )
        self.site, self.place = verb("site", island.names), verb("place", island.names)
        self.on_tile = {word: verb(word, island.names) for word in ("repair", "damage", "demolish")}

        self.fence, self.break_ = verb("fence", island.edge_names), verb("break", island.edge_names)
        self.enclose, self.dismantle = verb("enclose", island.names), verb("dismantle", island.names)
        self.extend = {
            (space, other): verb("extend", [f"{island.names[space]} to {island.names[other]}"])
            for space, doors in enumerate(island.doors)
            for _, other in doors
        }
        everyone = [f"{species.id} {space}" for species in parts.species for space in island.names]
        self.move, self.dinosaur = verb("move", everyone), verb("dinosaur", everyone)

        self.large = verb("large", parts.facilities)
        self.hire, self.specialist = verb("hire", parts.specialists), verb("specialist", parts.specialists)
        self.ocean, self.train = verb("ocean"), verb("train")
        self.token, self.use = verb("token", parts.tokens), verb("use", parts.tokens)
        # Only a box with their operation has these.
        self.send = verb("send", parts.places if "displace" in ops else ())
        self.scrap = verb("scrap", parts.facilities if "dismiss" in ops else ())
        self.dismiss = verb("dismiss", parts.specialists if "dismiss" in ops else ())
        self.verbs = [name.partition(" ")[0] for name in game.actions]

    def more(self, game: Game, names: list[str]) -> int:
        """Adds actions that only some boxes have, and returns the first."""
        self.verbs += [name.partition(" ")[0] for name in names]
        return game.add_actions(names)

    def about(self, first: int, dino: Dino) -> int:
        return first + dino.species.number * self._spaces + dino.space

    def build_from(self, stack: int, tile: int) -> int:
        return self.build + stack * self._tiles + tile
