"""DiNO in the log: each card that it drew, and why it did what it did."""

from typing import Any, Final

from paddock.games.dinogenics.dino.excuses import EXCUSES
from paddock.games.dinogenics.dino.locations.conditions import REASONS
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text.terms import NOUNS, things
from paddock.kit import Line
from paddock.kit.extras import listed

_PURPOSES: Final = {
    "stack": "a facility stack",
    "hq": "its first HQ action",
    "training": "a Training Token",
    "large": "a Large Facility",
}
_BONUSES: Final = {
    "pardon": "one Scandal fewer",
    "hybrid": "another Mutant, with no cards",
}
# Why a bonus can come to nothing. Any other is a card, from a deck that is empty.
_WASTED: Final = {
    "refined": "it has all the Refined DNA that it may hold",
    "pardon": "it has no Scandal to lose",
    "hybrid": "it gets a Mutant only if it has one already, and can house another",
}


def line(game: DinoGenics, event: dict[str, Any], who: str) -> Line | None:
    def species(names: list[str]) -> list[str]:
        return [kind.title for name in names if (kind := game.parts.species_named.get(name))]

    card = f"{who} drew card {event.get('action_card')}"
    match event["kind"]:
        case "dino-card":
            return Line(f"{card}. {_reasoning(game, event, who)}", "dino")
        case "dino-bonus":
            text = f"Card {event['action_card']} {_bonus(event)}."
        case "dino-excuse":
            text = EXCUSES[event["why"]]
        case "dino-skips":
            title = game.parts.by_key[f"manipulations.{event['card']}"].title
            text = f"{who} put {title} under its pile, since it would bring a rampage check."
        case "dino-number":
            text = f"{card} to pick {_PURPOSES[event['purpose']]} at random: number {event['number']}."
        case "dino-hint":
            text = f"{card} to break a tie: {listed(species([event['chosen']])) or 'no hint fits'}."
        case "dino-prefers":
            text = f"{who} now prefers {listed(species(event['species'])) or 'no species'}."
        case "dino-token":
            token = game.parts.by_key[f"tokens.{event['token']}"]
            text = f"{who} removed the {token.title} token from the game."
        case "dino-offer":
            answer = "took up" if event["accepted"] else "declined"
            text = f"{who} {answer} the offer of {game.parts.by_key[event['source']].title}."
        case "dino-shuffle":
            text = f"{who} shuffled its action cards."
        case _:
            return None
    return Line(text, style="detail")


def _bonus(event: dict[str, Any]) -> str:
    bonus = event["bonus"]
    if event["is_wasted"]:
        return f"gives it no bonus: {_WASTED.get(bonus, 'no such card is left')}"
    gain = things(event["n"], bonus) if bonus in NOUNS else _BONUSES.get(bonus)
    return f"also gives it {gain}" if gain else "gives it no bonus"


def _of(who: str, reason: str) -> str:
    return who + reason.removeprefix("it") if reason.startswith("it ") else reason


def _reasoning(game: DinoGenics, event: dict[str, Any], who: str) -> str:
    def title(name: str) -> str:
        place = game.parts.place_named.get(name)
        return place.title if place else name.capitalize()

    passed = [
        f"Not {title(name)}: {_of(who, REASONS[why])}."
        for name, why in zip(event["locations"], event["skipped"], strict=False)
        if why not in ("absent", "no-news")
    ]
    choice = "Nothing on it will do" if event["chosen"] is None else f"It picks {title(event['chosen'])}"
    return " ".join([*passed, f"{choice}."])
