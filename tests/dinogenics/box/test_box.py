"""The box house-1 holds the specified components, and a box that could not be played is refused."""

import re
from collections import Counter
from pathlib import Path

import pytest

import paddock
from paddock.conformance import conform
from paddock.games.dinogenics.box.vocabulary import COUNTS, MODIFIERS, TRIGGERS, operation_keys
from tests.dinogenics.edits import load_edited
from tests.dinogenics.table import Park, Table, load, words

HOUSE = load(mode="full").box
BOX = HOUSE.parts
SETS = ("core", "controlled-chaos", "new-arrivals")


def by_set(components, **having):
    chosen = [
        c for c in components.values() if all(getattr(c, key) == value for key, value in having.items())
    ]
    return [sum(c.copies for c in chosen if c.set == name) for name in SETS]


def test_each_set_has_its_number_of_each_component():
    assert by_set(BOX.species, deck="dna") == [72, 26, 18]
    assert by_set(BOX.species, deck="edna") == [0, 26, 8]
    # New Arrivals has 11 Elite cards, of which 2 are the spare design of the Dilophosaurus.
    assert by_set(BOX.species, deck="elite") == [0, 11, 11 - 2]
    assert by_set(BOX.facilities, supply="stack") == [8, 0, 0]
    assert by_set(BOX.facilities, supply="bag") == [40, 4, 4]
    assert by_set(BOX.facilities, supply="large") == [0, 7, 4]
    assert by_set(BOX.facilities, supply="large-pile") == [0, 10, 0]
    assert by_set(BOX.specialists) == [0, 11, 6]
    assert by_set(BOX.manipulations) == [42, 6, 10]
    assert by_set(BOX.news) == [20, 6, 13]
    assert by_set(BOX.tokens) == [0, 0, 12]
    assert [name for name, card in BOX.news.items() if card.set == SETS[2]] == [f"N{n}" for n in range(1, 14)]


REPEATED = {
    "species": "triceratops*12 raptor*8 stegosaurus*12 ankylosaurus*11 pterodactyl*9 tyrannosaurus*8"
    " brontosaurus*12 gallimimus*11 therizinosaurus*11 polymorphic*4 carnotaurus*10 compsognathus*8"
    " ichthyosaur*6 plesiosaurus*4 megalodon*8 mosasaur*4 spinosaurus*4 dunkleosteus*8 parasaurolophus*3"
    " dimetrodon*2 dreadnoughtus*4 pachycephalosaurus*2 dilophosaurus*2 quetzalcoatlus*3 depth-dragon*4",
    "facilities": "basic-hotel*8 medium-hotel*4 large-hotel*2 biodome*4 park-mascots*2 watchtower*2"
    " restaurant*2 concession-stand*2 gift-shop*2 museum*2 news-studio*2 recycling-center*2 goat-farm*3"
    " fishery*2 dig-site*2 aquatic-habitat*10",
    "manipulations": "black-market*3 offshore-contractors*3 dna-splice*2 control-the-news-cycle*2"
    " genetic-deconstruction*2 goat-rustling*2 infiltrator*2 misdirection*2 non-zero-sum-game*2"
    " research-pact*2 shareholder-meeting*2 strong-arm-the-market*2 whistle-blower*2 private-investor*3"
    " cover-up*2 ad-campaign*2 night-shift*2 surplus-stock*2 celebrity-visit*2 deep-sea-trawl*2 headhunter*2"
    " pure-sample*2",
    "tokens": "goat-handler*2 greeter*2 sales-rep*2 negotiator*2 liaison*2 fence-crew*2",
    "specialists": "",
    "news": "",
}


@pytest.mark.parametrize("table", REPEATED)
def test_these_components_have_more_than_one_copy(table):
    copies = {name: part.copies for name, part in BOX.components()[table].items() if part.copies > 1}
    assert copies == Counter(words(REPEATED[table]))


