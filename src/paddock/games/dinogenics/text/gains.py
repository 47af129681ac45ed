"""What a move is sure to gain, in words, each with its worth by the appraisal's features."""

from collections import Counter
from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import FEEDING, shortfalls
from paddock.games.dinogenics.judge.trials import Trial
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.locations import hq, training
from paddock.games.dinogenics.rules.model import goods
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.games.dinogenics.text.terms import a, things
from paddock.kit.extras import counted, listed, weigh

# For each kind of gain, the hint where the move itself makes it, and where a choice that follows does.
_HINTS: Final = {
    "bring in": ("brings in {}", "lets you bring in {}"),
    "build": ("builds {}", "lets you build {}"),
    "clear": ("clears {}", "lets you clear {}"),
    "complete": ("completes {}", "lets you complete {}"),
    "create": ("creates {}", "lets you create {}"),
    "draw": ("draws {}", "lets you draw {}"),
    "force": ("forces {}", "lets you force {}"),
    "gain": ("gains {}", "lets you gain {}"),
    "get": ("gets {}", "lets you get {}"),
    "hire": ("hires {}", "lets you hire {}"),
    "raise": ("raises {}", "lets you raise {}"),
    "repair": ("repairs {}", "lets you repair {}"),
    "roll": ("rolls for {}", "lets you roll for {}"),
    "score": ("scores {}", "lets you score {}"),
    "settle": ("settles {}", "lets you settle {}"),
}


def named(dinos: list[Dino]) -> str:
    titles = list(dict.fromkeys([dino.species.title for dino in dinos]))
    return listed(titles) if len(titles) == len(dinos) < 3 else "dinosaurs"


def prize(state: Position, roll: str) -> str:
    """What the roll of this step is for."""
    return a("Training Token" if roll == training.TRAINED.name else hq.ocean_species(state).title)


