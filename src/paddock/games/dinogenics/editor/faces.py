"""What the editor draws for each entry of a box."""

from typing import Any, Final

from paddock.games.dinogenics.board.catalogue import SETS
from paddock.games.dinogenics.box.automa import Automa
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.editor import island
from paddock.games.dinogenics.editor.automa import BONUSES, HQ_ACTIONS, SCORED
from paddock.games.dinogenics.editor.components import DECKS, DIETS, SUPPLIES, TIMINGS
from paddock.games.dinogenics.editor.menus import is_numbered
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.text.terms import sentence, things
from paddock.kit import Region
from paddock.kit.extras import KeyPath, counted, listed, starting_points_in_words

# An icon's name, and the words beside it.
Lines = list[tuple[str, str]]

_BONUS_ICONS: Final = {"none": "", "pardon": "scandal", "hybrid": "iom"}


def face(game: DinoGenics, entry: KeyPath) -> Region:
    shape, data = _shape(game, entry)
    return Region("editor.html", {"shape": shape, "data": data})


def _shape(game: DinoGenics, entry: KeyPath) -> tuple[str, Any]:
    box, name = game.values, entry[-1]
    match entry:
        case ("locations", _):
            return "location", {"key": ".".join(entry), "spaces": sorted(box.locations[name].spaces.items())}
        case ("scenarios", _):
            return "lines", _scenario(game, name)
        case ("modes", _):
            return "lines", _mode(box, name)
        case ("dino", *_):
            assert box.dino
            return _automa(box, box.dino, entry)
        case (table, _):
            return "card", {"key": ".".join(entry), "note": _note(box, table, name)}
        case ("island",):
            return "island", _island(box, [], f"{counted(box.island.beds, 'bed')}. The shore is ringed.")
        case ("visitors" | "dice",):
            return name, None
    return "lines", _figures(box)[name]


def _note(box: DinoGenicsBox, table: str, name: str) -> str:
    match table:
        case "species":
            kind = box.species[name]
            return DECKS[kind.deck] + ("" if kind.role == "wild" else f" · {DIETS[kind.diet]}")
        case "facilities":
            return SUPPLIES[box.facilities[name].supply]
        case "tokens":
            return TIMINGS[box.tokens[name].timing]
    return SETS[box.components()[table][name].set] + (f" · No. {name}" if is_numbered(table, name) else "")


def _island(box: DinoGenicsBox, order: list[str], note: str) -> dict[str, Any]:
    numbers = {space: str(n) for n, space in enumerate(order, 1)}
    rows = island.cells(box.island.rows, [] if order else box.island.shore)
    return {
        "rows": [[(cell.marks, numbers.get(cell.text, "")) for cell in row] for row in rows],
        "note": note,
    }


def _slashed(figures: Any) -> str:
    return " / ".join(map(str, figures))


def _figures(box: DinoGenicsBox) -> dict[str, Lines]:
    setup, seasons, city, limits, hq, scoring = (
        box.setup,
        box.seasons,
        box.city,
        box.limits,
        box.hq,
        box.scoring,
    )
    counts = sorted(setup.workers)
    return {
        "setup": [
            ("credit", f"{_slashed(setup.credits)} by turn order"),
            ("dna", f"{setup.dna} DNA and {setup.manip} Manipulation"),
            ("city-center", f"{setup.market} in the market, {setup.stacks} stacks"),
            ("", f"With {_slashed(counts)} players:"),
            ("worker", f"{_slashed(setup.workers[n] for n in counts)} workers"),
            ("promotion", f"{_slashed(setup.promotions[n] for n in counts)} Promotion"),
            ("training", f"{_slashed(setup.training[n] for n in counts)} Training"),
            *(("vp", rule) for rule in starting_points_in_words(setup.starting_points)),
        ],
        "seasons": [
            ("palm", counted(seasons.last, "season")),
            ("visitor", f"Visitors from season {seasons.first_visitors}, paying {seasons.income}"),
            ("worker", f"An extra worker from season {seasons.extra_worker}"),
            ("credit", f"{seasons.rest} for a rest"),
        ],
        "market": [
            ("dna", f"A card costs its sell price + {box.market.markup}"),
            ("credit", f"Less {_slashed(box.market.slots)} by slot"),
        ],
        "city": [
            ("fence", f"{things(city.fences_a_lot, 'fence')} for {things(city.lot_price, 'credit')}"),
            ("fence", f"Up to {city.fence_lots * city.fences_a_lot} a visit"),
            ("damage", f"A repair for {things(city.repair, 'credit')}"),
        ],
        "limits": [
            *((name, things(n, name)) for name, n in (("dna", limits.hand), ("refined", limits.refined))),
            ("training", things(limits.training, "training")),
            ("boneyard", f"A reshuffled deck of over {limits.reshuffle_above} deals {limits.reshuffle_deal}"),
        ],
        "hq": [
            ("hq", f"{hq.large_slots} Large Facilities, {counted(hq.specialist_slots, 'Specialist')}"),
            (
                "specialist",
                f"Contractor: {hq.contractor_cards} Manipulation, {things(hq.contractor_credits, 'credit')}",
            ),
            ("home-water", f"{counted(hq.ocean_dice, 'die', 'dice')}: {box.species[hq.ocean_species].title}"),
            ("drop", f"A drop costs {hq.drop_vp} VP"),
            ("training", f"+{things(hq.training_surcharge, 'credit')} a token owned"),
        ],
        "scoring": [
            ("visitor", f"{scoring.visitor_vp} VP per {things(scoring.visitors_per, 'visitor')}"),
            ("", "At the end:"),
            ("iom", f"{scoring.species} VP a species"),
            ("credit", f"1 VP per {things(scoring.credits_per, 'credit')}"),
            ("dna", f"1 VP per {things(scoring.cards_per, 'dna')}"),
            ("scandal", f"{scoring.scandal} VP a Scandal".replace("-", "\N{MINUS SIGN}")),
        ],
    }


