"""What a box and a mode put into one game."""

from typing import Final, TypeVar

from paddock.games.dinogenics.box.schema import DinoGenicsBox, Mode
from paddock.games.dinogenics.rules.model.components import (
    Component,
    Facility,
    Node,
    Place,
    Script,
    Source,
    Species,
)
from paddock.games.dinogenics.rules.model.goods import DNA, EDNA, MANIP

C = TypeVar("C", bound=Component)
# The operations that play a card or copy an action, and so can't themselves be chosen by `act`.
INDIRECT: Final = ("play", "copy")


class Contents:
    """A game's components. All are numbered in every mode, and `select` lists those in play."""

    def __init__(self, box: DinoGenicsBox, script: Script, players: int) -> None:
        self.species = [Species(script, name, n, part) for n, (name, part) in enumerate(box.species.items())]
        self.facilities = [
            Facility(script, name, n, part) for n, (name, part) in enumerate(box.facilities.items())
        ]
        self.dearest_tile = max([tile.cost for tile in self.facilities], default=0)

        def plain(table: str, first: int = 0) -> list[Component]:
            parts = box.components()[table].items()
            return [Component(script, table, name, n, part) for n, (name, part) in enumerate(parts, first)]

        self.specialists = plain("specialists")
        # DNA and Manipulation cards are numbered together, so that one action can name any card in hand.
        self.manipulations = plain("manipulations", len(self.species))
        self.cards: list[Component] = [*self.species, *self.manipulations]
        self.news = plain("news")
        self.tokens = plain("tokens")
        self.species_named = {species.id: species for species in self.species}

        self.places: list[Place] = []
        for name, written in box.locations.items():
            spaces = written.spaces[str(players)]
            place = Place("locations", name, len(self.places), written.title, spaces, written.fee)
            place.takes(script.compile(place, written.do))
            self.places.append(place)
        self.place_named = {place.id: place for place in self.places}
        self.hosted: dict[Component, Place] = {}
        for host in (*self.news, *self.facilities):
            if "space" in host.triggers:
                trigger = host.triggers["space"][0]
                name = f"news-{host.id.lower()}" if host.table == "news" else host.id
                assert isinstance(trigger.written.n, int)
                place = Place(host.table, name, len(self.places), host.title, trigger.written.n)
                self.hosted[host] = place
                place.host = host
                place.takes(trigger.do)
                self.places.append(place)
        everything = (*self.cards, *self.facilities, *self.specialists, *self.news, *self.tokens)
        self.by_key: dict[str, Source] = {c.key: c for c in (*self.place_named.values(), *everything)}

    def select(self, mode: Mode, extra_species: list[str], elites: bool) -> None:
        """List the cards and tiles of a mode. Rules G1, G2, G3, G4."""

        def copies(components: list[C], sets: list[str] | None = None) -> list[C]:
            return [c for c in components if c.set in (sets or mode.sets) for _ in range(c.copies)]

        self.locations = [self.place_named[name] for name in dict.fromkeys(mode.locations)]
        self.direct = [p for p in self.locations if not any(n.written.op in INDIRECT for n in p.do)]
        extras = [s for s in self.species if s.id in extra_species and s.set not in mode.sets]
        species = copies(self.species) + [s for s in extras for _ in range(s.copies)]
        decks = ("edna", "elite") if elites else ("edna",)
        for kind in self.species:
            kind.deck = EDNA if kind.written_deck in ("edna", "elite") else DNA
        self.deck_of = [kind.deck for kind in self.species] + [MANIP] * len(self.manipulations)
        self.deck_cards = [
            [kind.number for kind in species if kind.written_deck == "dna"],
            [kind.number for kind in species if kind.written_deck in decks],
            [card.number for card in copies(self.manipulations)],
        ]
        tiles = copies(self.facilities, [*mode.sets, *mode.tile_sets])
        self.tiles: dict[str, list[int]] = {supply: [] for supply in ("bag", "stack", "large", "large-pile")}
        for tile in tiles:
            if tile.id not in mode.without and (tile.set in mode.sets or not tile.is_large):
                self.tiles[tile.supply].append(tile.number)
        self.specialist_cards = [card.number for card in copies(self.specialists)]
        self.news_cards = [card.number for card in copies(self.news)]
        self.token_tiles = [token.number for token in copies(self.tokens)]
        self.hybrids = [kind for kind in self.species if kind.is_hybrid and kind.set in mode.sets]
        self.wilds = [kind for kind in self.species if kind.is_wild and kind in species]

    def met(self, nodes: list[Node]) -> set[Source]:
        """Whatever a player can come across. A species needs cards, or an effect that places it."""
        found: set[Source] = {*self.locations, *self.hybrids}
        found.update([self.cards[card] for deck in self.deck_cards for card in deck])
        found.update([component for component in self.in_play() if component.table != "species"])
        spawns = [node for node in nodes if node.written.op == "spawn" and node.source in found]
        found.update([self.species_named[node.what] for node in spawns])
        return found

    def in_play(self) -> list[Component]:
        """The components whose effects can work. An effect can make any species, so all count."""
        return [
            *self.species,
            *(self.facilities[tile] for tiles in self.tiles.values() for tile in tiles),
            *(self.specialists[card] for card in self.specialist_cards),
            *(self.news[card] for card in self.news_cards),
            *(self.tokens[token] for token in self.token_tiles),
        ]
