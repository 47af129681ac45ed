"""Boxes that differ from house-1."""

import paddock
from tests.helpers.boxes import edited_box


def edited(folder, *lines):
    return edited_box(folder, "dinogenics", *lines)


def load_edited(folder, *lines, **options):
    return paddock.load("dinogenics", edited(folder, *lines), **{"mode": "full"} | options)


def _by_hand(part, when, text):
    return f'{part}.effect = [{{ when = "{when}", do = [{{ op = "manual", text = "{text}" }}] }}]'


BY_HAND = (
    'locations.farm.do = [{ op = "manual", text = "Gain <b>2</b> goats & a dinosaur." }]',
    _by_hand("species.raptor", "now", "Call the pack."),
    _by_hand("species.megalodon", "score", "Make a splash."),
    _by_hand("facilities.museum", "end", "Score your fossils."),
    _by_hand("specialists.pilot", "end", "Score your flights."),
    'manipulations.black-market.effect = [{ when = "now", do = [{ op = "rivals", do = [',
    '  { op = "manual", text = "Count your dinosaurs!" }] }] }]',
)
