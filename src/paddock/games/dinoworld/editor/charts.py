"""The forms of the path guide, the security panel, the breakout track and the solo titles."""

from paddock.games.dinoworld.board.parks import path_name
from paddock.games.dinoworld.box.schema import PLAYER_COUNTS
from paddock.kit.extras import (
    Control,
    Group,
    Menu,
    Number,
    Series,
    Switch,
    Text,
    Values,
    counted,
    starting_points_form,
)

PIECES = ("n", "ns", "ne", "nes", "nesw")


def guide_form(box: Values, guide: Values) -> list[Control]:
    def resized(faces: int) -> Values:
        return {str(face): guide.get(str(face), "ns") for face in range(1, faces + 1)}

    def pieces(now: str) -> dict[str, str]:
        """The menu of pieces. The present one keeps its spelling, whichever way round it is written."""
        return {now if _shape(now) == _shape(piece) else piece: _shape(piece) for piece in PIECES}

    menus = [Menu(face, f"Die shows {face}", pieces(guide[face])) for face in sorted(guide)]
    return [
        Group("", "The piece that each die gives", menus, inline=True, hint="Players may turn it any way."),
        Switch(
            "",
            "Faces on a die",
            {n: str(n) for n in range(2, 9)},
            len(guide),
            resized,
            hint="For every die in the game, the security dice too.",
        ),
    ]


def security_form(box: Values, security: Values) -> list[Control]:
    dinosaurs = {name: dinosaur["title"] or name for name, dinosaur in box.get("dinosaurs", {}).items()}
    return [
        Menu("dice", "Security roll", {n: counted(n, "die", "dice") for n in range(1, 4)}),
        Group(
            "panel",
            "The dinosaur that each total damages",
            [Menu(total, f"Total {total}", dinosaurs, optional=True) for total in _totals(box)],
            inline=True,
            hint="A total with no dinosaur does nothing, and a dinosaur with no total is never hit.",
        ),
    ]


def scoring_form(box: Values, scoring: Values) -> list[Control]:
    costs = [cost for cost in scoring["breakouts"] if isinstance(cost, int)]
    return [
        Series(
            "breakouts",
            "Breakout track",
            lambda key, _: Number(key, counted(int(key) + 1, "breakout")),
            noun="breakout",
            inline=True,
            blank=max(costs, default=0),
            hint="What so many breakouts cost in all, without a minus sign. The last closes the park.",
        ),
        Series(
            "bands",
            "Solo titles",
            lambda key, _: Text(key, f"Title {int(key) + 1}"),
            noun="title",
            blank="New title",
            hint="From the lowest to the highest. Each map says what score earns them.",
        ),
        starting_points_form(PLAYER_COUNTS),
    ]


def settle(box: Values) -> None:
    """Drops the panel's totals that the dice can't show, and its dinosaurs that have left the box."""
    panel, dinosaurs = box["security"].get("panel", {}), box.get("dinosaurs", {})
    kept = [total for total in _totals(box) if panel.get(total) in dinosaurs]
    box["security"]["panel"] = {total: panel[total] for total in kept}


def _totals(box: Values) -> list[str]:
    dice = box["security"]["dice"]
    return [str(total) for total in range(dice, dice * len(box["path_guide"]) + 1)]


def _shape(exits: str) -> str:
    return path_name("".join(sorted(exits, key="nesw".index))).partition(",")[0]
