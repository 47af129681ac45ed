"""The controls of DiNO's exceptions for one location, card or tile."""

from typing import Final

from paddock.games.dinogenics.box.automa import HERE
from paddock.games.dinogenics.box.references import RULED_ON
from paddock.games.dinogenics.editor import effects
from paddock.games.dinogenics.editor.menus import row, titles
from paddock.games.dinogenics.editor.scope import Scope
from paddock.kit.extras import Control, Group, Menu, Number, Several, Switch, Values

NEEDS: Final = {
    "short": "it is short of complete sets",
    "match": "it is short, and the Boneyard has a match",
    "preferred": "the Boneyard has so many cards it prefers",
    "few-refined": "it has under so many Refined DNA",
    "few-goats": "it has goats for under so many feedings",
    "odd-visitors": "it has an odd number of visitors, and a bed",
    "manip": "it has a Manipulation card",
    "buildable": "it can create a dinosaur",
}
POLICIES: Final = {
    "accepts": "An offer: always accepts",
    "refuses": "An offer: always refuses",
    "breeds": "An offer: accepts if it can house and feed the young",
    "hotel-beds": "An offer: accepts once for each bed of its hotels",
    "builds": "An offer: accepts to create a species it prefers",
    "preferred": "An offer: accepts to get a card it prefers",
    "swaps": "An offer: accepts to swap a spare for a card it prefers",
    "renews": "An offer: accepts to replace a facility, evicting nobody",
    "spare-fences": "An offer: accepts if it can spare the fences",
    "spare-goats": "An offer: accepts if it can spare the goats",
    "spares": "An offer: accepts if it has so many spare cards",
    "until-leading": "An offer: accepts until it leads in VP",
    "option": "A choice: takes the option with this number",
    "spare-first": "A choice: pays a spare card if it can",
    "wanted-deck": "A choice: draws from the deck it wants",
    "shelters": "A choice: loses what shelters no dinosaur",
    "fishes": "The news: its “Special” is an Open Ocean Roll",
    "completing": "Cards: keeps only what completes a set, in so many tries",
    "keeps-all": "Cards: keeps all the extra cards",
    "match": "Cards: takes a match for an incomplete set",
}
_NUMBERED: Final = {"preferred", "few-refined", "few-goats"}, {"spares", "option", "completing"}


def ruling(scope: Scope, entry: Values) -> Group:
    value, places = entry.get("dino", {}), titles(scope.box, "locations")
    known: list[Control] = [
        Menu("needs", "It goes there only if", NEEDS, optional=True),
        Menu("policy", "How it decides", POLICIES, optional=True),
    ]
    if "n" in value or value.get("needs") in _NUMBERED[0] or value.get("policy") in _NUMBERED[1]:
        known.append(Number("n", "That number", usual=1, optional=True))
    if "seasons" in value or value.get("policy") == "builds":
        known.append(Several("seasons", "Only in seasons", {n: str(n) for n in range(1, 13)}, optional=True))
    known += [
        Number("bonuses", "Bonuses it draws first", usual=0, optional=True),
        Menu("special", "“Special” on its cards means", {HERE: "This card's spaces"} | places, optional=True),
        Menu("stands_for", "Its space stands in for", places, optional=True),
    ]
    usable = [control for control in known if scope.table in RULED_ON.get(control.key, (scope.table,))]
    hint = "Left empty, DiNO accepts what costs only credits or spare cards, and declines the rest."
    controls = [row(*usable), *_instead(scope, entry)]
    return Group("dino", "How DiNO treats it", controls, folded=True, hint=hint)


def _instead(scope: Scope, entry: Values) -> list[Control]:
    own = entry.get("dino", {}).get("do")
    whens = [clause["when"] for clause in entry.get("effect", ()) if "when" in clause]
    if scope.table != "locations" and not whens and own is None:
        return []
    scope = scope.inside(whens[0] if whens else "")
    switch = Switch(
        "do",
        "What it does",
        {"same": "The same as a player", "own": "Something else"},
        "same" if own is None else "own",
        lambda choice: None if choice == "same" else own or [effects.start(scope, "gain")],
    )
    return [switch] if own is None else [switch, effects.steps(scope)]
