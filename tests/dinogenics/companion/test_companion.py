"""What the DiNO companion asks, says and leaves to the players."""

import random

import pytest

from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.companion import adjustments
from paddock.games.dinogenics.companion.known_box import known_box
from paddock.games.dinogenics.companion.pad import DinoCompanion
from paddock.games.dinogenics.companion.printed import entry_for
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.games.dinogenics.rules.season.upkeep import UPKEEP
from paddock.render.board_renderer import renderer_of
from paddock.support.errors import BadInput
from paddock.titles.pads import replayed
from paddock.web.pads.entries import Entries
from tests.dinogenics.companion.digital_table import CONFIRMED, HOUSE
from tests.helpers.pads import html_of

CARDS = ("triceratops", "raptor", "megalodon", "stegosaurus", "brontosaurus")


class Player:
    """Sits by one DiNO in the Full Game, which holds `cards` and 4 credits."""

    def __init__(self, cards=CARDS, box=HOUSE, seed=1, set_up=("mode full",)):
        self.pad, self.entries = DinoCompanion(TITLE, box), []
        self.enter(*set_up, f"start {seed}")
        self.real = self.pad.real
        self.answer(*cards, *["4"] * (box is HOUSE and bool(cards)))

    def enter(self, *entries):
        for entry in entries:
            self.pad.take(entry)
            self.entries.append(entry)

    def move(self, verb, rest=""):
        self.enter(f"{verb} {self.moves()} {rest}".strip())

    def moves(self):
        return sum(entry.split()[0] in ("go", "answer", "printed", "adjust") for entry in self.entries)

    def answer(self, *answers):
        for answer in answers:
            self.enter(entry_for(self.real.question, self.moves(), answer))

    def adjust(self, name, *answers):
        self.move("adjust", f"1 {name}")
        self.answer(*answers)

    def count(self, what):
        return adjustments.count(self.real.state, 1, what)

    def counts(self):
        return [self.count(what) for what in adjustments.COUNTS], self.real.state.hand(1)

    def skip_to_upkeep(self):
        """Takes the workers away, so that nothing happens to DiNO on the way."""
        state = self.real.state
        del state.stack[[step for step, _, _ in state.stack].index(UPKEEP) + 1 :]

    def reach_the_news(self, season=2, order="p,1"):
        self.skip_to_upkeep()
        self.move("go")
        self.real.state.season = season - 1
        self.move("go")
        self.answer(order)
        while self.real.question.kind != "news":
            self.answer(self.real.question.options[0])

    def said(self, style=None):
        lines = self.pad.page().body.data["lines"]
        return " ".join(line.get("text", "") for line in lines if style in (None, line["style"]))


def first_cards(player):
    return player.real.state.minds[1].discards


def test_undo_and_another_answer_turn_the_same_cards():
    player = Player()
    player.move("go")
    (card,) = first_cards(player)
    for answer in ("yes", "no"):
        again = replayed(DinoCompanion, TITLE, HOUSE, player.entries[:-1])
        again.take(player.entries[-1])
        again.take(f"answer 7 free {answer}")
        assert again.real.state.minds[1].discards[0] == card


def test_a_double_tap_counts_once():
    player = Player()
    player.move("go")
    with pytest.raises(BadInput):
        player.pad.take(player.entries[-1])


@pytest.mark.parametrize(
    "entry",
    [
        "",
        "go",
        "go 5",
        "answer 6 free yes",
        "adjust 6 1 repair",
        "adjust 6 0 dna",
        "look 0",
        "mode core",
        "count 1 vp by -1",
        "count 1 gold by 1",
        "count 1 bed to 100",
        "count",
        "start 1",
    ],
)
def test_an_entry_that_the_page_does_not_offer_is_refused(entry):
    with pytest.raises(BadInput):
        Player().pad.take(entry)


def test_more_players_leave_fewer_seats_for_dinos():
    pad = replayed(DinoCompanion, TITLE, HOUSE, ["dinos 4", "people 3"])
    assert pad.page().game.automata == ["DiNO 1", "DiNO 2"]
    with pytest.raises(BadInput):
        pad.take("dinos 3")


