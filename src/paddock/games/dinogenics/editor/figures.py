"""The forms of the boards, the dice and the tables of numbers."""

import copy
from typing import Final

from paddock.games.dinogenics.editor import island
from paddock.games.dinogenics.editor.menus import by_players, creatures, picks, ranked, row, table, whole
from paddock.kit.extras import Control, Group, Kind, Menu, Number, Series, Values, get, starting_points_form

_LONGEST_GAME: Final = 12


def numbers(label: str = "", /, **labels: str) -> Group:
    return row(*(Number(key, text) for key, text in labels.items()), label=label)


def _set_up(box: Values, entry: Values) -> list[Control]:
    return [
        ranked("credits", "Starting credits, by turn order"),
        numbers("Each player draws", dna="DNA cards", manip="Manipulation cards"),
        numbers("On the mainland", market="Cards in the market", stacks="Facility stacks"),
        by_players(box, "workers", "Workers each", "Empty a figure to rule out that number of players."),
        by_players(box, "promotions", "Promotion Tokens"),
        by_players(box, "training", "Training Tokens on display"),
        starting_points_form(map(int, table(entry, "workers"))),
    ]


def _seasons(box: Values, entry: Values) -> list[Control]:
    return [
        numbers(
            last="Seasons in a game", first_visitors="Visitors from season", extra_worker="Extra worker from"
        ),
        numbers("Credits", income="For each visitor", rest="For a resting worker"),
    ]


def _visitors(box: Values, entry: Values) -> list[Control]:
    known, many = table(entry, "seasons"), whole(entry["many_from"], 0)
    last = min(whole(get(box, ("seasons", "last")), 1), _LONGEST_GAME)
    played = range(max(whole(get(box, ("seasons", "first_visitors")), 1), 1), last + 1)
    blank = copy.deepcopy(known[max(known, key=int)]) if known else {"few": [], "many": [], "bonus": 0}
    figures = [
        ranked("few", f"Under {many} players" if many else "Few players"),
        ranked("many", f"{many} or more players" if many else "Many players"),
        Number("bonus", "Bonus"),
    ]
    seasons = [
        Group(str(season), f"Season {season}", figures, inline=True, blank=blank, optional=True)
        for season in sorted({*played, *map(int, known)})
    ]
    return [
        Group("seasons", "Visitors, by turn order", seasons),
        numbers("Bonus visitors", bonus_first="For the first player", bonus_others="For each other"),
        Number("many_from", "Players from which the second row is used"),
    ]


def _market(box: Values, entry: Values) -> list[Control]:
    return [
        Number("markup", "Markup", hint="A card costs its sell price plus this, less its slot's discount."),
        ranked("discounts", "Discount in each slot", "slot", "New cards enter at the first slot."),
        Number("last_discount", "Discount in one last slot, after those", optional=True),
    ]


def _city(box: Values, entry: Values) -> list[Control]:
    return [
        numbers(
            "Fences", fences_a_lot="Fences in a lot", lot_price="Credits a lot", fence_lots="Lots a visit"
        ),
        Number("repair", "Credits for a repair"),
    ]


def _limits(box: Values, entry: Values) -> list[Control]:
    return [
        numbers("A player may hold", hand="DNA cards", refined="Refined DNA", training="Training Tokens"),
        numbers(
            "After the DNA deck is reshuffled",
            reshuffle_above="If it has more cards than",
            reshuffle_deal="Deal to the Boneyard",
        ),
    ]


def _hq(box: Values, entry: Values) -> list[Control]:
    return [
        numbers("On display", large_slots="Large Facilities", specialist_slots="Specialists"),
        numbers("A Contractor costs", contractor_cards="Manipulation cards", contractor_credits="Credits"),
        row(
            Number("ocean_dice", "Dice"),
            Menu("ocean_species", "Catch", creatures(box)),
            label="Open Ocean Roll",
        ),
        numbers(
            "Rolls",
            drop_vp="VP that a drop costs",
            training_surcharge="Training, extra credits a token owned",
        ),
    ]


def _dice(box: Values, entry: Values) -> list[Series]:
    digits = {str(n): str(n) for n in range(10)}
    return [
        picks("rampage", "Rampage Die", "face", {"calm": "Calm", "slash": "Slash", "maul": "Maul"}),
        picks(
            "upkeep", "Upkeep Die", "face", digits | {"drop": "Drop"}, hint="For sea creatures and training."
        ),
    ]


def _scoring(box: Values, entry: Values) -> list[Control]:
    return [
        numbers("At each Upkeep", visitor_vp="VP", visitors_per="For every so many visitors"),
        numbers("At the end", species="VP a species", scandal="VP a Scandal"),
        numbers("At the end, 1 VP for every", credits_per="Credits", cards_per="DNA cards"),
    ]


KINDS: Final = (
    Kind(("island",), "Boards and dice", island.form, "Island"),
    Kind(("visitors",), "Boards and dice", _visitors, "Visitor table"),
    Kind(("dice",), "Boards and dice", _dice, "Dice"),
    Kind(("market",), "Boards and dice", _market, "DNA market"),
    Kind(("city",), "Boards and dice", _city, "City Center prices"),
    Kind(("hq",), "Boards and dice", _hq, "HQ board"),
    Kind(("setup",), "Numbers in the rules", _set_up, "Set-up"),
    Kind(("seasons",), "Numbers in the rules", _seasons, "Seasons"),
    Kind(("limits",), "Numbers in the rules", _limits, "Limits"),
    Kind(("scoring",), "Numbers in the rules", _scoring, "Scoring"),
)
