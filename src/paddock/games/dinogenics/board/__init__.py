"""DinoGenics on a page."""

from collections.abc import Sequence
from typing import Any

from paddock.games.dinogenics.board import catalogue, mainland, manual, parks, results
from paddock.games.dinogenics.board.in_play import in_play
from paddock.games.dinogenics.board.offers import Offering
from paddock.games.dinogenics.board.prices import Prices
from paddock.games.dinogenics.board.scene import Scene, option
from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text import forecasts
from paddock.games.dinogenics.text.log import Teller
from paddock.games.dinogenics.text.terms import sentence, things
from paddock.kit import Board, Line, Offers, Question, Region, Tip, View
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE


class DinoGenicsBoard(Board):
    def __init__(self, game: DinoGenics) -> None:
        self._game = game
        self._faces = catalogue.faces(game)
        self._has_hq = any(node.written.op == "hq" for place in game.parts.locations for node in place.do)
        self._latest: tuple[Scene, Offering | None] | None = None

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        scene, offering = self._staged(view, seat, names)
        state, shown = scene.state, scene.shown
        standings = [parks.standing(scene, who) for who in range(len(names))]
        laid_out = offering.laid_out if offering else []
        others = [(option(pick.actions[0]), pick.label) for pick in offering.others] if offering else []
        effect, is_applying = manual.under_way(scene), scene.question and scene.question.step == "manual"
        controls = manual.controls(scene, standings[shown]["goods"]) if is_applying else None
        prices = Prices(scene)
        news = {key: text for key, text in prices.texts.items() if key.startswith("news.")}
        cards = {key: text for key, text in prices.texts.items() if key.startswith("manipulations.")}
        hand = None if seat is None else parks.hand(scene, prices)
        held = hand and {"dna": hand["size"], "manip": sum(card["held"] for card in hand["manipulations"])}
        data: dict[str, dict[str, Any]] = {
            "tips": {"tips": catalogue.current_tips(self._game, self._faces, prices)},
            "season": {key: view[key] for key in ("season", "upkeep", "news")} | {"texts": news},
            "objective": {"goals": mainland.objective(scene)},
            "seats": {"players": [standings[who] for who in state.order], "me": seat},
            "mainland": mainland.locations(scene, prices),
            "shops": mainland.shops(scene, prices),
            "goods": {"park": standings[shown], "is_mine": seat is not None},
            "island": {"rows": parks.island(scene, shown), "seat": shown},
            "forecast": {"troubles": forecasts.troubles(state, shown)},
            "staff": {"park": {key: standings[shown][key] for key in ("specialists", "tokens")}},
            "hand": {"hand": hand, "texts": cards},
            "to-hand": {"held": held},
            "choices": {
                "choices": [vars(choice) | {"id": option(choice.action)} for choice in laid_out],
                "players": standings if any(choice.seat >= 0 for choice in laid_out) else [],
                "texts": cards if laid_out else {},
            },
            "others": {"others": others},
            "manual": {"effect": controls and effect, "controls": controls},
            "reminder": {"effect": None if controls else effect},
        }
        if self._has_hq:
            data["hq"] = mainland.headquarters(scene, prices)
        regions = {name: Region(f"{name}.html", values) for name, values in data.items()}
        for who, park in enumerate(standings):
            rival = {"park": None} if who == shown else {"park": park, "rows": parks.island(scene, who)}
            regions[f"rival-{who}"] = Region("rival.html", rival)
            regions[f"glance-{who}"] = Region("glance.html", {"rows": rival.get("rows"), "seat": who})
        return regions

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        scene, offering = self._staged(view, seat, names)
        return (offering if offering and scene.question == question else Offering(scene, question)).offers

    def _staged(self, view: View, seat: int | None, names: Sequence[str]) -> tuple[Scene, Offering | None]:
        """A view's scene and offers. The latest are kept, since a page asks for them twice."""
        latest = self._latest
        if latest is None or latest[0].view is not view or (latest[0].seat, latest[0].names) != (seat, names):
            scene = Scene(self._game, view, seat, names)
            latest = self._latest = scene, Offering(scene, scene.question) if scene.question else None
        return latest

    def caution(self, view: View, seat: int) -> str:
        """The rampages to come, once the seat has no worker left and only an undo can prevent them."""
        scene = Scene(self._game, view, seat, ())
        return "" if scene.park.workers else " ".join(forecasts.troubles(scene.state, seat))

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line | None:
        return Teller(self._game, event, names).line()

    def result(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        return results.result(Scene(self._game, view, None, names))

    def tips(self) -> dict[str, Tip]:
        return catalogue.tips(self._game, self._faces)

    def constants(self) -> dict[str, Any]:
        game = self._game
        return {
            "game": game,
            "box": game.values,
            "origin_of": game.box.origin,
            "steps_under": _steps_under,
            "faces": self._faces,
            "has_hq": self._has_hq,
            "good_names": GOODS,
            "sets": catalogue.SETS,
            "homes": catalogue.HOMES,
            "sources": results.SOURCES,
            "in_play": in_play(game),
            "not_on_the_face": catalogue.NOT_ON_THE_FACE,
            "in_words": parks.in_words,
            "land_of": parks.land_of,
            "sentence": sentence,
            "things": things,
        }


def _steps_under(part: str) -> str:
    """The names of the operations' decisions that this part of the rules page explains."""
    kinds = [kind for kind in operation_kinds().values() if kind.explained_under == part]
    steps = [step for kind in kinds for step in (kind.step, *kind.follow_ups)]
    return " ".join(step.name for step in steps if step.mode in (ASKS, ASKS_IF_CHOICE))
