"""A works window as things to click on the island, with the cheapest housing as one of them."""

from paddock.games.dinogenics.board.catalogue import HOMES
from paddock.games.dinogenics.board.parks import edge_name
from paddock.games.dinogenics.board.scene import Scene, edge, plot
from paddock.games.dinogenics.rules.island.geometry import has, members
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats
from paddock.games.dinogenics.rules.island.housing import Plan, plans
from paddock.games.dinogenics.rules.island.works import Window, fence_steps, movable
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import FENCE, NOTHING
from paddock.games.dinogenics.text.forecasts import fault
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Button, Offers, Pick


def housing_note(scene: Scene, species: Species) -> tuple[str, bool]:
    """What it would take to settle one more of these, and whether the park has that."""
    found, reserve = plans(scene.park.habitats, species), scene.park.goods[FENCE]
    if not found:
        return f"It needs room in {HOMES[species.home]}", False
    if found[0].fences > reserve:
        return f"It needs {things(found[0].fences, 'fence')}, and you have {reserve}", False
    return f"Settles with {things(found[0].fences, 'fence')}" if found[0].fences else "A home is ready", True


def upset(before: Habitats, after: Habitats) -> str:
    """A warning of the dinosaurs that a step would unsettle."""
    whys = [
        f"The {dino.species.title} will rampage: {fault(after, dino)}."
        for dino in after.dinos
        if dino.number in after.faults and dino.number not in before.faults
    ]
    return " ".join(list(dict.fromkeys(whys))[:2])


def placing(scene: Scene, action: str, species: Species, mover: Dino | None = None) -> Pick:
    name, habitats = action.partition(" ")[2], scene.park.habitats
    space = scene.game.island.numbers[name]
    dino = Dino(scene.park.born, species, space)
    after = habitats.with_move(mover, space) if mover else habitats.with_dinos((*habitats.dinos, dino))
    warning, number = upset(habitats, after), (mover or dino).number
    label = f"Move the {species.title} to {name}" if mover else f"Place the {species.title} on {name}"
    is_good = not warning and number not in after.faults
    note = "It is settled there." if is_good else ""
    return Pick([action], label, species.key, note, warning=warning, good=is_good)