def test_it_asks_once_a_season_about_a_full_location():
    player, asked = Player(), []
    while player.real.waits_before is None or player.real.waits_before[0] is TURN:
        question = player.real.question
        if question is None:
            player.move("go")
        else:
            asked += question.about if question.kind == "free" else ()
            player.answer(question.options[-1])
    assert len(asked) == len(set(asked)) >= 8


def test_it_does_not_ask_for_room_before_anyone_has_played():
    player = Player()
    player.reach_the_news(order="1,p")
    player.answer("N10")
    player.move("go")
    assert "Put DiNO's worker on" in player.said("do")


def test_no_house_effect_of_a_card_or_tile_is_left_in_the_box():
    known, kept = known_box(HOUSE), set()
    for table, parts in HOUSE.parts.components().items():
        for name, part in parts.items():
            cut = known.box.parts.components()[table][name]
            is_applied = any(clause in cut.effect for clause in part.effect)
            if is_applied and HOUSE.origin(table, name, "effect") == "house":
                kept.add(name)
    hotels = {"basic-hotel", "medium-hotel", "large-hotel", "campground"}
    ruled = {"N1", "N9", "private-airport", "back-alley-connections"}
    assert kept == hotels | ruled


@pytest.mark.parametrize("number", ["4", "N5", "N12", "N13", "-other"])
def test_news_with_an_unknown_face_is_left_to_the_players(number):
    player = Player()
    player.reach_the_news()
    before = player.counts()
    player.answer(number)
    assert player.counts() == before
    assert "doesn't know what this card says" in player.said("hand")


def test_news_whose_face_the_owner_has_entered_is_applied():
    player = Player(box=CONFIRMED)
    player.reach_the_news()
    credits = player.count("credit")
    player.answer("4")
    assert player.count("credit") == credits + 2
    assert not player.said("hand")


@pytest.mark.parametrize(("number", "ruling"), [("N10", "DiNO refuses"), ("N11", "keeps all its credits")])
def test_n10_and_n11_change_nothing(number, ruling):
    player = Player()
    player.reach_the_news()
    before = player.counts()
    player.answer(number)
    assert player.counts() == before
    assert ruling in player.said()
    assert not player.said("hand")


def test_n1_fills_empty_hotel_spaces():
    player = Player()
    player.adjust("build", "-hotel", "5")
    player.reach_the_news()
    visitors, credits = player.count("visitor"), player.count("credit")
    player.answer("N1")
    assert (player.count("visitor"), player.count("credit")) == (visitors + 2, credits)


@pytest.mark.parametrize(
    ("second_card", "season", "verdict"),
    [
        ("triceratops", 5, "takes the first option, since it can create its Triceratops"),
        ("triceratops", 6, "declines"),
        ("raptor", 2, "declines"),
    ],
)
def test_n4_is_decided_by_the_season_and_the_stacks(second_card, season, verdict):
    player = Player((CARDS[0], second_card, *CARDS[2:]))
    player.reach_the_news(season)
    player.answer("N4")
    assert verdict in player.said()
    assert player.count("scandal") == 0


def test_n9_asks_once_for_a_preferred_card_and_takes_it():
    player = Player()
    player.reach_the_news()
    player.answer("N9")
    assert player.real.question.options == ("triceratops", "raptor", "stegosaurus", "none")
    player.answer("raptor")
    assert player.real.question is None
    assert "Give DiNO the Raptor card from the Boneyard." in player.said("do")


def test_n12_names_the_preferred_species():
    player = Player()
    player.reach_the_news()
    player.answer("N12")
    assert "lowest-scoring player" in player.said()
    assert "Triceratops, Raptor, Megalodon or Stegosaurus" in player.said("hand")


def sent_by_special(news, *answers):
    """DiNO's first turn of season 2, with an action card that begins with Special."""
    for seed in range(40):
        player = Player(seed=seed)
        player.reach_the_news(order="1,p")
        player.answer(news)
        player.move("go")
        if first_cards(player)[-1:] and player.real.state.rules.dino.card_names[first_cards(player)[0]] in (
            9,
            11,
            20,
            22,
        ):
            player.answer(*answers)
            return player
    pytest.fail("No seed turns such a card.")


