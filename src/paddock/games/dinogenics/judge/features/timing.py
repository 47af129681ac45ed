"""Whether a worker should go to a location now, or can as well go later in the season."""

from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.rules.model.goods import GOAT
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.kit.extras import Features


def timing(outlook: Outlook, place: Place) -> Features:
    state, features = outlook.state, Features()
    rivals = [rival for rival in state.rivals(outlook.seat) if state.parks[rival].workers]
    if place.host or not rivals:
        return features
    free = place.spaces - [at for at, _ in state.workers].count(place.number)
    if free == 1:
        features["a last space"] = 1.0
        if place in outlook.farms:
            at_stake = sum([_at_stake(outlook, rival) for rival in rivals], 0.0)
            features["rivals' hunger"] = at_stake / (outlook.rules.players - 1)
    elif outlook.workers:
        features["a space that will keep"] = min((free - 1) / len(rivals), 1.0)
    if any(node.written.op == "copy" for node in place.do):
        features["copying too soon"] = outlook.workers / outlook.pace
    return features


def _at_stake(outlook: Outlook, rival: int) -> float:
    """What a rival who gets no more goats this season will lose, at the least."""
    state = outlook.state
    eaters = [dino.species for dino in hungry(state, rival)]
    if sum([species.goats for species in eaters]) <= state.parks[rival].goods[GOAT]:
        return 0.0
    return min([species.vp + outlook.rampage(species) for species in eaters])
