"""What a move is sure to gain, in words, each with its worth by the appraisal's features."""

from collections import Counter

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import FEEDING, shortfalls
from paddock.games.dinogenics.judge.trials import Trial
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model import goods
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.games.dinogenics.text.terms import a, things
from paddock.kit.extras import counted, listed, weigh


def named(dinos: list[Dino]) -> str:
    titles = list(dict.fromkeys([dino.species.title for dino in dinos]))
    return listed(titles) if len(titles) == len(dinos) < 3 else "dinosaurs"


class Gains:
    """Each is a phrase that starts with a regular verb, and is true of the two positions."""

    def __init__(self, appraisal: Appraisal, trial: Trial) -> None:
        outlook = self._outlook = appraisal.outlook
        self._appraisal, self._seat = appraisal, outlook.seat
        self._before, self._after = outlook.state, trial.state
        self._old, self._new = self._before.parks[self._seat], self._after.parks[self._seat]
        self._was = appraisal.features(self._before)
        self._now = appraisal.features(self._after) | trial.expected
        self._found: list[tuple[float, str]] = []
        self._dinosaurs()
        self._park()
        self._goats()
        self._cards()
        self._supplies()
        for note in trial.notes:
            self._add(note, self._worth("luck"))
        if sum(shortfalls(self._after, self._seat)) < sum(shortfalls(self._before, self._seat)):
            self._found = [(worth, f"{text}, towards your objective") for worth, text in self._best()]

    def best(self) -> str:
        return "".join([text for _, text in self._best()])

    def _best(self) -> list[tuple[float, str]]:
        return sorted(self._found, key=lambda gain: -gain[0])[:1]

    def _add(self, text: str, worth: float) -> None:
        self._found.append((worth, text))

    def _worth(self, *names: str) -> float:
        changes = {name: self._now.get(name, 0.0) - self._was.get(name, 0.0) for name in names}
        return weigh(changes, self._outlook.weights)

    def _more(self, good: int) -> int:
        return self._new.goods[good] - self._old.goods[good]

    def _dinosaurs(self) -> None:
        old, new = self._old, self._new
        for dino in new.dinos:
            if dino.number >= old.born:
                text = f"create {a(dino.species.title)}"
                if dino.number in new.habitats.faults:
                    text += ", though you can't settle it yet"
                elif dino.species.vp:
                    text += f", worth {dino.species.vp} VP a season"
                self._add(text, self._worth("dinosaurs", "future visitors", "effects") + dino.species.vp)
        strays = [dino for dino in new.dinos if dino.number in old.habitats.faults]
        if settled := [dino for dino in strays if dino.number not in new.habitats.faults]:
            self._add(
                f"settle your {named(settled)} before Upkeep brings a rampage", self._worth("unsettled")
            )
        elif strays and self._more(goods.FENCE) > 0:
            self._add(f"get fences for your unsettled {named(strays)}", self._worth("unsettled"))
        if self._worth("rivals' checks") > 0:
            self._add("force a rampage check on a rival", self._worth("rivals' checks"))

    def _park(self) -> None:
        old, new, seat = self._old, self._new, self._seat
        room = beds(self._after, seat) - beds(self._before, seat)
        fame = reputation(self._after, seat) - reputation(self._before, seat)
        worth = self._worth("future visitors", "turn order", "effects", "spare enclosures")
        for tile in new.tiles:
            was, kind = old.tile(tile.space), tile.kind
            if was is None or (was.damaged and not tile.damaged):
                text = f"build {a(kind.title)}" if was is None else f"repair your {kind.title}"
                if kind.is_hotel and room > 0 and self._outlook.later:
                    text += ", with beds for more visitors"
                elif kind.holds:
                    text += ", to house dinosaurs"
                elif self._worth("effects") > max(kind.vp, 0):
                    text += ", for what its effect will bring in"
                elif kind.vp > 0:
                    text += f", worth {kind.vp} VP"
                self._add(text, worth + kind.vp + max(self._worth("sets"), 0.0) * bool(kind.holds))
        for card in new.specialists[len(old.specialists) :]:
            self._add(f"hire the {card.title} for the rest of the game", worth)
        if fame > 0 and new.born == old.born and new.tiles == old.tiles:
            why = ", which draws visitors" if self._outlook.later else ""
            self._add(f"raise your reputation by {fame}{why}", self._worth("future visitors", "turn order"))
        for token in new.training[len(old.training) :]:
            self._add(f"gain the {token.title} token, to use once a season", self._worth("training"))

    def _goats(self) -> None:
        more, income = self._more(goods.GOAT), self._appraisal.income(self._before)
        if more <= 0:
            return
        waiting = hungry(self._before, self._seat) if self._before.upkeep <= FEEDING else []
        short = sum([dino.species.goats for dino in waiting]) - income.rations - self._old.goods[goods.GOAT]
        if waiting and short > 0:
            needs = "needs" if len(waiting) == 1 else "need"
            eaters = named(waiting) if len(waiting) == 1 else "carnivores"
            share = "the" if more >= short else "some of the"
            text = f"get {share} goats that your {eaters} {needs} this season"
        else:
            eaters = "later feeding" if income.meal else "a carnivore to come"
            text = f"get {things(more, 'goat')}" + (f" for {eaters}" if self._outlook.later else "")
        self._add(text, self._worth("hunger", "goats owed", "spare goats"))

    def _cards(self) -> None:
        state, seat = self._after, self._seat
        held, hand = Counter(self._before.hand(seat)), Counter(state.hand(seat))
        worth, owned = self._worth("cards", "sets"), self._appraisal.income(state).species
        for card in hand - held:
            species = state.rules.parts.species[card]
            need = species.kin_need if species in owned else species.need
            if species.is_wild:
                self._add(f"get {species.title} DNA, which is wild", worth)
            elif species.is_hybrid:
                self._add(f"get {species.title} DNA", worth)
            elif held[card] // need < hand[card] // need:
                self._add(f"complete a set of {species.title} DNA", worth + 0.2)
            else:
                text = f"get {species.title} DNA, making {hand[card] % need} of the {need} for a set"
                self._add(text, worth + hand[card] % need / need / 10)
        if (refined := self._more(goods.REFINED)) > 0:
            self._add(f"get {things(refined, 'refined')}, to stand in for a missing card", worth)
        if "cards to be drawn" in self._now:
            self._add("draw new cards for your hand", self._worth("cards to be drawn"))

    def _supplies(self) -> None:
        outlook = self._outlook
        standing = self._new.habitats.fences.bit_count() - self._old.habitats.fences.bit_count()
        if (fences := self._more(goods.FENCE) + standing) > 0:
            sets = max(self._worth("sets"), 0.0)
            why = "to pen what your DNA may become" if sets else "for your pens"
            self._add(f"get {things(fences, 'fence')} {why}", self._worth("fences") + sets)
        if (credits := self._more(goods.CREDIT)) > 0:
            why = " to spend" if outlook.turns else ""
            self._add(
                f"gain {things(credits, 'credit')}{why}",
                self._worth("spending money") + credits * outlook.banked,
            )
        if (points := self._more(goods.VP)) > 0:
            self._add(f"score {points} VP", float(points))
        if (visitors := self._more(goods.VISITOR)) > 0:
            self._add(f"bring in {counted(visitors, 'visitor')} this season", self._worth("points"))
        if (scandals := -self._more(goods.SCANDAL)) > 0:
            text = f"clear {counted(scandals, 'scandal')}, which would cost VP at the end"
            self._add(text, self._worth("scandals"))
        if (tokens := self._more(goods.MARKET_TOKEN)) > 0:
            self._add(f"get {things(tokens, 'market-token')}", self._worth("market tokens"))
