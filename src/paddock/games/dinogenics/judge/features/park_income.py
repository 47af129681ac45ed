"""What a park's dinosaurs, tiles and staff will bring in. Most moves leave these as they are."""

from paddock.games.dinogenics.judge.features.effects import Effects
from paddock.games.dinogenics.judge.features.fencing import HOMELESS, fences_for
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.rules.effects.amounts import amount, beds, modifier, reputation
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.island.housing import MOST_GAPS
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit.extras import Features


class ParkIncome:
    """A park's income. An unsettled dinosaur counts in full, and `strays` says what would settle it."""

    def __init__(self, outlook: Outlook, state: Position) -> None:
        seat, park = outlook.seat, state.parks[outlook.seat]
        habitats = self._habitats = park.habitats
        self._fences: dict[Species, int] = {}
        self.species = {dino.species for dino in park.dinos}
        self.rations = max(modifier(state, seat, "ration"), 0)
        self.meal = sum([dino.species.goats for dino in park.dinos])
        self.strays = [(dino, self._mending(dino)) for dino in park.dinos if dino.number in habitats.faults]

        effects, tiles = Effects(outlook, state), [tile for tile in park.tiles if not tile.damaged]
        rep_of_strays = sum([amount(state, seat, dino.species.rep) for dino, _ in self.strays])
        rep = self.rep = reputation(state, seat) + rep_of_strays
        room = beds(state, seat)
        lasting = [effects.lasting(tile.kind, tile.space) for tile in tiles]
        lasting += [effects.lasting(card) for card in park.specialists]
        lasting += [effects.lasting(dino.species, dino.number) for dino in park.dinos]
        empty = sum([tile.kind.holds != "" and not habitats.herd(tile.space) for tile in tiles])
        variety = outlook.rules.values.scoring.species * len(self.species)
        self.points = sum([tile.kind.vp for tile in tiles]) + variety + effects.headline()
        self.features: Features = {
            "dinosaurs": outlook.seasons * sum([dino.species.vp + dino.growth for dino in park.dinos]),
            "future visitors": outlook.visitors(rep, room),
            "turn order": rep * min(outlook.later, outlook.rules.players - 1),
            "effects": sum(lasting),
            "training": outlook.time * sum([effects.token(token) for token in dict.fromkeys(park.training)]),
            "spare enclosures": min(empty, 1) * outlook.time,
            "beds": float(room * outlook.later),
            "tiles": len(tiles) * outlook.time,
            "staff": len(park.specialists) * outlook.time,
        }

    def fences(self, species: Species) -> int:
        """What one more of this species would need."""
        if species not in self._fences:
            self._fences[species] = fences_for(self._habitats, species)
        return self._fences[species]

    def _mending(self, dino: Dino) -> int:
        habitats, gaps = self._habitats, HOMELESS
        if dino.species.home == "pen" and habitats.kind(dino.space) == "open":
            gaps = len(habitats.gaps(habitats.areas.of[dino.space]))
        if gaps <= MOST_GAPS and habitats.room(dino.space) >= dino.species.size:
            return gaps
        return fences_for(habitats.without(dino), dino.species)
