"""What has happened to DiNO, as things for the players to do with the real pieces, and as notes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from paddock.games.dinogenics.board.catalogue import place_name
from paddock.games.dinogenics.board.parks import edge_name
from paddock.games.dinogenics.box.automa import SPECIAL
from paddock.games.dinogenics.companion.known_box import KnownBox, is_stand_in
from paddock.games.dinogenics.companion.real_game import Event
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import SIDES
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.text import dino_log
from paddock.games.dinogenics.text.companion_story import (
    BY_POLICY,
    HEADLINES,
    HOUSE_NOTES,
    INSTRUCTIONS,
    NOTES,
)
from paddock.games.dinogenics.text.companion_terms import PUBLISHED_RULINGS, RULEBOOK_RULINGS
from paddock.games.dinogenics.text.log import Teller
from paddock.games.dinogenics.text.terms import things
from paddock.kit.extras import counted, listed

Data = dict[str, Any]

_UNTOLD: Final = (
    "season",
    "upkeep",
    "end",
    "summary",
    "create-free",
    "dino-prefers",
    "dino-offer",
    "dino-shuffle",
)
# At these DiNO has a published routine, whatever the box says that a player does.
_OWN_ROUTINES: Final = ("city", "hq", "make", "play", "copy")
_SPECIES_NUMBERS: Final = ("need", "vp", "rep", "size", "home", "goats")


def ruling_on(key: str) -> str:
    if key in RULEBOOK_RULINGS:
        return NOTES["rulebook"].format(ruling=RULEBOOK_RULINGS[key])
    return PUBLISHED_RULINGS.get(key, "")


class Story:
    """A line's `style` is `do`, `note`, `house`, `hand` for what is left to the players, or `card`."""

    def __init__(self, game: DinoGenics, known: KnownBox, news: str) -> None:
        """`news` is the active card's id, if there is one."""
        self._game, self._known = game, known
        self._has_house_ruling = known.is_house("news", news, "dino")
        self._names = [""] * game.sitters + game.automata

    def headline(self, events: list[Event]) -> str:
        event = next((event for event in events if event["kind"] in HEADLINES), None)
        return HEADLINES[event["kind"]].format(**self._slots(event)) if event else ""

    def lines(self, events: list[Event], seen: int) -> list[Data]:
        """The lines of these events, of which the players have `seen` so many."""
        lines: list[Data] = []
        is_dealing = False
        for at, event in enumerate(events):
            is_dealing = event["kind"] == "set-up" or (is_dealing and event["kind"] != "season")
            # The line for set-up tells of its cards.
            if not (is_dealing and event["kind"] == "draw"):
                told = [line | {"is_seen": at < seen} for line in self._lines(event)]
                # Each DiNO meets the same unknown news.
                said = [line["text"] for line in lines if line["style"] == "hand"]
                lines += [line for line in told if line.get("text") not in said]
        return lines

    def _lines(self, event: Event) -> Iterator[Data]:
        kind, slots = event["kind"], self._slots(event)
        variant = self._variant(event)
        if kind == "dino-card":
            card = self.card(event["action_card"], event["skipped"], event["chosen"], slots["who"])
            yield card | {"is_folded": event["purpose"] != "turn" or not event["chosen"]}
        elif kind == "by-hand":
            yield self._by_hand(event, slots)
        elif variant in INSTRUCTIONS:
            line = _line("do", INSTRUCTIONS[variant].format(**slots), slots["piece"])
            yield line | {"spot": self._spot(event)}
        elif variant in NOTES:
            yield _line("note", NOTES[variant].format(**slots), slots["piece"])
        elif variant not in _UNTOLD and (told := Teller(self._game, event, self._names).line()):
            yield _line("note", told.text, told.piece)
        for note in self._house_notes(event):
            yield _line("house", note)

    def card(self, name: int, skipped: list[str], chosen: str | None, who: str, asked: str = "") -> Data:
        """An action card, with why each location was passed over."""
        face = self._game.dino.cards[self._game.dino.card_names.index(name)]
        if asked and asked not in face.locations:
            asked = SPECIAL
        rows, turn = [], face.locations.index(asked) if asked in face.locations else 0
        for at, location in enumerate(face.locations):
            place = self._game.parts.place_named.get(location)
            why = dino_log.REASONS[skipped[at]].format(who=who) if at < len(skipped) else ""
            rows.append(
                {
                    "title": place.title if place else location.capitalize(),
                    "key": place.key if place else "",
                    "why": why,
                    "state": "passed"
                    if why or at < turn
                    else {chosen: "chosen", asked: "asked"}.get(location, ""),
                }
            )
        return {"style": "card", "name": name, "rows": rows, "who": who, "piece": "", "is_folded": False}

    def _spot(self, event: Event) -> tuple[float, float] | None:
        """The middle of the space or edge that an event names, in columns and rows from the bottom left."""
        island = self._game.island
        name = next((event[fact] for fact in ("to", "space", "edge") if fact in event), "")
        if event["kind"] == "fences":
            name = event["step"].split()[-1]
        if name in island.numbers:
            x, y = island.at[island.numbers[name]]
            return x + 0.5, y + 0.5
        if name in island.edge_names:
            space, _, side = island.edges[island.edge_names.index(name)]
            (x, y), (dx, dy) = island.at[space], SIDES[side]
            return x + (1 + dx) / 2, y + (1 + dy) / 2
        return None

    def effect(self, key: str) -> str:
        """What the players should know of an effect that is left to them."""
        table, _, name = key.partition(".")
        face = "" if key in self._known.unknown else self._full_text(table, name)
        return " ".join(filter(None, (face, ruling_on(key))))

    def _full_text(self, table: str, name: str) -> str:
        clauses = self._known.full.parts.components()[table][name].effect
        return self._game.wording.effect(clauses, table)

    def _by_hand(self, event: Event, slots: dict[str, str]) -> Data:
        key, species = event["source"], self._game.parts.species_named
        is_unknown = key in self._known.unknown
        slots["species"] = listed((species[name].title for name in event["species"]), "or")
        verdict = BY_POLICY.get((event["policy"], bool(event["species"])), "").format(**slots)
        is_settled = event["policy"] == "builds" and not event["species"]
        if is_settled:
            return _line("note", verdict, "news")
        lasts = key.partition(".")[0] not in ("news", "manipulations")
        ask = NOTES["out-of-reach" if not is_unknown else "unknown-piece" if lasts else "unknown-card"]
        # The line for the news has given its ruling.
        said = self.effect(key).removesuffix(ruling_on(key) if key.startswith("news.") else "")
        return _line("hand", " ".join(filter(None, (verdict, ask.format(**slots), said))))

    def _variant(self, event: Event) -> str:
        """The key of an event's sentence."""
        kind, card = event["kind"], event.get("card", "")
        is_manipulation = event.get("deck") == "manip" or f"manipulations.{card}" in self._game.parts.by_key
        if kind in ("draw", "keep", "discard") and is_manipulation:
            return f"{kind}-manip"
        if kind == "draw":
            return "draw-choosing" if event["choosing"] else kind
        if kind == "gain" and event["what"] in ("fence", "promotion"):
            return f"gain-{event['what']}"
        if kind == "fences":
            return f"fences-{event['step'].split()[0]}"
        if kind == "create" and not event["cards"]:
            return "create-free"
        if kind == "news" and ruling_on(f"news.{event['news']}"):
            return "news-ruled"
        if kind == "news" and f"news.{event['news']}" not in self._known.by_hand:
            return "news-known"
        if kind == "hire" and self._cost_of(event["specialist"]) == self._game.dino.values.hq.star_cost:
            return "hire-star"
        if kind == "dino-number" and event["purpose"] == "by-hand":
            return "any-number"
        if kind == "play" and f"manipulations.{card}" not in self._known.by_hand:
            return "play-known"
        return f"{kind}-unnamed" if kind in ("play", "dino-skips") and is_stand_in(card) else kind

    def _cost_of(self, specialist: str) -> int:
        cost: int = self._game.values.specialists[specialist].cost
        return cost

    def _slots(self, event: Event) -> dict[str, str]:
        game, parts = self._game, self._game.parts
        slots = {name: str(fact) for name, fact in event.items()}
        slots |= {"who": self._names[event["seat"]] if event["seat"] >= 0 else "", "piece": ""}
        keys = [f"{table}.{event[fact]}" for fact, table in _NAMED_IN if isinstance(event.get(fact), str)]
        for key in (*keys, event.get("source")):
            if source := parts.by_key.get(key or ""):
                slots |= {"title": source.title, "piece": source.key}
                if event["kind"] in ("news", "play"):
                    slots["effect"] = game.wording.text(source.table, source.id)
                    slots["ruling"] = ruling_on(source.key)
        if place := self._place(event):
            slots |= {"place": place_name(game, place), "piece": "worker"}
        if event.get("deck") == "manip":
            slots |= {"cards": things(event.get("n", 1), "manip"), "piece": "manip"}
        elif "cards" in event:
            cards = Counter(parts.species_named[name].title for name in event["cards"])
            slots["cards"] = listed(counted(n, f"{title} card") for title, n in cards.items())
            slots["piece"] = slots["piece"] or event["deck"]
        if event["kind"] == "fences":
            verb, *_, last = event["step"].split()
            slots |= {"space": edge_name(last) if verb == "fence" else last, "piece": "fence"}
        if event["kind"] == "gain":
            slots |= {"goods": things(event["n"], event["what"]), "piece": event["what"]}
        if event["kind"] == "remove-token":
            slots["piece"] = "training"
        if event["kind"] == "break":
            slots |= {"space": edge_name(event["edge"]), "piece": "damage"}
        if event["kind"] == "set-up":
            dealt = game.dino.values.cards_dealt
            slots |= {"cards": things(dealt.count("manip"), "manip"), "piece": "dino"}
        return slots

    def _place(self, event: Event) -> Place | None:
        return next((place for place in self._game.parts.places if place.id == event.get("place")), None)

    def _house_notes(self, event: Event) -> Iterator[str]:
        """The house values on which an event rests."""
        kind, known, game = event["kind"], self._known, self._game
        place = self._place(event)
        if kind in ("worker", "visit") and place and known.is_house("locations", place.id, "do"):
            has_routine = game.dino.ruling(place).do or any(
                node.op.name in _OWN_ROUTINES for node in place.do
            )
            if not has_routine:
                action = game.wording.ops(game.values.locations[place.id].do)
                yield HOUSE_NOTES["action"].format(place=place_name(game, place), action=action)
        if kind == "dino-card" and event["chosen"] == SPECIAL and self._has_house_ruling:
            yield HOUSE_NOTES["special"]
        if kind == "rest" and (known.is_house("seasons", "rest") or known.is_house("dino", "tries")):
            yield HOUSE_NOTES["rest"]
        if kind == "build":
            tile = game.parts.facilities[game.parts.by_key[f"facilities.{event['tile']}"].number]
            if tile.is_hotel and known.is_house("facilities", tile.id, "effect"):
                yield HOUSE_NOTES["beds"].format(title=tile.title, beds=counted(tile.fixed("beds"), "bed"))
        if kind == "hire" and known.is_house("specialists", event["specialist"], "cost"):
            yield HOUSE_NOTES["cost"].format(cost=self._cost_of(event["specialist"]))
        if kind == "place" and self.has_house_numbers(event["species"]):
            yield HOUSE_NOTES["species"].format(title=game.parts.species_named[event["species"]].title)

    def has_house_numbers(self, species: str) -> bool:
        return any(self._known.is_house("species", species, key) for key in _SPECIES_NUMBERS)


# The facts that name a component, each with a table in which it may be.
_NAMED_IN: Final = (
    ("card", "species"),
    ("card", "manipulations"),
    ("species", "species"),
    ("tile", "facilities"),
    ("specialist", "specialists"),
    ("news", "news"),
)


def _line(style: str, text: str, piece: str = "") -> Data:
    return {"style": style, "text": text, "piece": piece, "spot": None}