class Works:
    """A works window's offers. `others` are the steps that no piece on the island is left to stand for."""

    def __init__(self, scene: Scene, actions: list[str], offers: Offers) -> None:
        self._scene, self._offers, self._seat = scene, offers, scene.shown
        self._habitats, self._reserve = scene.park.habitats, scene.park.goods[FENCE]
        self._island = scene.game.island
        self._window = Window(scene.field("newcomer"), scene.field("is_late"), scene.field("moved"))
        steps = fence_steps(scene.state, self._seat, True)
        self._steps = {scene.game.actions[action]: after for action, after in steps.items()}
        self.others: list[Pick] = []

        if self._window.newcomer != NOTHING:
            self._house(scene.game.parts.species[self._window.newcomer], actions)
        else:
            self._rehouse()
        for action in sorted(set(actions) & set(self._steps), key=lambda a: (a.startswith("extend"), a)):
            self._fence(action)
        for number, dino in movable(scene.state, self._seat, self._window).items():
            pick = Pick([scene.game.actions[number]], f"Move the {dino.species.title}")
            offers.picks[f"dino-{self._seat}-{dino.number}"] = pick
        for number, name in enumerate(self._island.edge_names):
            is_built = has(self._habitats.fences, number)
            why = "To take fences down, open More." if is_built else "You have no fence in reserve."
            offers.refusals[edge(self._seat, name)] = why

    def _ghosts(self, after: int) -> dict[str, str]:
        names = self._island.edge_names
        return {
            edge(self._seat, names[e]): "rail" if has(after, e) else "gap"
            for e in members(after ^ self._habitats.fences)
        }

    def _cost(self, after: int) -> str:
        used = after.bit_count() - self._habitats.fences.bit_count()
        if used < 0:
            return f"Returns {things(-used, 'fence')} to your reserve."
        return f"Uses {used} of your {things(self._reserve, 'fence')}." if used else "Uses no more fences."

    def _rearranges(self, after: int) -> bool:
        """Whether any dinosaur would find itself in another area, or its area in another state."""
        old, new = self._habitats.areas.of, self._island.areas(after).of
        for dino in self._habitats.dinos:
            was, now = old[dino.space], new[dino.space]
            if was.spaces != now.spaces or was.is_pen != now.is_pen:
                return True
        return False

    def _fence(self, action: str) -> None:
        verb, first, *rest = action.split()
        after, picks = self._steps[action], self._offers.picks
        label = {
            "fence": f"Fence {edge_name(first)}",
            "enclose": f"Fence in {first} as a new pen",
            "extend": f"Extend the pen at {first} to {rest[-1] if rest else ''}",
            "dismantle": f"Dismantle the fences around {first}",
        }[verb]
        warning = upset(self._habitats, self._habitats.with_fences(after)) if self._rearranges(after) else ""
        pick = Pick([action], label, note=self._cost(after), warning=warning, ghosts=self._ghosts(after))
        if verb == "fence":
            picks[edge(self._seat, first)] = pick
        elif verb == "dismantle" or self._window.newcomer != NOTHING:
            self.others.append(pick)
        elif verb == "extend":
            picks[edge(self._seat, "-".join(sorted((first, rest[-1]))))] = pick
            picks.setdefault(plot(self._seat, rest[-1]), pick)
        else:
            picks[plot(self._seat, first)] = pick

    def _fences_after(self, plan: Plan) -> int:
        return self._scene.after(*plan.steps).parks[self._seat].habitats.fences

    def _used(self, plan: Plan) -> str:
        """The fences that a plan uses, for a button. It may need more on the way."""
        used = self._fences_after(plan).bit_count() - self._habitats.fences.bit_count()
        return f" ({things(used, 'fence')})" if used > 0 else ""

    def _house(self, species: Species, actions: list[str]) -> None:
        offers, names = self._offers, self._island.names
        found = plans(self._habitats, species, reserve=self._reserve)
        for plan in found:
            name, after = names[plan.space], self._fences_after(plan)
            offers.picks[plot(self._seat, name)] = Pick(
                [*plan.steps, f"place {name}"],
                f"House the {species.title} on {name}",
                species.key,
                f"It is settled there. {self._cost(after)}",
                ghosts=self._ghosts(after),
                good=plan.fences == found[0].fences,
            )
        offered = [pick.actions for pick in offers.picks.values()]
        for action in actions:
            if action.startswith("place ") and [action] not in offered:
                target, pick = plot(self._seat, action.split()[1]), placing(self._scene, action, species)
                # Crowding a dinosaur out of its home is allowed, but is not put forward beside a real home.
                is_taken = any(names[dino.space] == action.split()[1] for dino in self._habitats.dinos)
                if target in offers.picks or (found and is_taken and pick.warning):
                    self.others.append(pick)
                else:
                    offers.picks[target] = pick
        if found:
            best, name = found[0], names[found[0].space]
            label = f"House it on {name}{self._used(best)}"
            offers.buttons.append(Button(label, [*best.steps, f"place {name}"], "H", primary=True))
            offers.prompt = f"Choose a home for the {species.title}. Any fences are built for you."
        else:
            offers.prompt = f"Choose a place for the {species.title}."
            note, _ = housing_note(self._scene, species)
            offers.warning = f"{note}. If that is so at Upkeep, it will rampage."

    def _what_is_left(self) -> str:
        if self._reserve:
            return f"Build with your {things(self._reserve, 'fence')}, or save for a new dinosaur."
        if movable(self._scene.state, self._seat, self._window):
            return "You have no fences in reserve. You may still move a dinosaur."
        return "You have no fences in reserve, and no dinosaur to move."

    def _rehouse(self) -> None:
        """Offer one click that settles the first unsettled dinosaur that can be helped."""
        scene, offers, names = self._scene, self._offers, self._island.names
        if self._window.is_late:
            offers.prompt = "The rampages are over. You may settle your dinosaurs for next season."
        elif not scene.state.upkeep:
            offers.prompt = self._what_is_left()
        for dino in self._habitats.dinos:
            if dino.number not in self._habitats.faults:
                continue
            for plan in plans(self._habitats, dino.species, dino, self._reserve):
                actions = list(plan.steps)
                if plan.space != dino.space:
                    state = scene.after(*actions)
                    moves = movable(state, self._seat, self._window)
                    move = next((a for a, d in moves.items() if d.number == dino.number), None)
                    if move is None:
                        continue
                    actions.append(scene.game.actions[move])
                    # With one place to go, the move is made without a question.
                    if any(step.name == "move-to" for step, _, _ in scene.after(*actions).frames()):
                        actions.append(f"place {names[plan.space]}")
                label = f"Settle the {dino.species.title}{self._used(plan)}"
                offers.buttons.append(Button(label, actions, "H", True))
                return
