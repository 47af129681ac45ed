"""A question as the page puts it: its words, and a button for each answer."""

from typing import Any, Final

from paddock.games.dinogenics.board.catalogue import place_name
from paddock.games.dinogenics.box.automa import HERE
from paddock.games.dinogenics.companion import printed
from paddock.games.dinogenics.companion.holdings import name_of, pieces_in_words
from paddock.games.dinogenics.companion.known_box import OTHER, OTHER_HOTEL, OTHER_STAR, RISKY_CARD
from paddock.games.dinogenics.companion.questions import NO, NONE, YES, Question
from paddock.games.dinogenics.companion.real_steps import PERSON
from paddock.games.dinogenics.rules.effects.amounts import reputation
from paddock.games.dinogenics.rules.model.goods import CREDIT
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text import companion_questions as words
from paddock.games.dinogenics.text.terms import a
from paddock.kit.extras import listed

Data = dict[str, Any]

# The table of the components that each kind of question offers.
_TABLES: Final = {
    **dict.fromkeys(("dna", "edna", "boneyard", "market", "sighting", "spawn", "lose-card"), "species"),
    **dict.fromkeys(("on-top", "stack", "large", "build"), "facilities"),
    "specialist": "specialists",
    "manipulation": "manipulations",
    "act": "locations",
    "special": "locations",
}
_PLAIN: Final[Data] = {"key": "", "die": "", "is_other": False}
_IN_ORDER: Final = ("boneyard", "market")
_DICE: Final = ("rampage", "upkeep")
_NUMBERS: Final = ("credits", "sell", "cost", "beds", "news")


def put(state: Position, question: Question, moves: int) -> Data:
    shown = _worded(state, question)
    for option in shown["options"]:
        option["entry"] = printed.entry_for(question, moves, option["value"])
    if printed.subject_of(question):
        shown["hint"] += f" {words.KEPT}"
    return shown


def _worded(state: Position, question: Question) -> Data:
    kind, slots = question.kind, _slots(state, question)
    is_later_draw = kind in words.LATER and question.about
    text, hint = words.LATER[kind] if is_later_draw else words.QUESTIONS[kind]
    if kind == "specialist" and question.about[0] == NONE:
        text = words.ANY_SPECIALIST
    if kind in words.FOR_ONE and len(question.options) == 2:
        return _yes_or_no(state, question)
    layout = "drawings" if kind in (*_TABLES, *_DICE) and kind != "manipulation" else "words"
    return {
        "kind": kind,
        "text": text.format(**slots),
        "hint": hint.format(**slots),
        "layout": "numbers" if kind in _NUMBERS else layout,
        "is_ranked": kind in _IN_ORDER,
        "picture": next((key for key in question.about if key in state.rules.parts.by_key), "")
        if kind in ("sell", "cost", "sector")
        else "",
        "options": [_option(state, question, value, slots) for value in question.options],
    }


def _yes_or_no(state: Position, question: Question) -> Data:
    """A question about one card or tile, whose other answer is that it isn't there."""
    (name, _), kind = question.options, question.kind
    source = state.rules.parts.by_key[f"{_TABLES[kind]}.{name}"]
    answers = {name: words.ANSWERS["", YES], NONE: words.ANSWERS["", NO]}
    return {
        "kind": kind,
        "text": words.FOR_ONE[kind].format(one=a(source.title)),
        "hint": "",
        "layout": "words",
        "is_ranked": False,
        "picture": source.key,
        "options": [_PLAIN | {"value": value, "label": label} for value, label in answers.items()],
    }


def _slots(state: Position, question: Question) -> dict[str, str]:
    parts, about = state.rules.parts, question.about
    first, second = (*about, "", "")[:2]
    slots = {
        "who": name_of(state, question.seat) if question.seat in state.minds else "",
        "season": str(state.season),
        "first": first,
        "second": second,
        "titles": listed(parts.by_key[key].title for key in about if key in parts.by_key),
        "any_title": listed((parts.by_key[key].title for key in about if key in parts.by_key), "or"),
        "count": str(len(about) + 1),
    }
    match question.kind:
        case "free":
            slots["place"] = place_name(state.rules, next(p for p in parts.places if p.id == first))
        case "dna" | "edna":
            slots["titles"] = listed(parts.species_named[name].title for name in about)
        case "cost" if second:
            slots["titles"] = words.TILE_ON.format(**slots)
        case "specialist":
            slots["slot"] = words.SPECIALIST_SLOTS.get(first, "")
        case "end-facilities" | "end-effects":
            slots["titles"] = listed(pieces_in_words(state, question.seat, about))
        case "credits":
            slots["house"] = str(state.rules.values.setup.credits[question.seat])
        case "order":
            slots["standings"] = " ".join(_standing(state, seat) for seat in state.minds)
    return slots


def _standing(state: Position, seat: int) -> str:
    park = state.parks[seat]
    tiles = sum(not tile.damaged for tile in park.tiles)
    return words.standing(name_of(state, seat), reputation(state, seat), tiles, park.goods[CREDIT])


def _option(state: Position, question: Question, value: str, slots: dict[str, str]) -> Data:
    """An answer's button. One without a `key` or a `die` has no picture."""
    kind, person = question.kind, words.ONE_PERSON if state.rules.sitters == 1 else words.ANY_PERSON
    source = state.rules.parts.by_key.get(f"{_TABLES.get(kind)}.{value}")
    option = _PLAIN | {"value": value, "label": value}
    if label := words.ANSWERS.get((kind, value)) or words.ANSWERS.get(("", value)):
        is_other = value in (NONE, OTHER, OTHER_STAR, RISKY_CARD, HERE, "any")
        picture = f"facilities.{OTHER_HOTEL}-1" if value == OTHER_HOTEL else source and source.key
        key = picture if picture and not is_other else ""
        return option | {"label": label.format(**slots), "key": key, "is_other": is_other}
    if source:
        return option | {"label": source.title, "key": "" if kind == "manipulation" else source.key}
    if kind in _DICE:
        return option | {"label": value.capitalize(), "die": value}
    if kind == "order":
        names = [person if who == PERSON else name_of(state, int(who)) for who in value.split(",")]
        return option | {"label": words.in_order(names)}
    if kind == "promotion":
        return option | {"label": words.from_rival(person if value == PERSON else name_of(state, int(value)))}
    return option
