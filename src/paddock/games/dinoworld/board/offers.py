"""A decision as things to point at and tools to draw with."""

from paddock.games.dinoworld.board.parks import percent
from paddock.games.dinoworld.board.tools import item_tool, path_tool
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.games.dinoworld.text.forecasts import (
    forced,
    gives,
    left_out,
    owed,
    room_warning,
    security_outcome,
    shortage,
)
from paddock.kit import Button, Offers, Pick, Question, View
from paddock.kit.extras import counted, listed


class Offering:
    """One decision's offers. It has a method for each step of the rules, under the step's name."""

    def __init__(self, sheet: Sheet, view: View, question: Question) -> None:
        self._sheet, self._parts = sheet, sheet.parts
        self._work, self._level = view["work"], view["level"]
        self._question = question
        self.offers = Offers()
        getattr(self, f"_{question.step}")()
        self.offers.pane = self._pane()

    def _pane(self) -> str:
        """The part of the sheet that a phone turns to."""
        if self._question.step == "line":
            return "security"
        offers_a_box = any(target.startswith("box-") for target in self.offers.picks)
        return "numbers" if offers_a_box and not self.offers.tools else "park"

    def _group(self) -> None:
        self.offers.refusals = self._question.refusals
        for action in self._question.actions:
            verb, *numbers = action.split()
            if verb == "take":
                self.offers.picks[action] = self._grouping(action, list(map(int, numbers)))
        for target, action, die, face in self._shifts():
            note = f"{face} alone gives: {gives(self._sheet, self._level, face)}. This costs one cross."
            self.offers.picks[target] = Pick([action], f"Shift the {die} to {face}", note=note)

    def _grouping(self, action: str, values: list[int]) -> Pick:
        sheet, level = self._sheet, self._level
        note = listed(f"{value}: {gives(sheet, level, value, values)}" for value in values)
        if short := shortage(sheet, level, values):
            note += f". {short}"
        kinds = owed(sheet, values) + forced(sheet, level, values)
        warning = room_warning(sheet, kinds, len(self._work["paths"]))
        return Pick([action], f"Take {listed(map(str, values))}", note=note, warning=warning)

    def _guard(self) -> None:
        total = sum(self._work["dice"])
        self.offers.prompt = f"Security: {security_outcome(self._sheet, total)[0]}"
        self.offers.prompt += " Accept that, or shift a die."
        self.offers.buttons.append(Button(f"Accept {total}", ["accept"], "Enter", True, finishes=True))
        for target, action, die, face in self._shifts():
            note, warning = security_outcome(self._sheet, total + face - die)
            self.offers.picks[target] = Pick([action], f"Shift the {die} to {face}", "", note, {}, warning)

    def _shifts(self) -> list[tuple[str, str, int, int]]:
        return [
            (f"die-{n}-{way}", action, die, die + change)
            for n, die in enumerate(self._work["dice"])
            for way, change in (("up", 1), ("down", -1))
            if (action := f"shift {die} {way}") in self._question.actions
        ]

    def _pick(self) -> None:
        """Offers the numbers, and also their items and boxes: choosing one of those picks its number."""
        sheet, offers, new = self._sheet, self.offers, []
        for action in self._question.actions:
            value = int(action.split()[1])
            offers.picks[f"value-{value}"] = self._value(action, value)
            kind = sheet.kind_for(value)
            if kind is None:
                new.append(value)
            elif sheet.fits(kind):
                offers.tools.append(item_tool(sheet, kind, self._owed_after(value), [action]))
        ways = [f"draw the {listed((tool.label for tool in offers.tools), 'or the')}"] if offers.tools else []
        if new and (boxes := sheet.open_boxes(self._level)):
            ways.append(f"choose a box for the {new[0]}")
            for kind in boxes:
                actions = [f"pick {new[0]}", *([f"assign {kind.id}"] if len(boxes) > 1 else [])]
                self._offer_box(kind, new[0], actions)
        if short := shortage(sheet, self._level, self._work["values"]):
            offers.prompt = f"{short} Choose a box for the {new[0]}, or another number first."
        elif ways:
            offers.prompt = f"In any order: {', or '.join(ways)}."

    def _value(self, action: str, value: int) -> Pick:
        sheet, level, values = self._sheet, self._level, self._work["values"]
        note = gives(sheet, level, value)
        if loss := left_out(sheet, level, value, values):
            note += f". {loss}"
        kinds = owed(sheet, values) + forced(sheet, level, [value] * values.count(value))
        warning = room_warning(sheet, kinds, len(self._work["paths"])) if value not in sheet.boxes else ""
        return Pick([action], f"Resolve the {value} next", note=note, warning=warning)

    def _assign(self) -> None:
        for action in self._question.actions:
            self._offer_box(self._parts.by_id[action.split()[1]], self._work["assigning"], [action])
        self.offers.refusals = {f"box-{a.split()[1]}": why for a, why in self._question.refusals.items()}

    def _offer_box(self, kind: Kind, value: int, actions: list[str]) -> None:
        sheet, work = self._sheet, self._work
        copies = [*work["values"], work["assigning"]].count(value)
        warning = room_warning(sheet, [kind] * copies + self._owed_after(None), len(work["paths"]))
        label, note = f"{value} gives the {kind.title}", left_out(sheet, self._level, value, work["values"])
        self.offers.picks[f"box-{kind.id}"] = Pick(actions, label, note=note, warning=warning)

    def _owed_after(self, value: int | None) -> list[Kind]:
        values = list(self._work["values"])
        if value is not None:
            values.remove(value)
        return owed(self._sheet, values)

    def _build(self) -> None:
        kind = self._parts.by_id[self._work["drawing"]]
        self.offers.tools.append(item_tool(self._sheet, kind, self._owed_after(None), []))

    def _pen(self) -> None:
        if not self._work["pen"]:
            self._build()
            return
        # Only a program sends part of a pen.
        for action in self._question.actions:
            square, piece = action.split()[1], f"pen-{self._work['drawing']}"
            self.offers.picks[square] = Pick([action], f"Add {square} to the pen", piece)

    def _line(self) -> None:
        self.offers.buttons.append(Button("Fill no line", ["line none"]))
        for total in self._parts.panel:
            self.offers.refusals[f"line-{total}"] = "Only the first open line from either end can be filled."
        for action, carnivore in (("line top", True), ("line bottom", False)):
            if (line := self._sheet.next_line(carnivore)) is not None:
                pens = counted(len(self._sheet.threatened(line)), f"{self._parts.panel[line].title} pen")
                note = f"It comes up on {percent(self._parts.odds[line])} of rolls. You have {pens}."
                self.offers.picks[f"line-{line}"] = Pick([action], f"Fill line {line}", note=note)

    def _path(self) -> None:
        sheet, guide = self._sheet, self._parts.guide
        pieces = dict.fromkeys(guide[die] for die in self._work["paths"])
        self.offers.tools += [path_tool(sheet, piece) for piece in pieces]
        if sheet.usable("extra-path"):
            every = [exits for piece in self._parts.pieces for exits in piece]
            self.offers.tools.append(path_tool(sheet, every, extra=True))
        if "done" in self._question.actions:
            self.offers.buttons.append(Button("Finish", ["done"], "Enter", primary=True, finishes=True))

    def _use(self) -> None:
        ground, actions = self._parts.ground, self._question.actions
        self.offers.buttons.append(Button("Any of them", actions[:1], "Enter", primary=True))
        for kind, squares in self._sheet.items:
            names = ground.names_of(squares)
            if f"use {names[0]}" in actions:
                pick = Pick([f"use {names[0]}"], f"Cross a square of the {kind.title} on {names[0]}", "cross")
                self.offers.picks |= dict.fromkeys(names, pick)
