"""What the score pad asks of a park, and how it shows its working."""

from typing import Final

from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.kit.extras import KeyPath, Need

ANOTHER_SCENARIO: Final = "Another: only the score"

SUPPLIES_TOGETHER: Final = "DiNO's Manipulation cards, goats and spare fences are added before they score."
JUDGED_AT_THE_END: Final = (
    "The result goes by the score after final scoring. A missed objective fails, whatever the score."
)
SHARED_WIN: Final = "Players who are level on VP and on reputation share the win."

# The label and the hint of what is counted for each source of points.
QUESTIONS: Final = {
    "seasons": ("VP on the track", "After the last Upkeep"),
    "facilities": ("VP on facilities", "Add up the undamaged ones"),
    "effects": ("VP from end effects", "Add up what tiles and cards give at the end"),
    "species": ("Species", "With a dinosaur in a proper habitat"),
    "credits": ("Credits", ""),
    "cards": ("DNA cards", "In hand, with eDNA"),
    "scandals": ("Scandals", ""),
    "supplies": ("Supplies", "Manipulation cards, goats and spare fences"),
    "dinosaurs": ("Dinosaurs", "All in its park"),
}
# Where the box has the rate of a source, and how to ask for it.
RATES: Final[dict[str, tuple[KeyPath, str]]] = {
    "species": (("scoring", "species"), "VP for each species"),
    "credits": (("scoring", "credits_per"), "Credits that make 1 VP"),
    "cards": (("scoring", "cards_per"), "DNA cards that make 1 VP"),
    "scandals": (("scoring", "scandal"), "VP for each Scandal, with its minus sign"),
    "supplies": (("dino", "scoring", "supplies_per"), "DiNO's supplies that make 1 VP"),
    "dinosaurs": (("dino", "scoring", "dinosaur"), "VP for each of DiNO's dinosaurs"),
}
BAND_SCORES: Final = {"pass_score": "The score that passes", "top_score": "The score for the top result"}


def working(box: DinoGenicsBox, source: str, count: int) -> str:
    """How a count comes to its points, such as `8, at 3 for 1 VP`."""
    if source not in RATES:
        return ""
    path, _ = RATES[source]
    rate: object = box
    for key in path:
        rate = getattr(rate, key)
    is_divided = path[-1].endswith("_per")
    return f"{count}, at {rate} for 1 VP" if is_divided else f"{count} \N{MULTIPLICATION SIGN} {rate}"


def level_needs(box: DinoGenicsBox, level: int) -> list[Need]:
    """What DiNO scores at this level, and at those below it."""
    assert box.dino is not None
    sources = {source: label for source, (label, _) in QUESTIONS.items() if source != "seasons"}
    return [
        Need(
            ("dino", "levels", name, "scores"),
            f"What DiNO's level {name} adds",
            ["It scores"] * count,
            sources,
        )
        for name, each in list(box.dino.levels.items())[:level]
        if (count := len(each.scores))
    ]