def test_it_asks_which_location_an_unknown_news_card_improves():
    player = sent_by_special("N13", "ferry")
    assert player.said("do") == "Put DiNO's worker on the Ferry."


def test_the_spaces_of_an_unknown_news_card_are_left_to_the_players():
    player = sent_by_special("N13", "here")
    assert player.said("do") == "Put DiNO's worker on the news card."
    assert player.real.waits_before


def test_a_house_ruling_on_special_is_called_one():
    assert "Special is a house value" in sent_by_special("16").said("house")
    assert "Special" not in sent_by_special("20").said("house")


def test_house_values_that_hold_all_game_are_listed_before_it_starts():
    assert "It holds at most 2 Refined DNA." in DinoCompanion(TITLE, HOUSE).page().body.data["house_values"]
    assert DinoCompanion(TITLE, CONFIRMED).page().body.data["house_values"] == []


def test_an_instruction_marks_its_space_on_a_map():
    player = Player()
    player.adjust("build", "-commercial")
    line = [line for line in player.pad.page().body.data["lines"] if line["style"] == "do"][-1]
    assert "on d1" in line["text"]
    assert line["spot"] == (3.5, 0.5)


def test_the_dearest_specialist_leaves_the_game_for_points():
    player = Player()
    player.adjust("hire", "-star")
    assert "Take the Specialist out of the game." in player.said("do")
    assert player.count("vp") == 7 + 2 * 3


def test_n5_gives_the_ruling_and_none_of_the_house_rewards():
    player = Player()
    player.reach_the_news()
    player.answer("N5")
    assert "gets both rewards, and pays nothing" in player.said()
    assert player.real.question is None


def test_a_house_amount_is_called_one():
    player = Player()
    player.adjust("act", "site-a", "raptor", "raptor")
    assert "Site A is a house value: draw 2 DNA cards" in player.said("house")
    owner = Player(box=CONFIRMED)
    owner.adjust("act", "site-a", "raptor", "raptor")
    assert not owner.said("house")


def test_it_asks_for_costs_only_to_choose_between_tiles():
    player = Player()
    player.adjust("build", "-commercial")
    player.adjust("build", "patent-center", "commercial")
    player.adjust("build", "-park")
    player.adjust("damage", "5", "3")
    assert "Mark DiNO's Patent Center on d2 as damaged." in player.said("do")
    player.adjust("damage")
    player.adjust("repair")
    assert player.said("do").endswith("Repair DiNO's commercial facility on d1.")


def test_a_draw_stops_when_the_edna_has_run_out():
    player = Player()
    player.adjust("act", "site-d", "mosasaur", "none")
    assert player.real.question is None
    assert player.real.state.hand_size(1) == 6
    player.adjust("edna", "spinosaurus")
    assert player.real.state.hand_size(1) == 7


def test_corrected_beds_and_reputation_last_and_evict():
    player = Player()
    player.enter("count 1 bed to 5", "count 1 visitor to 5", "count 1 reputation by 1", "count 1 bed to 1")
    assert [player.count(what) for what in ("bed", "visitor", "reputation")] == [1, 1, 1]
    player.adjust("spawn", "raptor")
    assert player.count("reputation") == 3


def test_final_scoring_asks_for_printed_points_and_adds_them():
    player = Player()
    player.adjust("build", "-commercial")
    player.enter("count 1 vp to 40", "count 1 scandal to 1")
    player.skip_to_upkeep()
    player.real.state.season = 7
    player.move("go")
    player.move("go")
    assert "the facility on d1" in player.pad.page().body.data["question"]["hint"]
    player.answer("\N{FULLWIDTH DIGIT FOUR}", "2")
    (score,) = player.pad.page().result.data["scores"]
    assert score["total"] == 40 - 6 + 4 // 3 + 5 // 2 + 4 + 2


