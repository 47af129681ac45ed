"""Findings and pages, from made-up games whose truth is known."""

import re
import shlex
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from random import Random

import pytest

import paddock
from paddock.boxes.loading import find_box
from paddock.cli.lab_options import read_match
from paddock.lab.report.findings import of_comparison, of_study
from paddock.lab.run.crashes import Crash
from paddock.lab.run.matches import Match, Outcome, measures_of
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import differences, results_of
from paddock.lab.stats.skill import spread, usual
from paddock.lab.stats.skill import tested as family_of
from paddock.lab.stats.studies import Comparison, Rung, Study
from paddock.lab.stats.tally import Tally
from paddock.titles.game_spec import spec_of
from paddock.titles.measures import Component, Measured
from paddock.titles.registry import title_named
from tests.dinogenics.edits import BY_HAND, edited

ODD = "<script>$x^$ & 恐竜"


def match_of(monkeypatch, parts=("Lamp", "Rope"), box=None):
    match = Match(spec_of(paddock.load("outback", box)), ("normal", "normal"), 1)
    components = {title: Component("Tools bought", title) for title in parts}
    for name, value in {"components": components, "figures": {}, "endings": {}}.items():
        monkeypatch.setattr(measures_of(match.game), name, value)
    return match


def outcome(match, number, first_seat=0, first_bot=0, lamp=0, noise=0):
    luck, seats, game = Random(number), match.seats(number), match.game
    parts = list(measures_of(game).components)
    taken = [{key for key in parts if key != "Dust" and luck.random() < 0.4} for _ in seats]
    scores = [luck.randrange(40, 60) + lamp * ("Lamp" in some) for some in taken]
    scores[0] += first_seat + Random(-number).randint(-noise, noise)
    scores[seats[0]] += first_bot
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return Outcome(number, seats, scores, winners, Measured(luck.randrange(20, 30), (), taken))


def tallied(matches, games, *plants):
    tally = Tally.empty(len(matches))
    for n in range(games):
        tally.note(
            matches, [outcome(match, n, **plant) for match, plant in zip(matches, plants, strict=True)]
        )
    return results_of(matches, tally), tally.pairs


def study(match, games=200, wanted=0, crashes=(), easy=None, **plant):
    (results,), _ = tallied((match,), games, plant)
    rungs = [] if easy is None else [Rung("easy", tallied((match,), games, {"first_bot": easy})[0][0])]
    return Study(results, wanted or games, list(crashes), [*rungs, Rung(match.bots[0], results)])


def comparison(monkeypatch, tmp_path, **plant):
    box = tmp_path / "mine.toml"
    header = f'[box]\ngame = "outback"\nextends = "house-1"\nname = "{ODD}"\n'
    box.write_text(header + "[sides.small]\nall_different = 15", encoding="utf-8")
    matches = match_of(monkeypatch), match_of(monkeypatch, ("Lamp", "Rope", ODD), box)
    (old, new), pairs = tallied(matches, 100, {}, plant)
    return Comparison(old, new, differences(old, new, pairs), 100, [])


def finding(findings, start):
    (found,) = (one for one in findings if one.startswith(start))
    return found


def test_a_planted_seat_and_component_are_found_and_nothing_else(monkeypatch):
    found = of_study(study(match_of(monkeypatch, ("Lamp", "Rope", "Dust")), first_seat=5, lamp=10))
    assert re.search(r"seat 1 wins [67]\d", finding(found, "The seat matters."))
    linked = finding(found, "1 component goes with more wins.")
    assert "Lamp" in linked
    assert "Rope" not in linked
    assert "Dust" in finding(found, "1 component was never taken.")
    assert finding(found, "These links need not be causes.")
    assert finding(found, "The findings are corrected for making 4 comparisons.")


def test_a_null_result_says_what_is_still_possible(monkeypatch):
    null = study(match_of(monkeypatch))
    seat = null.results.lifts[0].change
    reach = f"up to {100 * max(-seat.low, seat.high):.1f} percentage points"
    assert reach in finding(of_study(null), "No seat is shown")
    assert "could still be up to" in finding(of_study(null), "No component is shown")


@pytest.mark.parametrize(
    ("easy", "lead"), [(-8, "Skill pays."), (0, "Skill is not shown"), (8, "Skill is not")]
)
def test_steps_of_skill_join_the_family(monkeypatch, easy, lead):
    found = of_study(study(match_of(monkeypatch), 100, easy=easy))
    assert f"{-easy:+.1f} points".replace("+0.0", "0") in finding(found, lead)
    assert finding(found, "The findings are corrected for making 6 comparisons.")