def test_diets_dice_and_token_timings_are_as_specified():
    def eating(diet):
        return {name for name, kind in BOX.species.items() if kind.diet == diet and kind.role != "wild"}

    assert eating("omni") == {"mutant", "gallimimus"}
    assert eating("herb") == {
        *("triceratops", "stegosaurus", "ankylosaurus", "brontosaurus", "therizinosaurus"),
        *("parasaurolophus", "dreadnoughtus", "pachycephalosaurus"),
    }
    assert (BOX.dice.rampage, BOX.dice.upkeep) == (words("calm slash*3 maul*2"), words("2*2 3*2 4 drop"))
    before = {name for name, token in BOX.tokens.items() if token.timing == "before"}
    assert before == {"sales-rep", "negotiator", "liaison"}


def test_the_only_component_values_credited_to_the_rulebook_are_those_that_it_gives():
    tables = BOX.components()
    credited = {
        ".".join(at) for at, value in HOUSE.values.items() if value.origin == "rulebook" and at[0] in tables
    }
    named = ("gallimimus", "therizinosaurus", "carnotaurus", "compsognathus", "dilophosaurus")
    assert credited == {
        *(f"species.{name}.title" for name in named),
        *(f"tokens.{name}.{key}" for name in BOX.tokens for key in ("set", "copies")),
        *(f"news.N{number}.dino.policy" for number in (1, 4, 5, 9, 10, 11, 12)),
        "news.N4.dino.seasons",
        *("species.dilophosaurus.copies", "facilities.fishery.title"),
    }


def test_every_effect_is_a_house_value_but_those_that_a_source_shows():
    published = {
        table: {
            name
            for name, part in parts.items()
            if part.effect and HOUSE.origin(table, name, "effect") != "house"
        }
        for table, parts in BOX.components().items()
    }
    ours = {"dilophosaurus", "quetzalcoatlus", "depth-dragon"}
    assert published == {
        "species": {name for name, species in BOX.species.items() if species.effect} - ours,
        "facilities": {
            *("biodome", "triceratops-observatory", "stegosaurus-monument", "patent-center", "dna-archive"),
            *("petting-zoo", "aquatic-habitat"),
        },
        "specialists": {"financial-advisor"},
        "manipulations": set(),
        "news": {"5", "8", "12", "14", "15", "16", "20", "26", "28", "29"},
        "tokens": set(),
    }


@pytest.mark.parametrize(
    ("key", "origin"),
    [
        ("setup.training", "rulebook"),
        ("limits.training", "rulebook"),
        ("hq.drop_vp", "rulebook"),
        ("modes.wild.boneyard", "rulebook"),
        ("scenarios.18.pass_score", "rulebook"),
        ("scenarios.18.verdicts", "house"),
        ("scenarios.H1", "house"),
        ("setup.credits", "house"),
        ("dice", "house"),
        ("species.raptor.vp", "published:P1"),
        ("species.raptor.copies", "house"),
        ("species.raptor.sell", "house"),
        ("species.stegosaurus.sell", "published:P1"),
        ("facilities.basic-hotel.cost", "house"),
    ],
)
def test_a_value_has_its_origin(key, origin):
    assert HOUSE.origin(*key.split(".")) == origin


OWN_COMPONENTS = (
    "species.raptor.vp = 9",
    'facilities.kiosk = { title = "Kiosk", sector = "either", cost = 1, effect = [{ when = "score", do = ['
    '{ op = "gain", what = "vp", n = { count = "dinos", of = ["carn"], times = 2, most = 3 } }] }] }',
    'scenarios.quick = { title = "Quick", difficulty = "Easy", mode = "core", last_season = 2, workers = 2,'
    ' pass_score = 5, top_score = 9, verdicts = { top = "Wow.", pass = "Good.", failure = "Again." } }',
)


def test_an_owners_values_and_components_are_played_and_marked_as_theirs(tmp_path):
    game = load_edited(tmp_path, *OWN_COMPONENTS)
    table = Table(Park("A+raptor*2 A kiosk", goats=2), box=next(tmp_path.iterdir()))
    assert table.upkeep()[0].vp == 2 * 9 + 3
    assert game.box.origin("species", "raptor", "vp") == "owner"