def _mode(box: DinoGenicsBox, name: str) -> Lines:
    mode = box.modes[name]
    return [
        ("", mode.blurb),
        ("dna", listed(SETS[key] for key in mode.sets)),
        ("location", counted(len(mode.locations), "location")),
        ("iom", listed(box.species[key].title for key in mode.extra_species)),
        ("boneyard", f"{counted(mode.boneyard, 'card')} in the Boneyard"),
    ]


def _scenario(game: DinoGenics, name: str) -> Lines:
    box = game.values
    scenario = box.scenarios[name]
    length = f"{counted(scenario.last_season, 'season')}, {counted(scenario.workers, 'worker')}"
    goals = [sentence(game.wording.condition(goal)) for goal in scenario.objective]
    return [
        ("", f"{scenario.difficulty} · {box.modes[scenario.mode].title}"),
        ("worker", length),
        ("news", ", ".join(box.news[key].title for key in scenario.news)),
        ("training", ", ".join(box.tokens[key].title for key in scenario.tokens)),
        ("location", " ".join(goals)),
        ("vp", f"{scenario.pass_score} to pass, {scenario.top_score} for the top"),
    ]


def _automa(box: DinoGenicsBox, dino: Automa, entry: KeyPath) -> tuple[str, Any]:
    match entry[1:]:
        case ("cards", name):
            card = dino.cards[name]
            return "action", {
                "number": card.number,
                "places": [f"locations.{key}" if key in box.locations else "" for key in card.locations],
                "hints": [f"species.{key}" for key in card.hints if key in box.species],
                "bonuses": [(_BONUS_ICONS.get(key, key), BONUSES[key]) for key in card.bonuses],
            }
        case ("spaces",):
            return "island", _island(box, dino.spaces.pens, "The order of its pens.")
        case ("levels", name):
            scored = listed(SCORED[key] for key in dino.levels[name].scores) or "nothing"
            lines = [("", f"Level {name}"), ("vp", f"Adds to its final score: {scored}")]
        case ("city",):
            lines = [
                ("fence", f"Takes {dino.city.fences}"),
                ("bed", f"{box.facilities[dino.city.hotel].title}, up to {dino.city.hotels}"),
                ("dna", f"Sells one of {dino.city.spares} or more spares"),
            ]
        case ("hq",):
            lines = [("", f"{n}. {HQ_ACTIONS[key]}") for n, key in enumerate(dino.hq.first, 1)]
            lines.append(("specialist", f"At cost {dino.hq.star_cost}: {dino.hq.star_vp} VP a level"))
        case ("scoring",):
            lines = [
                ("goat", f"1 VP for every {dino.scoring.supplies_per} supplies"),
                ("iom", f"{dino.scoring.dinosaur} VP a dinosaur"),
            ]
        case _:
            lines = [
                ("", f"Usually {dino.levels[str(dino.usual_level)].title}"),
                ("manip", f"Starts with {counted(len(dino.cards_dealt), 'card')}"),
                ("dna", f"Collects {dino.stacks} species, until {dino.enough} are complete"),
                ("worker", f"Tries {counted(dino.tries, 'card')}, then rests"),
            ]
    return "lines", lines
