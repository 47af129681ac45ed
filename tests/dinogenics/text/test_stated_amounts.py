"""The number shown is the number paid.

Random games are played with every kind of modifier in play. The amounts are read out of the page's own words,
as a player reads them, and each offer is then tried on a copy of the game.
"""

import html
import random
import re
from collections import Counter
from itertools import product

import pytest

import paddock
from paddock.engine.undo import DraftedGame
from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.text.terms import NOUNS
from paddock.render.board_renderer import renderer_of
from tests.dinogenics.table import Luck

NAMES = ["Ann", "Bo", "Cy"]
NEWS = ("32", "16", "17", "11", "5", "15", "20", "N5", "N8", "N1")
TOKENS = ("sales-rep", "negotiator", "liaison", "goat-handler", "greeter")
STAFF = ("market-analyst", "master-architect", "spin-doctor", "paleontologist", "head-trainer")
GOOD_NAMED = {word: good for good in GOODS for word in NOUNS[good]}
_NOUNS = "|".join(sorted(GOOD_NAMED, key=len, reverse=True))
WORDS = re.compile(rf"\b(pay|gain|take|lose|give)\b|(\d+) ({_NOUNS})\b(?! per| less| more| each)", re.I)
# From here on, a text is about a later choice or a count.
UNSURE = re.compile(r"\b(may|choose|if|per|equal|up to|for each|action|visit)\b", re.I)


def stated(text):
    """The change in each good that a text promises. A loss is left out, since it is at most what one has."""
    changes = Counter()
    for sentence in text.split(". "):
        sign = 0
        for verb, n, noun in WORDS.findall(sentence):
            if verb:
                sign = {"pay": -1, "give": -1, "lose": 0}.get(verb.lower(), 1)
            else:
                changes[GOOD_NAMED[noun]] += sign * int(n)
    return {good: n for good, n in changes.items() if n}


def sure_part(text):
    sentences = text.split(". ")
    end = next((at for at, sentence in enumerate(sentences) if UNSURE.search(sentence)), len(sentences))
    return ". ".join(sentences[:end])


class Page:
    """What the seat to act sees, and what really comes of each action."""

    def __init__(self, state):
        self.state, (self.seat,) = state, state.to_act()
        self.question, self.renderer = DraftedGame(state).question(self.seat), renderer_of(state.game)
        view, names = state.view(self.seat), NAMES[: state.game.players]
        self.offers = self.renderer.board.offers(view, self.seat, self.question, names)
        self.regions = self.renderer.board.regions(view, self.seat, names)
        self.restated = self.regions["tips"].data["tips"]

    def tip(self, key):
        return self.restated.get(key) or self.renderer.tips[key]["text"]

    def counts(self, region, target):
        """Each number on a target's face, with the name of its icon."""
        drawn = html.unescape(self.renderer.draw(self.regions[region]))
        face = re.search(rf'data-target="{re.escape(target)}".*?</button>', drawn, re.S)[0]
        found = re.findall(r'class="count">([^<]*)<svg[^>]*><use href="[^#]*#([\w-]+)', face)
        return [(text.replace("\N{MINUS SIGN}", "-"), icon) for text, icon in found]

    def after(self, *actions, dice=None):
        after = self.state.clone()
        after.pausing, after.events = True, []
        if dice:
            after.chance = Luck(dice)
        for action in actions:
            after.apply(self.seat, after.parse(self.seat, action))
        return after

    def to_the_end(self, action):
        """The visit is played out, with every offer declined."""
        after = self.after(action)
        while after.frames()[-1][0].name not in ("late-token", "end-turn", "works"):
            (seat,) = after.to_act()
            after.apply(seat, after.legal(seat)[-1])
        return after

    def change(self, after):
        goods = zip(GOODS, after.parks[self.seat].goods, self.state.parks[self.seat].goods, strict=True)
        return {good: now - was for good, now, was in goods if now != was}

    def told(self, after, causes):
        """The gains and payments that these causes made, before any choice that they led to."""
        changes = Counter()
        for event in after.events:
            if event["kind"] in ("gain", "pay") and event["seat"] == self.seat:
                facts = event["facts"]
                if facts["why"] in causes:
                    changes[facts["what"]] += facts["n"] if event["kind"] == "gain" else -facts["n"]
        return {good: n for good, n in changes.items() if n}