@pytest.mark.parametrize(
    ("box", "mode", "seed"), [(HOUSE, "full", 1), (HOUSE, "core", 2), (CONFIRMED, "full", 3)]
)
def test_any_answers_and_adjustments_lead_to_the_end(box, mode, seed):
    whim, player = random.Random(seed), Player((), box, seed, [f"mode {mode}", "level 5"])
    while not player.real.is_over:
        if question := player.real.question:
            player.answer(whim.choice(question.options or ["3"]))
        elif whim.random() < 0.6:
            player.enter("look 1")
            player.move("adjust", f"1 {whim.choice(player.pad.page().body.data['adjusting']['deeds'])[0]}")
        else:
            player.move("go")
        page = player.pad.page()
        assert "<h2" in renderer_of(page.game).render(page.body.template, page.body.data)
    assert player.real.state.season == 7


def test_a_mutant_from_two_cards_is_explained_and_so_is_the_stack_passed_over():
    player = Player(("raptor", "raptor", "megalodon", "stegosaurus", "tyrannosaurus"))
    player.adjust("make")
    assert "Put a new Mutant on c1." in player.said("do")
    assert "Raptor stack is complete, but it has too few goats" in player.said("note")
    assert "Unlike a player, it pays any 2 cards" in player.said("note")


def test_a_complete_stack_with_no_home_is_explained():
    player = Player(("stegosaurus", "stegosaurus", "megalodon", "stegosaurus", "tyrannosaurus"))
    player.adjust("make")
    assert "Stegosaurus stack is complete, but it lacks the fences" in player.said("note")


def test_the_market_is_not_blamed_when_no_stack_is_incomplete():
    player = Player(["raptor"] * 5, set_up=["mode core"])
    player.adjust("act", "city-center", "basic-hotel")
    assert player.real.question is None
    assert "It has no incomplete stack to buy a card for" in player.said()


def test_it_says_which_pieces_to_move_and_which_not():
    player = Player()
    assert "reserve fences, so those need no pieces" in player.said("do")
    player.adjust("act", "city-center", "basic-hotel", "none")
    assert "whether it is empty or full. Put no worker there." in player.said()
    assert "gains 3 fences for its reserve, which this page counts" in player.said()
    player.real.state.season = 2
    player.adjust("act", "time-share")
    assert "no use for that location: DiNO has an even number of visitors." in player.said()
    player.enter("count 1 visitor to 1")
    player.adjust("act", "time-share", "board")
    assert "Give DiNO the Promotion Token." in player.said("do")


def test_the_reminders_around_upkeep_say_what_to_adjust_and_ask_nothing():
    player = Player()
    player.reach_the_news()
    player.answer("19")
    player.skip_to_upkeep()
    for advice in ("add that many goats under Adjust", "change DiNO's count under Adjust"):
        reminder = html_of(player.pad).partition('class="reminder"')[2].partition("</div>")[0]
        assert advice in reminder
        assert "News 19" in reminder
        assert "?" not in reminder
        player.move("go")


def test_adjust_explains_bonuses_and_numbers():
    player = Player()
    player.enter("look 1")
    for label in ("Draw a bonus", "Draw a number"):
        assert f"{label} <small>Turns an action card" in html_of(player.pad)


def test_printed_values_last_into_later_games_until_they_are_forgotten():
    def play(player):
        player.adjust("build", "patent-center")
        return player.real.question

    first = Player()
    assert play(first).kind == "sector"
    first.answer("commercial")
    entries = Entries(lambda: DinoCompanion(TITLE, HOUSE), first.entries, DinoCompanion.lasting)
    entries.add("again")
    assert "Sector of the Patent Center: commercial" in html_of(entries.pad)

    def next_game():
        player = Player((), set_up=["mode full"])
        player.pad = replayed(
            DinoCompanion, TITLE, HOUSE, entries.kept[len(first.entries) + 1 :] + player.entries
        )
        player.real = player.pad.real
        player.answer(*CARDS)
        return player

    second = next_game()
    assert (second.count("credit"), play(second)) == (4, None)
    entries.add("forget")
    assert next_game().real.question.kind == "credits"


@pytest.mark.parametrize(
    "entry", ["printed 5 credits many 2", "printed 5 sector 3 x", "printed 5 free yes x"]
)
def test_a_printed_value_that_no_question_offers_is_refused(entry):
    with pytest.raises(BadInput):
        DinoCompanion(TITLE, HOUSE).take(entry)