@pytest.mark.parametrize(("random_bonus", "is_blamed"), [(8, True), (0, False), (-8, False)])
def test_the_bots_are_blamed_when_random_moves_beat_them(monkeypatch, random_bonus, is_blamed):
    match = match_of(monkeypatch)
    run = study(match, 100, easy=0)
    (random,), _ = tallied((match,), 100, {"first_bot": random_bonus})
    found = of_study(replace(run, rungs=[Rung("random", random), *run.rungs]))
    assert (
        found[0].startswith("The bots are at fault. Random moves do better than easy and normal") == is_blamed
    )
    assert any(one.startswith("Skill") for one in found) != is_blamed


def test_a_measure_that_is_named_beforehand_is_not_corrected_for_the_others(monkeypatch):
    matches = (match_of(monkeypatch, [f"Tool {n}" for n in range(170)]),) * 2
    (old, new), pairs = tallied(matches, 40, {}, {"first_seat": 3, "noise": 8})
    among_all, alone = (
        next(one for one in differences(old, new, pairs, asked) if one.key == "score")
        for asked in ((), ["score"])
    )
    assert among_all.change == alone.change
    assert (among_all.is_real, alone.is_real) == (False, True)


def test_trouble_comes_first_and_few_games_claim_nothing(monkeypatch):
    match = match_of(monkeypatch)
    crash = Crash(3, "house-1", "KeyError in roll", "lab/crash-1.json")
    few = study(match, 10, 50, [crash], first_seat=50)
    crashed, stopped, too_few, *_, last = of_study(few)
    assert "game 4" in crashed
    assert crashed.endswith("lab/crash-1.json")
    assert "11 of 50 games" in stopped
    assert "too few games" in too_few
    assert "not people's" in last
    assert all(not one.is_real and (one.settled_by or 20) >= 20 for one in family_of(few))
    assert not any("stopped" in one for one in of_study(study(match, 10, 11, [crash])))


@pytest.mark.lengthy
def test_effects_that_bots_skip_are_named(tmp_path):
    match = read_match("dinogenics", str(edited(tmp_path, *BY_HAND)), "easy,easy", [], 1)
    assert "Black Market" in finding(of_study(study(match, 1)), "Bots skip effects")


def test_a_comparison_names_the_cause_only_of_what_is_real(monkeypatch, tmp_path):
    found = of_comparison(comparison(monkeypatch, tmp_path, first_seat=12))
    assert "the box is the cause" in found[0]
    assert re.search(
        r"Wins from seat 1: up from [\d.]+% to [\d.]+% \(by between [\d.]+ and [\d.]+ percentage points\)",
        finding(found, "Seats."),
    )
    assert ODD in finding(found, "Some measures are only in the new box.")
    found = of_comparison(comparison(monkeypatch, tmp_path, noise=5))
    assert found[0].startswith("No difference is shown to be real.")
    assert "the mean score by up to" in finding(found, "Some changes can't be ruled out.")
    assert re.search(r"\(with about [\d,]+ games\)", finding(found, "More games"))


@pytest.mark.parametrize(
    ("change", "is_real", "words"),
    [
        ((-2, -3, -1), True, "Length in turns: down from 25.0 to 23.0 (by between 1.0 and 3.0)."),
        ((2, 2, 2), True, "Length in turns: up from 25 to 27 (by 2 in every game)."),
        ((2, -1, 5), False, "a rise in “Length in turns” from 25.0 to 27.0 (with about 300 games)."),
    ],
)
def test_a_real_change_is_told_with_its_size_and_another_with_the_games_it_needs(
    monkeypatch, tmp_path, change, is_real, words
):
    run = comparison(monkeypatch, tmp_path)
    (length,) = (one for one in run.differences if one.key == "length")
    one = length._replace(
        base=length.base._replace(value=25),
        value=length.value._replace(value=25 + change[0]),
        change=Estimate(*change, (change[2] - change[1]) / 4, 100),
        is_real=is_real,
        settled_by=None if is_real else 300,
    )
    assert words in " ".join(of_comparison(replace(run, differences=[one])))