def location(page, target, pick):
    verb, name = pick.actions[0].split()
    place = next(place for place in page.state.game.parts.places if place.id == name)
    toll = -int(re.search(r"toll of (\d+)", pick.label)[1]) if verb == "share" else 0
    if toll:
        yield "toll", {"credit": toll}, page.told(page.after(*pick.actions), ["tokens.liaison"])
    if verb == "visit" or not {node.written.op for node in place.do} <= {
        "gain",
        "lose",
        "draft",
        "take",
        "pay",
    }:
        if place.fee and verb != "share":
            shown = next(int(n) for n, icon in page.counts("mainland", target) if icon == "credit")
            paid = [e["facts"] for e in page.after(*pick.actions).events if e["kind"] == "pay"]
            yield "fee", -shown, sum(facts["n"] for facts in paid if facts["why"] == place.key)
        return
    real = page.change(page.to_the_end(pick.actions[0]))
    shown = Counter()
    for n, icon in page.counts("mainland", target):
        shown[icon] += int(n) if icon in GOODS else 0
    yield "location", {good: n for good, n in shown.items() if n}, real
    said = re.sub(r"[^.]*\bmay (pay|discard)[^.]*\.", "", page.tip((place.host or place).key))
    promised = Counter(stated(said))
    promised["credit"] += toll
    lost = "scandal" if "lose 1 scandal" in said.lower() else ""
    yield (
        "location's tip",
        {g: n for g, n in promised.items() if n},
        {g: n for g, n in real.items() if g != lost},
    )


def purchase(page, target, pick):
    verb, after = pick.actions[0].split()[0], page.after(*pick.actions)
    credits = int(found[1]) if (found := re.search(r"(\d+) credits?", pick.label)) else 0
    payments = [e["facts"] for e in after.events if e["kind"] in ("gain", "pay")]
    first = next((facts for facts in payments if facts["what"] == "credit"), {"n": 0, "why": ""})
    is_its_own = verb == "sell" or any(e["kind"] == "pay" and e["facts"] is first for e in after.events)
    real = first["n"] if is_its_own else 0
    yield verb, credits, real
    region = {"sell": "hand", "large": "hq", "hire": "hq"}.get(verb, "shops")
    if not target.startswith(("option-", "plot-")):
        shown = [int(n) for n, icon in page.counts(region, target) if icon == "credit"]
        yield f"{verb}'s price tag", sum(shown), real
    if verb in ("sell", "buy", "build", "fences"):
        spent = -page.change(after).get("market-token", 0)
        yield "Market Token", int("Market Token" in pick.label), max(spent, 0)
    if verb == "fences":
        yield "fences bought", int(re.match(r"Buy (\d+)", pick.label)[1]), page.change(after)["fence"]


def card(page, target, pick):
    verb, name = pick.actions[0].split()
    key = f"{'tokens' if verb == 'use' else 'manipulations'}.{name}"
    text = page.tip(key).removeprefix("Use it before your action, and plan that first. ")
    if verb == "play":
        assert html.escape(text.rpartition(" (")[0], False) in html.unescape(
            page.renderer.draw(page.regions["hand"])
        )
    if not UNSURE.search(text) and " rival" not in text and "first time" not in text:
        yield verb, stated(text), page.told(page.after(*pick.actions), [key])


def answer(page, text, action):
    source = page.state.game.nodes[page.state.frames()[-1][2][0]].source
    if "give" not in text:
        after = page.after(action)
        while not after.is_over and after.frames()[-1][0].name in ("destroy", "discard"):
            after.apply(page.seat, after.legal(page.seat)[0])
        real = page.told(after, [source.key])
        offer = text.partition(": ")[2] or text
        price = offer.partition(" to ")[0] if offer.startswith("pay ") else ""
        yield action.split()[0], stated(sure_part(offer) or price), real


def roll(page, target, pick):
    game, verb = page.state.game, pick.actions[0]
    faces = sorted({dice.FACES[face] for face in game.dice[dice.UPKEEP_DIE][1]})
    paid = {}
    for rolled in product(faces, repeat=1 if verb == "train" else game.values.hq.ocean_dice):
        after = page.after(verb, dice=" ".join(rolled))
        asked = next((e["facts"] for e in after.events if e["kind"] == "forfeit"), None)
        real = page.told(after, [""])
        paid[rolled] = (
            (asked["credits"], asked["vp"]) if asked else (-real.get("credit", 0), -real.get("vp", 0))
        )
    if any(step.name == "reroll" for step, _, _ in after.frames()):
        return
    for rolled, price in paid.items():
        drops = rolled.count("drop")
        if verb == "train":
            text = re.search(rf"A {rolled[0]} costs ([^.]*)", pick.note)[1]
            alike = [price]
        else:
            text = re.search(rf"(?:pay|;) ([^;]*) with {drops or 'no'} drop", pick.note)[1]
            alike = [other for faces, other in paid.items() if faces.count("drop") == drops]
        found = re.fullmatch(r"(?:(\d+) to )?(?:(\d+) credits?)?(?: and )?(?:(\d+) VP)?", text)
        least, most, vp = (int(n or 0) for n in (found[1] or found[2], found[2], found[3]))
        yield verb, (least, most, vp), (min(alike)[0], max(alike)[0], price[1])


