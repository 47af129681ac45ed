"""What the DiNO companion tells the players to do, by the kind of event."""

from typing import Final

# The first event that has one gives the page its heading.
HEADLINES: Final = {
    "set-up": "Set-up is done",
    "worker": "{who} goes to {place}",
    "rest": "{who} rests",
    "upkeep": "Upkeep of season {season}",
    "season": "Season {season} opens",
    "end": "The game is over",
}
# What must be done with real pieces.
INSTRUCTIONS: Final = {
    "set-up": "Give {who} an island board, the workers of a colour, and {cards} in a face-down pile. "
    "Its DNA cards lie face up. This page counts its credits, goats, visitors, VP, Scandals, Refined DNA and "
    "reserve fences, so those need no pieces. Fences for its island come from the supply.",
    "gain-promotion": "Give {who} the Promotion Token.",
    "worker": "Put {who}'s worker on {place}.",
    "rest": "Put one of {who}'s workers aside for this season.",
    "draw": "Lay {cards} face up by {who}.",
    "draw-manip": "Put {cards} face down under {who}'s pile.",
    "keep": "Lay the {title} card by {who}.",
    "market": "Put the {title} card into the market.",
    "discard": "Discard the {title} card.",
    "discard-manip": "Discard the bottom card of {who}'s Manipulation pile.",
    "exhume": "Give {who} the {title} card from the Boneyard.",
    "buy": "Give {who} the {title} card from the market.",
    "sell": "Put {who}'s spare {title} card into the market.",
    "lose-card": "Take a {title} card from {who}.",
    "create": "{who} creates a dinosaur. Discard its {cards}.",
    "fences-enclose": "Fence in space {space} of {who}'s island.",
    "fences-extend": "Extend {who}'s pen to take in {space}.",
    "fences-fence": "Put a fence on {space}.",
    "break": "Remove {who}'s fence from {space}.",
    "place": "Put a new {title} on {space}.",
    "move": "Move the {title} from {space} to {to}.",
    "build": "Put the {title} on {space} of {who}'s island. It pays nothing.",
    "repair": "Repair {who}'s {title} on {space}.",
    "damage": "Mark {who}'s {title} on {space} as damaged.",
    "demolish": "Remove {who}'s {title} from {space}.",
    "destroy": "Remove {who}'s {title} from {space}.",
    "hire": "Take the {title} from the HQ for {who}. It pays nothing.",
    "hire-star": "Take the {title} out of the game. {who} gains VP in place of its effect.",
    "remove-token": "If slot {slot} of the Training Tokens has one, take it out of the game.",
    "play": "{who} plays {title}. Discard it afterwards.",
    "play-unnamed": "{who} plays that card. Discard it afterwards.",
    "play-known": "{who} plays {title}, which is applied here. Discard it.",
    "dino-skips": "Put {title} under {who}'s pile, since it would bring a rampage check.",
    "dino-skips-unnamed": "Put that card under {who}'s pile.",
}
NOTES: Final = {
    "draw-choosing": "{who} chooses from {cards}.",
    "keep-manip": "{who} keeps a Manipulation card.",
    "visit": "{who} takes the action of {place}, whether it is empty or full. Put no worker there.",
    "gain-fence": "{who} gains {goods} for its reserve, which this page counts. Hand over no pieces.",
    "news": "{title} is active.",
    "news-known": "{title} is active, and is applied to DiNO here. {effect}",
    "news-ruled": "{title} is active. {ruling}",
    "rulebook": "The rulebook rules: {ruling}",
    "any-number": "{who} drew card {action_card}, whose number is {number}.",
    "workers-moved": "{who} will ask again which locations have room.",
    "unknown-card": "Paddock doesn't know what this card says. Play it by DiNO's priorities, below, and "
    "enter the result under Adjust.",
    "unknown-piece": "Paddock doesn't know what the {title} does. Whenever it acts, enter the result under "
    "Adjust.",
    "out-of-reach": "Paddock can't apply {title} from here. Enter what it does to {who} under Adjust.",
}
# By a ruling's policy, and whether DiNO has a species for it.
BY_POLICY: Final = {
    ("builds", True): "{who} takes the first option, since it can create its {species}.",
    ("builds", False): "So {who} declines.",
    ("preferred", True): "{who} prefers {species}, in that order.",
}
HOUSE_NOTES: Final = {
    "action": "The action of {place} is a house value: {action}. If your board differs, use Adjust.",
    "special": "Which location this news makes Special is a house value.",
    "rest": "That it rests now, and what it gains for that, are house values.",
    "beds": "The {title}'s {beds} are a house value. If your tile differs, use Adjust.",
    "cost": "That Specialist's cost of {cost} is a house value.",
    "species": "The {title}'s numbers are house values. If your card differs, use Adjust.",
}