def test_the_interval_of_a_spread_holds_the_truth_about_95_times_in_100():
    luck = Random(1)
    found = [spread(Counter(round(luck.gauss(0, 30)) for _ in range(100))) for _ in range(200)]
    assert 180 <= sum(one.low <= 30 <= one.high for one in found) <= 198
    assert usual(Counter(range(1, 101))) == (11, 90)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        assert not re.search(r"""(url\(|href=|src=)["']?(https?:|/static|\w+\.\w+)""", html)
        # The editor's pictures have styles and ids of their own, in a shadow root.
        self.changes = "".join(re.findall("<template.*</template>", html, re.DOTALL))
        html = html.replace(self.changes, "")
        self.feed(html)
        names = Counter(name for name, _ in self.tags)
        assert (names["style"], names["script"]) == (1, 0)
        assert not re.search(r"https?:|url\(|\b(nan|inf|None)\b", html)
        ids = [given["id"] for _, given in self.tags if "id" in given]
        assert len(ids) == len(set(ids))
        assert all(given["href"][1:] in ids for name, given in self.tags if name == "use")
        assert not any("style" in given for _, given in self.tags)
        self.plots = [given["aria-label"] for _, given in self.tags if given.get("class") == "plot"]

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.lengthy
def test_a_page_of_250_components_stands_alone_and_is_always_the_same(monkeypatch):
    from paddock.lab.report.pages import study_page

    many = study(match_of(monkeypatch, ["Lamp", ODD, *(f"Tool {n}" for n in range(248))]), 60, lamp=30)
    html = study_page(many)
    page = Page(html)
    assert html == study_page(many)
    assert len(page.plots) == 4
    assert all(title in page.text for title in (ODD, "Tool 247", "252 comparisons"))
    assert html.count('class="gauged real"') == 1
    assert len(of_study(many)) <= 12
    unfolded = Page(re.sub(r'(?s)<details class="fold">.*?</section>', "</section>", html))
    assert "Findings" in unfolded.text
    assert len(" ".join(unfolded.text[unfolded.text.index("Paddock lab") :].split())) < 1000


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("game", "bots", "options", "games"),
    [
        ("outback", "easy,normal", [], 1),
        ("dinoworld", "easy", [], 25),
        ("dinogenics", "easy", ["scenario=18"], 2),
        ("dinogenics", "easy,easy", ["dino=1"], 25),
    ],
)
def test_a_page_suits_any_table_and_its_command_repeats_the_match(game, bots, options, games):
    from paddock.lab.report.pages import study_page

    match = read_match(game, None, bots, options, 7)
    page = Page(study_page(study(match, games)))
    assert ("Seat advantage" in page.text) == ("," in bots)
    words = shlex.split(page.text[page.text.index("paddock simulate") :])
    given = list(zip(words[3::2], words[4::2], strict=True))
    flags, pairs = dict(given), [value for flag, value in given if flag == "--option"]
    again = read_match(words[2], flags["--box"], flags["--bots"], pairs, int(flags["--seed"]))
    assert (again.game.identity(), again[1:]) == (match.game.identity(), match[1:])
    assert flags["--games"] == str(games)


@pytest.mark.lengthy
def test_a_comparisons_page_lists_the_change_and_then_what_is_real(monkeypatch, tmp_path):
    from paddock.lab.report.pages import comparison_page

    page = Page(comparison_page(comparison(monkeypatch, tmp_path, first_seat=12), "/boxes/1?a&b"))
    order = [
        ODD,
        "What changed in the box Board side small",
        "Real differences",
        "Not settled",
        "house-1 NEW.toml",
    ]
    assert sorted(order, key=page.text.index) == order
    assert ("a", {"href": "/boxes/1?a&b"}) in page.tags
    assert len(page.plots) == 3
    assert "<bdi>13</bdi> → <b><bdi>15</bdi></b>" in page.changes
    assert re.findall(r"All different scores (\d+)", page.changes) == ["13", "15"]
    assert "all_different" not in page.text + page.changes


@pytest.mark.lengthy
@pytest.mark.parametrize("game", ["dinoworld", "dinogenics"])
def test_the_changes_between_shipped_boxes_are_named_and_drawn_without_a_key(game):
    from paddock.lab.report.changes import changes_between, enclosed, faces_of

    title = title_named(game)
    old, new = find_box(title, "house-1"), find_box(title, "house-2")
    for boxes in ((old, new), (new, old)):
        changes = changes_between(title, *boxes)
        assert changes
        assert all(one.path and (one.fields or one.is_added or one.is_removed) for one in changes)
    faces = faces_of(title, new, old, changes)
    assert all(before or after for before, after in faces.values())
    assert (
        "/static"
        not in enclosed(title, "".join(face for pair in faces.values() for face in pair)).split("</style>")[1]
    )