def test_an_added_scenario_makes_a_sound_game(tmp_path):
    game = load_edited(tmp_path, *OWN_COMPONENTS, mode="core", scenario="quick")
    conform(game)
    assert (game.players, game.last_season) == (1, 2)


def when(trigger, *operations, on="facilities.museum", more=""):
    return f'{on}.effect = [{{ when = "{trigger}", {more} do = [{", ".join(operations)}] }}]'


def does(operation):
    return when("now", f"{{ {operation} }}")


def has(modifier, on="facilities.museum"):
    return f"{on}.effect = [{{ {modifier} }}]"


GAIN = '{ op = "gain", what = "vp", n = 1 }'
SPAWN = '{ op = "spawn", what = "raptor" }'
REPEAT = '{{ op = "may", times = 9, cost = {{ op = "damage" }}, do = [{}] }}'
UNKNOWN = {
    'modes.core.locations = ["fery"]': "modes.core.locations: there is no location .*Did you mean 'ferry'",
    'scenarios.H1.news = ["21"]': "scenarios.H1.news: there is no news card '21'",
    'scenarios.H1.cards = ["megalodon"]': "there is no card 'megalodon'",
    'scenarios.H1.mode = "tame"': "there is no mode 'tame'",
    'hq.ocean_species = "polymorphic"': "there is no species 'polymorphic'",
    'island.shore = ["h8"]': "there is no space 'h8'",
    'box.remove = ["facilities.watchtower"]': "news.26.effect: there is no kind of facility 'watchtower'",
    does('op = "spawn", what = "raptr"'): "facilities.museum.effect: .*Did you mean 'raptor'",
    does('op = "gain", what = "credits", n = 1'): "Did you mean 'credit'",
    does('op = "act", at = "moon"'): "there is no location 'moon'",
    does('op = "check", of = ["fish"]'): "there is no kind of dinosaur 'fish'",
}
BAD_EFFECTS = {
    does('op = "gian"'): "there is no op 'gian'. Did you mean 'gain'[?]$",
    does('op = "gain", what = "vp"'): "gain needs n",
    does('op = "repair", n = 2'): "repair takes no n",
    does('op = "gain", what = "vp", n = { count = "dinoes" }'): "Did you mean 'dinos'",
    does('op = "gain", what = "vp", n = { count = "goat", of = ["carn"] }'): "the count goat takes no of",
    does('op = "gain", what = "vp", n = { count = "dinos", least = 2 }'): "the count dinos takes no least",
    does('op = "may", cost = { op = "hire" }, do = []'): "hire can't be a cost",
    does('op = "choose", options = []'): "choose needs at least 2 options",
    does('op = "sate"'): "sate has a meaning only in the effect of a species",
    does('op = "destroy", of = ["other"]'): "other has a meaning only in the effect of a species",
    when("now", '{ op = "rivals", do = [{ op = "sate" }] }', on="species.raptor"): "no meaning inside rivals",
    when("later", GAIN): "there is no when 'later'",
    when("end", SPAWN): "at the end, an effect can only gain vp",
    when("score", GAIN, on="manipulations.cover-up"): "score never comes while this is in play",
    when("end", GAIN, on="news.1"): "end never comes while this is in play",
    has("n = 1"): "a clause needs `when` or `modifier`",
    has('modifier = "rep", n = 1', on="manipulations.cover-up"): "can't have the modifier rep",
    has('modifier = "beds", n = 1', on="tokens.greeter"): "can't have the modifier beds",
    has('modifier = "beds", n = { count = "goat" }'): "beds needs a plain number",
    has('modifier = "enclosure", what = "pen", n = 1', on="specialists.pilot"): "only a facility",
    "species.triceratops.goats = 1": 'species.triceratops.goats: must be 0: only the diet "carn" eats',
    'species.water = { title = "Water", deck = "dna" }': "effects use this word",
    'facilities.farm = { title = "Farm", sector = "park", cost = 1 }': "a location has this id too",
}
LOOPS = {
    when("now", SPAWN, on="species.raptor"): "species.raptor.effect: this could go on for ever: a new raptor,"
    " which leads to a new raptor",
    when("placed", SPAWN, more='of = ["carn"],'): "facilities.museum.effect: this could go on for ever",
    when("copied", SPAWN): "for ever",
    when("visit", '{ op = "act", at = "any" }', more='at = "farm",'): "a visit to farm, which leads to",
    when("placed", '{ op = "act", at = "iom" }'): "facilities.museum.effect: .*a visit to iom",
    when("now", '{ op = "play" }', on="manipulations.cover-up"): "playing cover-up",
    'locations.farm.do = [{ op = "act", at = "outsource" }]': "for ever",
    when("now", REPEAT.format(REPEAT.format(GAIN))): "its repeats come to more than 100 operations",
    has('modifier = "rep", n = { count = "goat", minus = { count = "rep" } }'): "can't count itself",
}
OUT_OF_RANGE = {
    "species.raptor.need = 0": "species.raptor.need: should be greater than or equal to 1; found 0",
    "species.raptor.copies = 41": "should be less than or equal to 40",
    'facilities.museum.cost = "5"': "should be a valid integer",
    "scoring.credits_per = 0": "scoring.credits_per: should be greater than or equal to 1",
    "setup.workers.6 = 3": "a number of players from 2 to 5",
    "visitors.seasons.2.many = [3, 2]": "needs 5 figures|needs 4 figures",
    'scenarios.H1.cards = ["unleash-contagion", "unleash-contagion"]': "the game has only 1 of",
    does('op = "gain", what = "vp", n = -1'): "n can't be negative here",
    does('op = "gain", what = "vp", n = 100'): "should be less than or equal to 99",
    does('op = "gain", what = "vp", n = { count = "goat", per = 0 }'): "greater than or equal to 1",
    does('op = "foresee", n = 10'): "foresee needs a plain number from 1 to 9",
    does('op = "contagion", least = 5, n = 4'): "least can't be more than n",
    has('modifier = "beds", n = -1'): "beds needs an n of 1 or more",
    has('modifier = "flat-price", n = 0'): "flat-price needs an n of 1 or more",
}
FAULTS = UNKNOWN | BAD_EFFECTS | LOOPS | OUT_OF_RANGE


