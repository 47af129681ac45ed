"""What each pen, building and part of the sheet says about itself, written from the box."""

from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.kit import Tip
from paddock.kit.extras import counted, listed

# Each ability in short, and in full.
ABILITIES = {
    "attraction": ("Attraction", "Scores its fame while it is connected and has no cross."),
    "shift-acquisition": ("Shifts a die", "Cross a square to change a die by 1 before you group the dice."),
    "shift-security": ("Shifts security", "When a roll would hit you, cross a square to change a die by 1."),
    "fill-line": ("Fills a line", "Each time you take its number, fill a line of the security panel."),
    "extra-path": ("Extra paths", "Cross a square to draw one more path, of any shape."),
}


def catalogue(game: DinoWorld) -> dict[str, Tip]:
    parts, origin = game.parts, game.box.origin
    tips = {
        kind.id: Tip(
            kind.title,
            _text(parts, kind),
            origin(table_of(kind), kind.id, but=("letter",)),
            f"{table_of(kind)}.{kind.id}",
        )
        for kind in parts.kinds
    }
    costs = listed(map(str, parts.breakout_track))
    return tips | {
        "#breakouts": Tip(
            "Breakouts",
            f"They cost {costs} points in all, and the last one closes your park and ends the game.",
            origin("scoring", "breakouts"),
            "scoring",
        ),
        "#level": Tip("Park level", "It rises for all in the round after anyone fills this level's boxes."),
        "#panel": Tip(
            "Security line",
            "Carnivore lines fill from the left, herbivore lines from the right.",
            origin("security", "panel"),
            "security",
        ),
        "#guide": Tip(
            "Path guide", "Each die, as rolled, gives you its path piece.", origin("path_guide"), "path_guide"
        ),
    }


def table_of(kind: Kind) -> str:
    return "dinosaurs" if kind.is_pen else "buildings"


def _text(parts: Components, kind: Kind) -> str:
    if not kind.is_pen:
        fame = f"{kind.fame} fame. " if kind.fame else ""
        link = " It works only while connected." if kind.is_public and not kind.fame else ""
        return f"{fame}{ABILITIES[kind.ability][1]}{link}"
    totals = listed((str(total) for total, species in parts.panel.items() if species is kind), "or")
    hit = f"Security hits it on {totals}, and it" if totals else "It"
    facts = f"{counted(kind.size, 'square')}, {kind.fame} fame."
    return f"{facts} {hit} escapes at {counted(kind.limit, 'cross', 'crosses')}."
