"""The nouns of an effect's text: goods, kinds, places, amounts and conditions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from paddock.games.dinogenics.box.schema import DinoGenicsBox, Goal
from paddock.games.dinogenics.box.vocabulary import FACILITY_COUNTS, Count, Operation
from paddock.kit.extras import counted, listed

# One of something, and several.
Noun = tuple[str, str]

NOUNS: Final[dict[str, Noun]] = {
    "credit": ("credit", "credits"),
    "vp": ("VP", "VP"),
    "goat": ("goat", "goats"),
    "fence": ("fence", "fences"),
    "visitor": ("visitor", "visitors"),
    "scandal": ("Scandal", "Scandals"),
    "refined": ("Refined DNA", "Refined DNA"),
    "market-token": ("Market Token", "Market Tokens"),
    "promotion": ("Promotion Token", "Promotion Tokens"),
    "training": ("Training Token", "Training Tokens"),
    "dna": ("DNA card", "DNA cards"),
    "edna": ("eDNA card", "eDNA cards"),
    "manip": ("Manipulation card", "Manipulation cards"),
}
HQ_OFFERS: Final = {"large": "a Large Facility", "specialist": "a Specialist"}
DINOSAUR: Final = ("dinosaur", "dinosaurs")
FACILITY: Final = ("facility", "facilities")
_KINDS: Final = {
    "herb": ("herbivore", "herbivores"),
    "carn": ("carnivore", "carnivores"),
    "omni": ("omnivore", "omnivores"),
    "water": ("aquatic dinosaur", "aquatic dinosaurs"),
    "other": ("other dinosaur", "other dinosaurs"),
    "self": ("dinosaur that is this one", "dinosaurs that are this one"),
    "lone": ("dinosaur with no other of its species", "dinosaurs with no other of their species"),
    "unpenned": ("dinosaur in an open area", "dinosaurs in open areas"),
    "beside": ("dinosaur in a habitat next to this tile", "dinosaurs in habitats next to this tile"),
    "park": ("park facility", "park facilities"),
    "commercial": ("commercial facility", "commercial facilities"),
    "hotel": ("hotel", "hotels"),
}
# Filters that already say where a dinosaur is, so that "in your park" would be one place too many.
_LOCATED: Final = frozenset(("lone", "unpenned", "beside", "self"))
_WITHOUT_ARTICLE: Final = ("Refinement", "Outsource", "Uplink")


@lru_cache(maxsize=1024)
def things(n: int, what: str) -> str:
    return counted(n, *NOUNS[what])


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def quoted(text: str) -> str:
    """The owner's words, less the full stop that `sentence` adds."""
    return f"“{text.strip().removesuffix('.')}”"


def times(n: int) -> str:
    return {1: "once", 2: "twice"}.get(n, f"{n} times")


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def qualified(word: str, noun: Noun) -> Noun:
    return f"{word} {noun[0]}", f"{word} {noun[1]}"


def scaling(n: Count) -> tuple[int, int, int | None, Count | int | None]:
    """A count's multiplier, divisor and cap, and whatever is taken off it."""
    return n.times, n.per, n.most, n.minus or n.beyond or None


def _sector(n: Count) -> str:
    return f"{n.of[0]} " if len(n.of) == 1 else ""


