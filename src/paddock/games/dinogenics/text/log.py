"""Events as sentences for the log, and as pieces that move."""

from collections.abc import Sequence
from typing import Any, Final

from paddock.games.dinogenics.board import manual, results
from paddock.games.dinogenics.board.catalogue import place_name
from paddock.games.dinogenics.board.parks import edge_name
from paddock.games.dinogenics.board.scene import edge, plot
from paddock.games.dinogenics.rules.effects.manual_steps import BY_HAND
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text import dino_log
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Line
from paddock.kit.extras import Flight, counted, listed

Event = dict[str, Any]
_SOURCES: Final = {
    "visitors": " from visitors",
    "dinosaurs": " from dinosaurs",
    "beds": " for want of beds",
    "buy": " for a card",
    "fences": " for fences",
    "repair": " for a repair",
    BY_HAND.key: " by hand",
}
_WARES: Final = ("buy", "fences", "repair")
_FAULTS: Final = {
    "unfed": "is hungry",
    "kind": "has no proper home",
    "size": "has too little room",
    "company": "dislikes its company",
}


class Teller:
    """Puts one event into words. An event of a kind that it doesn't know has no line."""

    def __init__(self, game: DinoGenics, event: Event, names: Sequence[str]) -> None:
        self._game, self._event, self._names = game, event, names
        self._seat: int = event["seat"]
        self._who = names[self._seat] if self._seat >= 0 else ""
        self._whose = "Your" if self._who == "You" else f"{self._who}'s"
        self._home = f"seat-{self._seat}"

    def line(self) -> Line | None:
        if self._event["kind"].startswith("dino-"):
            return dino_log.line(self._game, self._event, self._who)
        if self._event["kind"].startswith("manual"):
            return manual.line(self._game, self._event, self._who)
        return (
            self._season()
            or self._turn()
            or self._goods()
            or self._cards()
            or self._island()
            or self._upkeep()
        )

    def _title(self, table: str, name: str) -> str:
        return self._game.parts.by_key[f"{table}.{name}"].title

    def _card(self, name: str) -> tuple[str, str]:
        """A card's title and its piece."""
        card = next(card for card in self._game.parts.cards if card.id == name)
        return card.title, card.key if card.table == "species" else "manip"

    def _season(self) -> Line | None:
        event = self._event
        match event["kind"]:
            case "season":
                return Line(f"Season {event['season']} of {self._game.last_season}", style="heading")
            case "upkeep":
                return Line(f"Upkeep of season {event['season']}", style="heading")
            case "end":
                return Line("The last season is over.", style="heading")
            case "final-score":
                return Line(self._final_score(event["points"]), "vp")
            case "sighting":
                title, piece = self._card(event["card"])
                return Line(f"This season's Open Ocean Rolls are for the {title}.", piece)
            case "order":
                return Line(f"Turn order: {', '.join(self._names[seat] for seat in event['order'])}.")
            case "news":
                text = self._game.wording.text("news", event["news"])
                return Line(f"Breaking News: {self._title('news', event['news'])}. {text}", "news")
            case "stock":
                title = self._title("facilities", event["tile"])
                return Line(f"For sale: {title}.", f"facilities.{event['tile']}", style="detail")
            case "for-hire":
                titles = listed(self._title("specialists", card) for card in event["specialists"])
                return Line(
                    f"New at the HQ: {titles}.", f"specialists.{event['specialists'][0]}", style="detail"
                )
            case "market":
                title, piece = self._card(event["card"])
                return Line(f"{title} entered the market.", piece, style="detail")
            case "reshuffle":
                return Line("The discards were shuffled into a new deck.", style="detail")
        return None

    def _final_score(self, points: list[tuple[str, int]]) -> str:
        def name(source: str) -> str:
            return (
                results.SOURCES[source][0]
                if source in results.SOURCES
                else self._game.parts.by_key[source].title
            )

        sums = "; ".join(f"{name(source)}, {n}" for source, n in points if n or source == "seasons")
        return f"{self._whose} final score is {sum(n for _, n in points)}. {sums}."

    def _turn(self) -> Line | None:
        event, who = self._event, self._who
        match event["kind"]:
            case "worker" | "visit":
                place = next(place for place in self._game.parts.places if place.id == event["place"])
                key = (place.host or place).key
                if event["kind"] == "visit":
                    return Line(f"{who} took the action of {place_name(self._game, place)}.", key)
                flight = Flight(f"worker-{self._seat}", self._home, f"door-{place.id}")
                return Line(f"{who} went to {place_name(self._game, place)}.", key, [flight])
            case "rest":
                return Line(
                    f"{who} rested a worker.", "", [Flight(f"worker-{self._seat}", self._home, "door-rest")]
                )
            case "displace":
                left, reached = (self._game.parts.place_named[event[key]] for key in ("place", "to"))
                route = f"from {place_name(self._game, left)} to {place_name(self._game, reached)}"
                return Line(f"{who} moved the workers {route}.", left.key)
            case "dismiss":
                source = self._game.parts.by_key[event["source"]]
                return Line(f"{who} discarded the {source.title} from the HQ.", source.key)
            case "hire":
                key = f"specialists.{event['specialist']}"
                title = self._title("specialists", event["specialist"])
                return Line(f"{who} hired the {title}.", key, [Flight(key, f"hq-{key}", self._home)])
            case "token" | "use":
                key, title = f"tokens.{event['token']}", self._title("tokens", event["token"])
                if event["kind"] == "use":
                    return Line(f"{who} used the {title}.", key)
                return Line(f"{who} took the {title} token.", key, [Flight(key, f"hq-{key}", self._home)])
            case "ocean":
                return Line(f"{who} rolled on the Open Ocean.")
            case "train":
                return Line(f"{who} rolled for Training.")
            case "forfeit":
                due = {"credit": event["credits"], "vp": event["vp"]}
                price = listed(things(n, what) for what, n in due.items() if n)
                shown = [Flight("alert", "stage")]
                return Line(f"{who} could not pay {price}, and forfeited the action.", "", shown, "alert")
            case "contagion":
                return Line(f"{who} named reputation {event['rep']}.")
        return None

    def _goods(self) -> Line | None:
        event = self._event
        if event["kind"] == "no-room":
            return Line(self._no_room(things(event["n"], event["what"])), event["what"], style="detail")
        if event["kind"] not in ("gain", "lose", "pay"):
            return None
        what, why = event["what"], event["why"]
        verb = {"gain": "gained", "lose": "lost", "pay": "paid"}[event["kind"]]
        source, counter = self._game.parts.by_key.get(why), f"{what}-{self._seat}"
        cause, flights, marks = _SOURCES.get(why, ""), [], []
        is_bought = verb == "paid" and what == "credit" and (why in _WARES or why.startswith("facilities."))
        if source and source.table != "locations":
            cause = f" for the {source.title}" if is_bought else f" ({source.title})"
        elif source and verb == "gained":
            flights = [Flight(what, f"door-{source.id}", counter)]
        elif what == "vp" and why in ("visitors", "dinosaurs"):
            flights, marks = [Flight(what, f"centre-{self._seat}", counter)], [f"centre-{self._seat}"]
        change = f"{things(event['n'], what)}{cause}"
        if (verb, what) == ("lost", "promotion"):
            change += f", and so {event['n']} reputation"
        sign = "+" if verb == "gained" else "\N{MINUS SIGN}"
        whence = f" for {source.title}" if source else cause
        share = f"{sign}{event['n']} VP{whence}" if what == "vp" else ""
        # A price is paid before its purchase is told, so as a detail it would seem part of the step before.
        return Line(
            f"{self._who} {verb} {change}.", what, flights, "step" if is_bought else "detail", marks, share
        )

    def _no_room(self, missed: str) -> str:
        values = self._game.values
        why = {
            "season": f"none comes before season {values.seasons.first_visitors}",
            "beds": "every bed was taken",
            "limit": f"a park may hold only {values.limits.refined}",
        }[self._event["limit"]]
        return f"{self._who} went without {missed}: {why}."

    def _cards(self) -> Line | None:
        event, who, kind = self._event, self._who, self._event["kind"]
        title, piece = self._card(event["card"]) if "card" in event else ("a card", "dna")
        rival = self._names[event.get("rival", 0)]
        match kind:
            case "draw":
                drawn = listed(self._card(card)[0] for card in event.get("cards", ()))
                return Line(
                    f"{who} drew {drawn or things(event['n'], event['deck'])}.", event["deck"], style="detail"
                )
            case "keep" | "discard":
                verb = "kept" if kind == "keep" else "discarded"
                return Line(
                    f"{who} {verb} {title}.", piece if "card" in event else event["deck"], style="detail"
                )
            case "exhume":
                return Line(
                    f"{who} took {title} from the Boneyard.", piece, [Flight(piece, "boneyard", self._home)]
                )
            case "buy":
                flight = Flight(piece, f"market-{event['slot'] + 1}", self._home)
                return Line(
                    f"{who} {'bought' if event['price'] else 'took'} {title} at the market.", piece, [flight]
                )
            case "sell":
                return Line(f"{who} sold {title}.", piece, [Flight(piece, self._home, "market-1")])
            case "play":
                text = self._game.wording.text("manipulations", event["card"])
                return Line(f"{who} played {title}: {text}", piece, [Flight(piece, "stage")])
            case "give-card":
                return Line(f"{who} gave {title} to {rival}.", piece)
            case "take-card":
                return Line(f"{who} took {title} from {rival}.", piece)
            case "spy":
                return Line(f"{who} looked at the DNA cards of {rival}.", piece)
            case "foresee":
                seen = listed(self._title("news", card) for card in event.get("news", ()))
                return Line(f"{who} looked at the coming news{f': {seen}' if seen else ''}.", "news")
            case "swap-news":
                return Line(f"{who} made {self._title('news', event['news'])} the upcoming news.", "news")
        return None

    def _island(self) -> Line | None:
        event, who, kind = self._event, self._who, self._event["kind"]
        table, name = ("facilities", event["tile"]) if "tile" in event else ("species", event.get("species"))
        key = f"{table}.{name}"
        title = self._title(table, name) if isinstance(name, str) else ""
        space = event.get("space", "")
        here = plot(self._seat, space)
        match kind:
            case "fences":
                verb, *_, last = event["step"].split()
                text = {
                    "fence": f"fenced {edge_name(last)}",
                    "enclose": f"fenced in {last}",
                    "extend": f"extended a pen to {last}",
                    "dismantle": f"dismantled the fences around {last}",
                }[verb]
                return Line(f"{who} {text}.", "fence", style="detail" if verb == "fence" else "step")
            case "create":
                return Line(f"{who} created a new {title}{self._ingredients()}.", key)
            case "place":
                return Line(
                    f"{who} placed the {title} on {space}.", "", [Flight(key, self._home, here)], "detail"
                )
            case "move":
                flight = Flight(key, here, plot(self._seat, event["to"]))
                return Line(f"{who} moved the {title} from {space} to {event['to']}.", key, [flight])
            case "build":
                free = ", which costs it nothing" if self._seat >= self._game.sitters else ""
                return Line(
                    f"{who} built the {title} on {space}{free}.", key, [Flight(key, self._home, here)]
                )
            case "repair":
                return Line(f"{who} repaired the {title} on {space}.", key)
            case "demolish":
                return Line(f"{who} demolished the {title} on {space}.", key)
            case "grow":
                return Line(f"{self._whose} {title} grew, and now scores {event['vp']} VP.", key)
            case "damage":
                return self._alert(f"{self._whose} {title} was damaged.", "damage", here)
            case "destroy":
                return self._alert(f"{self._whose} {title} was removed.", "damage", here)
            case "unfed":
                return self._alert(f"{self._whose} {title} went hungry.", "hungry", here)
            case "check":
                why = f"{_FAULTS[event['fault']]}, and " if event["fault"] else ""
                return self._alert(f"{self._whose} {title} {why}makes a rampage check.", "alert", here)
            case "break":
                text = f"{self._whose} fence on {edge_name(event['edge'])} broke."
                return self._alert(text, "gap", edge(self._seat, event["edge"]), "damage")
        return None

    def _ingredients(self) -> str:
        """What a dinosaur was made from, unless that was just cards of its own species."""
        event = self._event
        if event["is_free"]:
            return ", with no cards"
        if set(event["cards"]) <= {event["species"]}:
            return ""
        return f" from {listed(self._card(card)[0] for card in event['cards'])}"

    def _alert(self, text: str, piece: str, where: str, icon: str = "") -> Line:
        return Line(text, icon or piece, [Flight(piece, where)], "alert", [where])

    def _upkeep(self) -> Line | None:
        event, who, centre = self._event, self._who, f"centre-{self._seat}"
        match event["kind"]:
            case "roll":
                piece = f"die-{event['dice'][0]}"
                flights = [
                    Flight(f"die-{face}", f"stage{n % 2 or ''}") for n, face in enumerate(event["dice"])
                ]
                return Line(f"{who} rolled {listed(event['dice'])}.", piece, flights, "detail")
            case "guard":
                return Line(f"{self._whose} guards stopped it.", "calm", style="detail")
            case "soothe":
                return Line(f"{who} turned the slash into calm.", "calm")
            case "kill":
                return self._alert(f"A visitor was killed, and {who} took a Scandal.", "scandal", centre)
            case "feed":
                own, fed = event["goats"] - event["free"], counted(len(event["species"]), "carnivore")
                goats = [things(own, "goat")] if own else []
                if event["free"]:
                    goats.append(counted(event["free"], "free goat"))
                flights = [Flight("goat", f"goat-{self._seat}", centre)] if own else []
                return Line(f"{who} fed {listed(goats)} to {fed}.", "goat", flights, marks=[centre])
            case "summary":
                return Line(self._summary(event["gains"]), "vp", style="summary")
        return None

    def _summary(self, gains: dict[str, int]) -> str:
        """What an Upkeep brought a player, with VP first."""
        changes = sorted(gains.items(), key=lambda change: change[0] != "vp")
        gained = listed(things(n, what) for what, n in changes if n > 0) or "nothing"
        lost = listed(things(-n, what) for what, n in changes if n < 0)
        cost = f", and lost {lost}" if lost else ""
        return f"At the Upkeep of season {self._event['season']}, {self._who} gained {gained}{cost}."