def fencing(page, text, actions):
    if found := re.search(r"Uses (\d+) of|Returns (\d+)|\((\d+) fences?\)", text):
        used = int(found[1] or found[3] or -int(found[2]))
        steps = [action for action in actions if not action.startswith(("place", "move"))]
        yield "fences used", -used, page.change(page.after(*steps)).get("fence", 0)


def keeping(page, target, pick):
    if found := re.search(r"you pay (\d+) credits? in all", page.question.prompt):
        after = page.after(*pick.actions)
        if after.frames()[-1][0].name == "keep":
            after.apply(page.seat, after.parse(page.seat, "done"))
        yield "keep", -int(found[1]), page.told(after, ["manipulations.black-market"]).get("credit", 0)


def resting(page, target, pick):
    real = page.change(page.after("rest"))["credit"]
    yield "rest", int(page.counts("mainland", target)[0][0]), real
    yield "rest's tip", int(re.search(r"\d+", page.tip("rest"))[0]), real


CHECKS = {
    **dict.fromkeys(("worker", "share", "visit"), location),
    **dict.fromkeys(("buy", "slot", "sell", "build", "large", "hire", "fences"), purchase),
    **dict.fromkeys(("play", "use"), card),
    **dict.fromkeys(("train", "ocean"), roll),
    "keep": keeping,
    "rest": resting,
}


def comparisons(page):
    """For each amount on the page: its kind, what is stated, and what really happens."""
    step = page.question.step
    for target, pick in page.offers.picks.items():
        verb = pick.actions[0].split()[0]
        yield from fencing(page, pick.note, pick.actions)
        if verb == "option":
            yield from answer(page, pick.label, pick.actions[0])
        elif verb == "repair" and step == "city":
            yield from purchase(page, target, pick)
        elif verb in CHECKS and step != "displace" and not target.startswith("option-share"):
            yield from CHECKS[verb](page, target, pick)
    for button in page.offers.buttons:
        yield from fencing(page, button.label, button.actions)
        if button.actions == ["yes"] and step == "may":
            yield from answer(page, page.question.prompt, "yes")


def with_modifiers(game, seed):
    """Everyone has money and the tokens that change amounts, and some of the staff who do."""
    state, luck, parts = game.new(seed), random.Random(seed), game.parts
    for park in state.parks[: game.sitters]:
        park.goods[GOODS.index("credit")] += 12
        park.training = tuple(parts.by_key[f"tokens.{name}"] for name in luck.sample(TOKENS, 4))
        park.specialists = tuple(parts.by_key[f"specialists.{name}"] for name in luck.sample(STAFF, 2))
    return state


def play(options, seed):
    game, luck, seen = paddock.load("dinogenics", **options), random.Random(seed), Counter()
    state, bot = with_modifiers(game, seed), paddock.bot("easy", seed)
    while not state.is_over:
        (seat,) = state.to_act()
        if state.frames()[-1][0].name == "turn" and state.token < 0:
            # Or a whole game would meet only six cards, and have each token only once a season.
            state.upcoming = game.parts.by_key[f"news.{luck.choice(NEWS)}"].number
            state.parks[seat].flipped = 0
            state = state.clone()
        page = Page(state)
        for kind, said, real in comparisons(page):
            assert said == real, f"{kind}, at {page.question.prompt!r} in season {state.season}"
            seen[kind] += 1
        seen.update(f"restated {key.partition('.')[0]}" for key in page.restated)
        uses = [action for action in state.legal(seat) if state.name(seat, action).startswith("use")]
        if uses and luck.random() < 0.6:
            action = luck.choice(uses)
        else:
            action = luck.choice(state.legal(seat)) if luck.random() < 0.6 else bot.choose(state, seat)
        state.apply(seat, action)
    return seen


SETTINGS = [
    {"players": 2, "mode": "full"},
    {"scenario": "18"},
    {"mode": "full", "dino": 1},
    {"players": 2, "mode": "full", "box": "house-2"},
]


@pytest.mark.lengthy
def test_each_stated_amount_is_the_real_change():
    seen = sum((play(options, 1) for options in SETTINGS), Counter())
    kinds = {"location", "location's tip", "fee", "toll", "rest", "sell", "buy", "build", "large", "hire"}
    kinds |= {"Market Token", "fences", "fences used", "play", "use", "yes", "train", "sell's price tag"}
    kinds |= {f"restated {table}" for table in ("locations", "manipulations", "tokens", "rest")}
    kinds |= {"build's price tag", "large's price tag"}
    assert kinds - set(seen) == set()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 5))
@pytest.mark.parametrize("options", SETTINGS, ids=str)
def test_in_more_games_each_stated_amount_is_the_real_change(options, seed):
    assert play(options, seed).total() > 500
