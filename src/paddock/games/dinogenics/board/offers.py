"""A decision as things to point at."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from paddock.games.dinogenics.board import choices, manual
from paddock.games.dinogenics.board.catalogue import place_name
from paddock.games.dinogenics.board.parks import edge_name
from paddock.games.dinogenics.board.prices import Prices
from paddock.games.dinogenics.board.scene import Scene, edge, option, plot
from paddock.games.dinogenics.board.works import Works, housing_note, placing, upset
from paddock.games.dinogenics.rules.effects.manual_steps import SET_DOWN, manual_steps_of
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island.geometry import has, members, minus
from paddock.games.dinogenics.rules.island.habitats import Tile
from paddock.games.dinogenics.rules.locations import city, hq
from paddock.games.dinogenics.rules.model.components import Source
from paddock.games.dinogenics.rules.season.turns import liaison_toll
from paddock.games.dinogenics.text import forecasts
from paddock.games.dinogenics.text.prompts import LABELS
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Button, Offers, Pick, Question

# Where a phone turns for a decision. For any other it stays, since the hand and laid-out cards always show.
PANES: Final = {
    "mainland": ("turn", "copy", "act-where", "displace", "send-away"),
    "shops": ("city", "build"),
    "hq": ("hq", "hire", "take-token", "dismiss"),
    "island": (
        *("first-pen", "works", "move-to", "site", "repair", "damage", "demolish", "lose-fence"),
        *("check", "destroy", "infected", "feed", "wreck", "lift", "set-down"),
    ),
}
# The decisions that a player finishes, where any other is passed.
_VISITS: Final = ("works", "city", "hq", "late-token")
_ON_DINOSAUR: Final = {"feed": "Feed", "destroy": "Remove"}


@lru_cache(maxsize=256)
def _go_to(game: DinoGenics, op: str) -> str:
    places = [p for p in game.parts.locations if any(node.written.op == op for node in p.do)]
    if not places:
        return "You can't choose this now."
    return f"First send a worker to {place_name(game, places[0])}."


class Offering:
    """A question's offers. `laid_out` are choices to draw as cards, and `others` wait under "More"."""

    def __init__(self, scene: Scene, question: Question) -> None:
        self._scene, self._step = scene, question.step
        self._state, self._seat, self._game = scene.state, scene.shown, scene.game
        self._prices = Prices(scene)
        pane = next((pane for pane, steps in PANES.items() if question.step in steps), "")
        offers = self.offers = Offers(pane=pane)
        self.laid_out: list[choices.Choice] = []
        self.others: list[Pick] = []

        if question.step == "works":
            self.others = Works(scene, question.actions, offers).others
            if "done" in question.actions and manual.under_way(scene):
                offers.prompt = "By hand: move dinosaurs and build fences."
        for action in question.actions:
            if action in ("done", "yes", "no", "works"):
                offers.buttons.append(self._button(action))
            elif question.step != "works":
                self._offer(action)
        for action, why in question.refusals.items():
            if choices.is_laid_out(scene, action):
                self.laid_out.append(replace(choices.choice(scene, action), trouble=why))
                offers.refusals[option(action)] = why
            elif action in ("works", "yes"):
                offers.buttons.append(replace(self._button(action), actions=[], primary=False, refusal=why))
            else:
                offers.refusals.setdefault(self._pick(action)[0], why)
        by_name = ("option", "keep")
        self.laid_out.sort(key=lambda choice: choice.action if choice.action.startswith(by_name) else "")
        offers.picks |= {option(pick.actions[0]): pick for pick in self.others}
        if any(target.startswith("market-") for target in offers.picks):
            offers.pane = "shops"
        if question.step == "turn":
            self._explain_turn()
        is_last = self._step == "turn" and scene.park.workers == 1
        if is_last or (self._step == "works" and self._state.upkeep):
            offers.warning = " ".join(forecasts.troubles(self._state, self._seat))
        elif self._step == "may":
            self._warn_of_newcomers()
            self._warn_of_demolition()
            if any(node.what == "boneyard" for node in scene.node.do):
                offers.pane = "shops"

    def _warn_of_newcomers(self) -> None:
        for node in self._scene.node.do:
            if node.written.op == "spawn":
                self.offers.pane = "island"
                note, is_housed = housing_note(self._scene, self._game.parts.species_named[node.what])
                if not is_housed:
                    self.offers.warning = f"{note}. Without a home it will rampage."
                    buttons = self.offers.buttons
                    self.offers.buttons = [replace(b, primary=b.actions == ["no"]) for b in buttons]

    def _warn_of_demolition(self) -> None:
        cost = self._scene.node.cost
        if cost is None or cost.written.op != "demolish":
            return
        first, spaces = self._game.acts.on_tile["demolish"], self._game.island.names
        tiles = [
            self._scene.park.tile(action - first) for action in cost.op.legal(self._state, self._seat, ())
        ]
        named = [f"{tile.kind.title} on {spaces[tile.space]}" for tile in tiles if tile]
        if len(named) == 1:
            self.offers.warning = f"Yes demolishes your {named[0]}."
        elif named:
            self.offers.warning = "Yes demolishes one of your facilities. You choose which next."

    def _button(self, action: str) -> Button:
        if action == "works":
            return Button("Fences and moves", [action], "F")
        if action != "done":
            return Button(LABELS[action], [action], action[0].upper(), primary=action == "yes")
        if self._step == "manual":
            return Button("Done", [action], "D", primary=True)
        ends = self._scene.ends_turn(action)
        is_main = self._step in _VISITS and not self.offers.buttons
        label = "Pass" if self._step not in _VISITS else "End turn" if ends else "Done"
        if label == "Pass" and manual.under_way(self._scene):
            label = "Back"
        if self._step == "city" and self._state.has_fences:
            label = "On to the fences"
        return Button(label, [action], "D", primary=is_main, finishes=ends)

    def _explain_turn(self) -> None:
        """Things that a player may try to pick up at once say how they are had."""
        view, refusals = self._scene.view, self.offers.refusals
        to_buy, to_make, to_play = (_go_to(self._game, op) for op in ("city", "make", "play"))
        for kind, count in (("market", len(view["market"])), ("stack", len(view["stacks"])), ("lot", 9)):
            refusals |= {f"{kind}-{n + 1}": to_buy for n in range(count)}
        hand = view["seats"][self._seat]["hand"]
        refusals |= {f"hand-species.{card}": to_make for card in hand["dna"] + hand["edna"]}
        refusals |= {f"hand-manipulations.{card}": to_play for card in hand["manip"]}

    def _offer(self, action: str) -> None:
        picks = self.offers.picks
        if choices.is_laid_out(self._scene, action):
            choice = choices.choice(self._scene, action)
            self.laid_out.append(choice)
            picks[option(action)] = Pick([action], choice.label)
            return
        target, pick = self._pick(action)
        if target in picks:
            self.others.append(pick)
        else:
            picks[target] = pick

    def _card(self, name: str) -> Source:
        return next(card for card in self._game.parts.cards if card.id == name)

    def _pick(self, action: str) -> tuple[str, Pick]:
        verb, _, name = action.partition(" ")
        parts = self._game.parts
        match verb:
            case "worker" | "share" | "visit" | "send":
                title = next(place.title for place in parts.places if place.id == name)
                return f"place-{name}", Pick([action], f"{title}: {self._going(verb)}")
            case "hand":
                step = manual_steps_of(self._state).by_action[self._game.action_named(action) or 0]
                return option(action), Pick([action], manual.label(step))
            case "rest":
                return "rest", Pick([action], "Rest")
            case "discard" | "give" | "play" | "sell":
                card = self._card(name)
                label = LABELS[verb].format(card.title)
                if verb == "sell":
                    paid = self._prices.credits_for(parts.species[card.number].sell)
                    label += f" for {things(paid, 'credit')}"
                    if self._prices.takes_token(verb):
                        label += ", spending a Market Token"
                return f"hand-{card.key}", Pick([action], label)
            case "use":
                slots = [
                    (has(self._scene.park.flipped, slot), slot)
                    for slot, token in enumerate(self._scene.park.training)
                    if token.id == name
                ]
                source = parts.by_key[f"tokens.{name}"]
                return f"token-{min(slots)[1]}", Pick([action], f"Use the {source.title}")
            case "buy" | "slot" | "fences" | "build":
                return self._purchase(action)
            case "scrap" | "dismiss":
                thing = parts.by_key[f"{'facilities' if verb == 'scrap' else 'specialists'}.{name}"]
                return f"hq-{thing.key}", Pick([action], f"Discard the {thing.title}")
            case "large" | "hire" | "token" | "ocean" | "train":
                return self._at_hq(action)
        return self._on_island(action)

    def _going(self, verb: str) -> str:
        """What choosing a location does."""
        if verb == "share":
            return f"share a space, for a toll of {things(liaison_toll(self._state, self._seat), 'credit')}"
        if self._step == "displace":
            return "move its workers away, and take its action"
        return {"worker": "send a worker", "visit": "take its action", "send": "move the workers here"}[verb]

    def _price(self, action: str) -> str:
        number = self._game.action_named(action)
        cost = (
            city.costs(self._state, self._seat, city.ALL_KINDS).get(number or 0, 0)
            if self._step == "city"
            else 0
        )
        return self._for(action, cost)

    def _for(self, action: str, cost: int) -> str:
        is_repeat = self._prices.takes_token(action.split()[0])
        price = things(cost, "credit") if cost else "nothing"
        return f"for {price} and a Market Token" if is_repeat else f"for {price}"

    def _purchase(self, action: str) -> tuple[str, Pick]:
        state, parts = self._state, self._game.parts
        verb, name, *rest = action.split()
        if verb == "fences":
            fences = things(int(name) * self._game.values.city.fences_a_lot, "fence")
            return f"lot-{name}", Pick([action], f"Buy {fences} {self._price(action)}")
        if verb == "build":
            tile = next(tile for tile in parts.facilities if tile.id == name)
            cost = self._for(action, self._prices.of_tile(tile))
            return f"stack-{rest[-1]}", Pick([action], f"Build the {tile.title} {cost}")
        species = parts.species[state.market[int(name) - 1]]
        label = f"{'Buy' if verb == 'buy' else 'Take'} the {species.title} {self._price(action)}"
        return f"market-{name}", Pick([action], f"{label} ({choices.progress(self._scene, species).lower()})")

    def _at_hq(self, action: str) -> tuple[str, Pick]:
        state, seat, by_key = self._state, self._seat, self._game.parts.by_key
        verb, _, name = action.partition(" ")
        if verb in ("train", "ocean"):
            odds = (forecasts.training_odds if verb == "train" else forecasts.ocean_odds)(state, seat)
            prize = "Training" if verb == "train" else f"a {hq.ocean_species(state).title}"
            hopeless = "You could not pay for any roll, so the action would be lost."
            warning = hopeless if odds["is_hopeless"] else ""
            return verb, Pick([action], f"Roll for {prize}", note=odds["note"], warning=warning)
        thing = by_key[{"large": "facilities.", "hire": "specialists.", "token": "tokens."}[verb] + name]
        label = f"Take the {thing.title}"
        if verb == "large":
            tile = self._game.parts.facilities[thing.number]
            label = f"Build the {tile.title} {self._for(action, self._prices.of_tile(tile))}"
        elif verb == "hire":
            cards, credits = hq.hiring_price(state, seat, thing.number)
            cost = things(cards, "manip") + (f" and {things(credits, 'credit')}" if credits else "")
            label = f"Hire the {thing.title} for {cost if self._step == 'hq' else 'nothing'}"
        return f"hq-{thing.key}", Pick([action], label)

    def _on_island(self, action: str) -> tuple[str, Pick]:
        scene, seat, island = self._scene, self._seat, self._game.island
        verb, *_, name = action.split()
        habitats = scene.park.habitats
        if verb == "break":
            after = habitats.with_fences(minus(habitats.fences, island.edge_names.index(name)))
            label = f"Lose the fence on {edge_name(name)}"
            return edge(seat, name), Pick([action], label, "gap", upset(habitats, after), good=True)
        space, target = island.numbers[name], plot(seat, name)
        if verb == "dinosaur":
            dino = next(d for d in habitats.dinos if d.space == space and d.species.id == action.split()[1])
            label = f"{_ON_DINOSAUR.get(self._step, 'Roll for')} the {dino.species.title} on {name}"
            return f"dino-{seat}-{dino.number}", Pick([action], label, good=True)
        if verb == "place":
            mover = scene.park.dino(scene.field("dinosaur"))
            assert mover is not None
            return target, placing(scene, action, mover.species, mover)
        if verb == "enclose":
            rails = {edge(seat, island.edge_names[e]): "rail" for e in members(island.edges_of[space])}
            note = "It can grow later, into the spaces beside it."
            return target, Pick([action], f"Fence in {name}", note=note, ghosts=rails, good=True)
        if self._step == "set-down":
            old = SET_DOWN.tile(self._state, seat, (scene.field("space"),))
            after = scene.after(action).parks[seat].habitats
            label, warning = f"Move the {old.kind.title} to {name}", upset(habitats, after)
            return target, Pick([action], label, old.kind.key, warning=warning, good=not warning)
        if verb == "site":
            kind = self._game.parts.facilities[scene.field("facility")]
            warning = upset(habitats, habitats.with_tile(Tile(kind, space)))
            label = f"Build the {kind.title} on {name}"
            is_penned = has(island.park, space) and habitats.kind(space) == "pen"
            note = "It takes up a space of a pen." if is_penned else ""
            return target, Pick([action], label, kind.key, note, warning=warning, good=not (warning or note))
        tile = scene.park.tile(space)
        assert tile is not None
        cost = f" {self._price(action)}" if self._step == "city" else ""
        return target, Pick([action], LABELS[verb].format(tile.kind.title) + cost, good=True)