class Gains:
    """What a trial has gained, found by comparing the positions before and after it."""

    def __init__(self, appraisal: Appraisal, trial: Trial) -> None:
        outlook = self._outlook = appraisal.outlook
        self._appraisal, self._seat = appraisal, outlook.seat
        self._before, self._after = outlook.state, trial.state
        self._old, self._new = self._before.parks[self._seat], self._after.parks[self._seat]
        self._was = appraisal.features(self._before)
        self._now = appraisal.features(self._after) | trial.expected
        self._found: list[tuple[float, str, str]] = []
        self._dinosaurs()
        self._park()
        self._goats()
        self._cards()
        self._supplies()
        for roll in trial.rolls:
            self._add("roll", prize(self._after, roll), self._worth("luck"))

    def best(self, is_direct: bool) -> str:
        """The greatest gain in words, if there is one."""
        if not self._found:
            return ""
        _, kind, what = max(self._found, key=lambda gain: gain[0])
        if sum(shortfalls(self._after, self._seat)) < sum(shortfalls(self._before, self._seat)):
            what = f"{what}, towards your objective"
        direct, indirect = _HINTS[kind]
        return (direct if is_direct else indirect).format(what)

    def _add(self, kind: str, what: str, worth: float) -> None:
        self._found.append((worth, kind, what))

    def _worth(self, *names: str) -> float:
        changes = {name: self._now.get(name, 0.0) - self._was.get(name, 0.0) for name in names}
        return weigh(changes, self._outlook.weights)

    def _more(self, good: int) -> int:
        return self._new.goods[good] - self._old.goods[good]

    def _dinosaurs(self) -> None:
        old, new = self._old, self._new
        for dino in new.dinos:
            if dino.number >= old.born:
                text = a(dino.species.title)
                if dino.number in new.habitats.faults:
                    text += ", though you can't settle it yet"
                elif dino.species.vp:
                    text += f", worth {dino.species.vp} VP a season"
                worth = self._worth("dinosaurs", "future visitors", "effects") + dino.species.vp
                self._add("create", text, worth)
        strays = [dino for dino in new.dinos if dino.number in old.habitats.faults]
        if settled := [dino for dino in strays if dino.number not in new.habitats.faults]:
            self._add(
                "settle", f"your {named(settled)} before Upkeep brings a rampage", self._worth("unsettled")
            )
        elif strays and self._more(goods.FENCE) > 0:
            self._add("get", f"fences for your unsettled {named(strays)}", self._worth("unsettled"))
        if self._worth("rivals' checks") > 0:
            self._add("force", "a rampage check on a rival", self._worth("rivals' checks"))

    def _park(self) -> None:
        old, new, seat = self._old, self._new, self._seat
        room = beds(self._after, seat) - beds(self._before, seat)
        fame = reputation(self._after, seat) - reputation(self._before, seat)
        worth = self._worth("future visitors", "turn order", "effects", "spare enclosures")
        for tile in new.tiles:
            was, kind = old.tile(tile.space), tile.kind
            if was is None or (was.damaged and not tile.damaged):
                verb, text = ("build", a(kind.title)) if was is None else ("repair", f"your {kind.title}")
                if kind.is_hotel and room > 0 and self._outlook.later:
                    text += ", with beds for more visitors"
                elif kind.holds:
                    text += ", to house dinosaurs"
                elif self._worth("effects") > max(kind.vp, 0):
                    text += ", for what its effect will bring in"
                elif kind.vp > 0:
                    text += f", worth {kind.vp} VP"
                housing = max(self._worth("sets"), 0.0) if kind.holds else 0.0
                self._add(verb, text, worth + kind.vp + housing)
        for card in new.specialists[len(old.specialists) :]:
            self._add("hire", f"the {card.title} for the rest of the game", worth)
        if fame > 0 and new.born == old.born and new.tiles == old.tiles:
            why = ", which draws visitors" if self._outlook.later else ""
            self._add(
                "raise", f"your reputation by {fame}{why}", self._worth("future visitors", "turn order")
            )
        for token in new.training[len(old.training) :]:
            self._add("gain", f"the {token.title} token, to use once a season", self._worth("training"))

    def _goats(self) -> None:
        more, income = self._more(goods.GOAT), self._appraisal.income(self._before)
        if more <= 0:
            return
        waiting = hungry(self._before, self._seat) if self._before.upkeep <= FEEDING else []
        short = sum([dino.species.goats for dino in waiting]) - income.rations - self._old.goods[goods.GOAT]
        if waiting and short > 0:
            goats = "the goats" if more >= short else "some of the goats"
            text = f"{goats} that your carnivores need this season"
            if len(waiting) == 1:
                text = f"{goats} that your {named(waiting)} needs this season"
        else:
            eaters = "later feeding" if income.meal else "a carnivore to come"
            text = f"{things(more, 'goat')}" + (f" for {eaters}" if self._outlook.later else "")
        self._add("get", text, self._worth("hunger", "goats owed", "spare goats"))

    def _cards(self) -> None:
        state, seat = self._after, self._seat
        held, hand = Counter(self._before.hand(seat)), Counter(state.hand(seat))
        worth, owned = self._worth("cards", "sets"), self._appraisal.income(state).species
        for card in hand - held:
            species = state.rules.parts.species[card]
            need = species.kin_need if species in owned else species.need
            if species.is_wild:
                self._add("get", f"{species.title} DNA, which is wild", worth)
            elif species.is_hybrid:
                self._add("get", f"{species.title} DNA", worth)
            elif held[card] // need < hand[card] // need:
                self._add("complete", f"a set of {species.title} DNA", worth + 0.2)
            else:
                text = f"{species.title} DNA, making {hand[card] % need} of the {need} for a set"
                self._add("get", text, worth + hand[card] % need / need / 10)
        if (refined := self._more(goods.REFINED)) > 0:
            self._add("get", f"{things(refined, 'refined')}, to stand in for a missing card", worth)
        if "cards to be drawn" in self._now:
            self._add("draw", "new cards for your hand", self._worth("cards to be drawn"))

    def _supplies(self) -> None:
        outlook = self._outlook
        standing = self._new.habitats.fences.bit_count() - self._old.habitats.fences.bit_count()
        if (fences := self._more(goods.FENCE) + standing) > 0:
            sets = max(self._worth("sets"), 0.0)
            why = "to pen what your DNA may become" if sets else "for your pens"
            self._add("get", f"{things(fences, 'fence')} {why}", self._worth("fences") + sets)
        if (credits := self._more(goods.CREDIT)) > 0:
            why = " to spend" if outlook.turns else ""
            worth = self._worth("spending money") + credits * outlook.banked
            self._add("gain", f"{things(credits, 'credit')}{why}", worth)
        if (points := self._more(goods.VP)) > 0:
            self._add("score", f"{points} VP", float(points))
        if (visitors := self._more(goods.VISITOR)) > 0:
            self._add("bring in", f"{counted(visitors, 'visitor')} this season", self._worth("points"))
        if (scandals := -self._more(goods.SCANDAL)) > 0:
            text = f"{counted(scandals, 'scandal')}, which would cost VP at the end"
            self._add("clear", text, self._worth("scandals"))
        if (tokens := self._more(goods.MARKET_TOKEN)) > 0:
            self._add("get", f"{things(tokens, 'market-token')}", self._worth("market tokens"))