@pytest.mark.parametrize("line", FAULTS)
def test_a_box_that_could_not_be_played_is_refused_with_the_cause(tmp_path, line):
    with pytest.raises(paddock.BadInput, match=FAULTS[line]):
        load_edited(tmp_path, line)


def test_a_chain_of_effects_that_must_stop_is_allowed(tmp_path):
    game = load_edited(tmp_path, when("placed", SPAWN, more='of = ["herb"],'))
    assert (
        game.wording.text("facilities", "museum") == "Whenever you place a new herbivore, place a new Raptor."
    )


def manual(page, heading):
    text = (Path(__file__).parents[3] / "docs" / page).read_text(encoding="utf-8")
    return text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def test_the_manuals_boxes_load_and_read_as_it_says(tmp_path):
    tile, by_hand, scenario = re.findall(
        "```toml\n(.*?)```", manual("boxes.md", "DinoGenics' keys"), re.DOTALL
    )
    (tmp_path / "by-hand.toml").write_text(by_hand, encoding="utf-8")
    assert paddock.load("dinogenics", tmp_path / "by-hand.toml").by_hand() == ["Black Market"]
    (tmp_path / "tile.toml").write_text(tile, encoding="utf-8")
    (tmp_path / "scenario.toml").write_text(scenario, encoding="utf-8")
    assert f"# {load(tmp_path / 'tile.toml').wording.text('facilities', 'lookout')}\n" in tile
    assert load(tmp_path / "scenario.toml", scenario="aviary").new(0).view(0)["seats"][0]["credits"] == 6


def test_the_manual_has_every_word_of_an_effect_and_every_action():
    boxes, api = manual("boxes.md", "DinoGenics' keys"), manual("api.md", "DinoGenics")
    assert [
        word for word in (*operation_keys(), *TRIGGERS, *MODIFIERS, *COUNTS) if f"`{word}`" not in boxes
    ] == []
    assert [verb for verb in set(load(None).acts.verbs) if not re.search(f"`{verb}[ `]", api)] == []