class Terms:
    """Names the things of one box. In a game without eDNA, an effect that names it gives DNA."""

    def __init__(
        self, box: DinoGenicsBox, has_edna: bool = True, is_alone: bool = False, whose: str = "your"
    ) -> None:
        self._box, self._has_edna, self._is_alone, self._whose = box, has_edna, is_alone, whose

    def place(self, location: str) -> str:
        """A location's name in a sentence: the Farm, but Site A, and no article before initials."""
        title = self._box.locations[location].title
        last = title.rpartition(" ")[2]
        is_bare = last == last.upper() or title in _WITHOUT_ARTICLE or title.startswith("The ")
        return title if is_bare else f"the {title}"

    def kinds(self, words: Sequence[str], otherwise: Noun = DINOSAUR) -> Noun:
        nouns = [self._kind(word, otherwise is FACILITY) for word in words] or [otherwise]
        return listed((one for one, _ in nouns), "or"), listed((many for _, many in nouns), "or")

    def _kind(self, word: str, is_tile: bool) -> Noun:
        if word in _KINDS:
            return _KINDS[word]
        title = (self._box.facilities[word] if is_tile else self._box.species[word]).title
        if title.endswith("s"):
            return title, title
        takes_ies = title.endswith("y") and title[-2:-1] not in "aeou"
        return title, f"{title[:-1]}ies" if takes_ies else f"{title}s"

    def one_of_yours(self, words: Sequence[str]) -> str:
        if list(words) == ["self"]:
            return "this dinosaur"
        if list(words) == ["other"]:
            return "another of your dinosaurs"
        if list(words) == ["lone"]:
            return "a dinosaur that is your only one of its species"
        return f"one of {self._whose} {self.kinds(words)[1]}"

    def many(self, n: int | Count, what: str) -> str:
        if isinstance(n, Count) and n.count == what and scaling(n) == (1, 2, None, None):
            return f"half your {NOUNS[what][1]}, rounded down"
        return self.amount(n, NOUNS["dna" if what == "edna" and not self._has_edna else what])

    def amount(self, n: int | Count, noun: Noun) -> str:
        if isinstance(n, int):
            return counted(n, *noun)
        if n.count in ("rep", "season") and n.times == n.per == 1:
            text = f"{noun[1]} equal to {'your reputation' if n.count == 'rep' else 'the season number'}"
        else:
            one, several, where = self._counted(n)
            text = f"{counted(n.times, *noun)} per {one if n.per == 1 else f'{n.per} {several}'}{where}"
        text += f" beyond the first {n.beyond}" if n.beyond else ""
        text += "" if n.most is None else f" (at most {n.most})"
        return f"{text}, less {self.amount(n.minus, noun)}" if n.minus else text

    def _counted(self, n: Count) -> tuple[str, str, str]:
        """One of what is counted, several, and where they are."""
        if n.count in NOUNS:
            where = {"visitor": "", "fence": " in your reserve", "dna": " in hand", "manip": " in hand"}
            return *NOUNS[n.count], where.get(n.count, " you have")
        kind = self.kinds(n.of, FACILITY if n.count in FACILITY_COUNTS else DINOSAUR)
        yours = "" if _LOCATED.intersection(n.of) else " in your park"
        match n.count:
            case "dinos":
                return *kind, yours
            case "settled":
                return *qualified("settled", kind), yours
            case "world":
                return *kind, yours if self._is_alone else " in any player's park"
            case "species" | "settled-species":
                species = {"water": "aquatic species", "unpenned": "species in your open areas"}.get(
                    " ".join(n.of), f"species of {kind[0]}" if n.of else "species"
                )
                species = species if n.count == "species" else f"settled {species}"
                return species, species, yours
            case "facilities":
                return *qualified("undamaged", kind), " you own"
            case "built":
                return *kind, " you own"
            case "neighbours":
                return *kind, " next to this dinosaur's space"
            case "vacancies":
                sector = _sector(n)
                return f"{sector}space without a facility", f"{sector}spaces without a facility", ""
        return {
            "herds": ("species of which you have 2 or more", "species of which you have 2 or more", ""),
            "fossils": ("species", "species", f" with {n.least} or more cards in the Boneyard"),
            "rep": ("reputation", "reputation", " you have"),
            "season": ("season", "seasons", " so far"),
            "room": ("space", "spaces", " of room in its habitat"),
            "bigpen": ("space", "spaces", " of room in your largest pen"),
            "strangers": (
                "pen or enclosure",
                "pens or enclosures",
                " of another species next to its habitat",
            ),
        }[n.count]

    def condition(self, op: Operation | Goal) -> str:
        if self._is_alone and op.test in ("most", "top"):
            # With nobody to beat, one is the most.
            op = op.model_copy(update={"test": "at-least", "least": 1})
        n, least = op.n, op.least if op.test == "at-least" else 0
        if isinstance(n, int) or scaling(n) != (1, 1, None, None):
            test = {"none": "0", "most": "more than any rival's", "top": "the highest, or tied for it"}
            points = self.amount(n, ("point", "points"))
            return f"your total, counting {points}, is {test.get(op.test, f'{least} or more')}"
        if least and n.count == "room":
            return f"its habitat has room for {least} or more"
        if least and n.count == "season":
            return f"it is season {least} or later"
        if least == 1 and n.count == "strangers":
            return "its habitat is next to a pen or enclosure with another species"
        if op.test == "none" and n.count == "vacancies":
            return f"every {_sector(n)}space has a facility"
        one, many, where = self._counted(n)
        if where not in (" you have", " you own", " in your park"):
            one, many = one + where, many + where
        has = (
            "you count" if n.count in ("world", "fossils", "neighbours", "strangers", "room") else "you have"
        )
        return {
            "at-least": f"{has} at least {counted(op.least, one, many)}",
            "none": f"{has} no {one if n.count in FACILITY_COUNTS else many}",
            "most": f"{has} more {many} than every rival",
            "top": f"{has} the most {many} (or tie for it)",
        }[op.test]
