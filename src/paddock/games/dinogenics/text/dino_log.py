"""DiNO in the log: each card that it drew, and why it did what it did."""

from typing import Any, Final

from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text.terms import NOUNS, things
from paddock.kit import Line
from paddock.kit.extras import counted, listed

# Why something that it set out to do came to nothing, or went otherwise than a player would expect.
EXCUSES: Final = {
    "no-stack": "No facility stack has that number, so it builds nothing.",
    "empty-stack": "That stack is empty, so it builds nothing.",
    "no-site": "Its island has no place for that tile.",
    "no-tile": "No such tile is on offer with a place on its island, so it builds nothing.",
    "no-trade": "No market card matches an incomplete stack, and it has too few spares to sell one.",
    "no-need": "It has no incomplete stack to buy a card for, and too few spares to sell one.",
    "no-habitat": "The HQ has no Aquatic Habitat left.",
    "no-large": "The HQ has no Large Facility there.",
    "no-specialist": "The HQ has no such Specialist.",
    "no-token": "The HQ has no Training Token there.",
    "no-water": "It has no room in water, so it doesn't roll.",
    "no-dinosaur": "It has no set for a dinosaur that it could house and feed.",
    "stack-unhoused": "Its {species} stack is complete, but it lacks the fences or the room to house one.",
    "stack-unfed": "Its {species} stack is complete, but it has too few goats to feed its park with one.",
    "stack-rampages": "Its {species} stack is complete, but a new one would bring a rampage check.",
    "hybrid": "With no stack to use, it makes its first {species}. Unlike a player, it pays any {cards} "
    "outside its complete stacks.",
    "no-home": "It could not house the dinosaur, so it gets none.",
    "no-swap": "None of those cards would complete a stack, so it swaps nothing.",
    "nothing-to-give": "It has no card to give in return, so it swaps nothing.",
    "no-card": "None of those cards would complete a stack, so it keeps none.",
    "no-use": "It has no use for that location now.",
}
# Every reason for which it passes a location over, as its events give it and in words.
REASONS: Final = {
    "absent": "not in this game",
    "full": "every space is taken",
    "barred": "this action can't go there",
    "no-news": "the news offers nothing special",
    "enough-dna": "{who} has enough complete stacks",
    "no-match": "no card there matches an incomplete stack",
    "no-incomplete": "{who} has no incomplete stack",
    "only-edna": "{who} lacks only eDNA, which never goes there",
    "none-preferred": "{who} prefers no species that goes to the Boneyard",
    "few-preferred": "too few Boneyard cards are of its preferred species",
    "enough-refined": "{who} has enough Refined DNA",
    "enough-goats": "{who} has enough goats",
    "even-visitors": "{who} has an even number of visitors",
    "no-bed": "{who} has no free bed",
    "no-manip": "{who} has no Manipulation card",
    "no-set": "{who} has no complete stack, and can't make a first Mutant",
    "cannot-house": "{who} lacks the fences or the room to house the dinosaur",
    "cannot-feed": "{who} has too few goats for the dinosaur",
    "cannot-keep": "{who} could not house one complete stack's dinosaur, nor feed another's",
}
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
            text = _bonus(event)
        case "dino-excuse" if event.get("reason"):
            text = f"It has no use for that location: {REASONS[event['reason']].format(who=who)}."
        case "dino-excuse":
            cards = counted(game.dino.values.hybrid_cards, "card")
            text = EXCUSES[event["why"]].format(
                species=listed(species([event.get("species", "")])), cards=cards
            )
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
            source = game.parts.by_key[event["source"]].title
            took_up, declined = (
                f"{who} took up the offer of {source}.",
                f"{who} declined the offer of {source}.",
            )
            text = took_up if event["accepted"] else declined
        case "dino-shuffle":
            text = f"{who} shuffled its action cards."
        case _:
            return None
    return Line(text, style="detail")


def _bonus(event: dict[str, Any]) -> str:
    card, bonus = event["action_card"], event["bonus"]
    if event["is_wasted"]:
        return f"Card {card} gives it no bonus: {_WASTED.get(bonus, 'no such card is left')}."
    gain = things(event["n"], bonus) if bonus in NOUNS else _BONUSES.get(bonus)
    return f"Card {card} also gives it {gain}." if gain else f"Card {card} gives it no bonus."


def _reasoning(game: DinoGenics, event: dict[str, Any], who: str) -> str:
    def title(name: str) -> str:
        place = game.parts.place_named.get(name)
        return place.title if place else name.capitalize()

    passed = [
        f"Not {title(name)}: {REASONS[why].format(who=who)}."
        for name, why in zip(event["locations"], event["skipped"], strict=False)
        if why not in ("absent", "no-news")
    ]
    choice = "Nothing on it will do" if event["chosen"] is None else f"It picks {title(event['chosen'])}"
    return " ".join([*passed, f"{choice}."])
