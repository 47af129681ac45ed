"""What Paddock's own games use beyond `paddock.kit`. It is provisional: a release may change any of it.

docs/api.md says what each name is for.
"""

from paddock.boxes.editor import Editor, Kind, Use, free_letter
from paddock.boxes.forms import (
    Blank,
    Cell,
    Control,
    Flag,
    Grid,
    Group,
    Menu,
    Number,
    Sentence,
    Sentences,
    Series,
    Several,
    Switch,
    Text,
    Values,
    get,
    put,
)
from paddock.boxes.origins import BoxFault, clash
from paddock.boxes.schema import Points, written
from paddock.boxes.starting_points import (
    StartingPoints,
    points_by_seat,
    starting_points_form,
    starting_points_in_words,
)
from paddock.engine.chance import seeded
from paddock.engine.int_lists import count_below, distinct, includes
from paddock.engine.steps import ASKS, ASKS_IF_CHOICE, NOBODY, Frame
from paddock.engine.undo import CONFIRM, DraftedGame, Move
from paddock.engine.zones import EVERYONE, Deck, Zone, audience_of
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.plain_text import grid, outline
from paddock.support.words import counted, fold, listed, quote, suggest
from paddock.titles.adviser import Adviser, Cause, Course, Phrases, causes_of, position_after
from paddock.titles.board import Brush, Cue, Flight, Remark, Shape, Stamp
from paddock.titles.gifts import Gift, Gifts
from paddock.titles.judge import Features, Plan, Tables, Weights, closest, in_points, weigh
from paddock.titles.observer import Numbers, Observer, Section
from paddock.titles.pads import NOT_ON_PAD, Need, Pad, PadPage, count_after, whole_number
from paddock.titles.printable import HEIGHT, WIDTH, Printable, Printout
from paddock.titles.score_notation import (
    HEADING_WORDS,
    TypedLine,
    is_heading,
    lines_of,
    read_grid,
    without_margin,
    words_in,
)
from paddock.titles.score_pad import ScorePad
from paddock.titles.temporal_difference import Transition, temporal_differences
from paddock.titles.title import Automa, Tally
from paddock.titles.trainable import Example, Trainable, WeightTable

__all__ = [
    "ASKS",
    "ASKS_IF_CHOICE",
    "CONFIRM",
    "EVERYONE",
    "HEADING_WORDS",
    "HEIGHT",
    "NOBODY",
    "NOT_ON_PAD",
    "WIDTH",
    "Adviser",
    "Automa",
    "BadInput",
    "Blank",
    "BoxFault",
    "Brush",
    "Cause",
    "Cell",
    "Control",
    "Course",
    "Cue",
    "Deck",
    "DraftedGame",
    "Editor",
    "Example",
    "Features",
    "Flag",
    "Flight",
    "Frame",
    "Gift",
    "Gifts",
    "Grid",
    "Group",
    "KeyPath",
    "Kind",
    "Menu",
    "Move",
    "Need",
    "Number",
    "Numbers",
    "Observer",
    "Pad",
    "PadPage",
    "Phrases",
    "Plan",
    "Points",
    "Printable",
    "Printout",
    "Remark",
    "ScorePad",
    "Section",
    "Sentence",
    "Sentences",
    "Series",
    "Several",
    "Shape",
    "Stamp",
    "StartingPoints",
    "Switch",
    "Tables",
    "Tally",
    "Text",
    "Trainable",
    "Transition",
    "TypedLine",
    "Use",
    "Values",
    "WeightTable",
    "Weights",
    "Zone",
    "audience_of",
    "causes_of",
    "clash",
    "closest",
    "count_after",
    "count_below",
    "counted",
    "distinct",
    "fold",
    "free_letter",
    "get",
    "grid",
    "in_points",
    "includes",
    "is_heading",
    "lines_of",
    "listed",
    "outline",
    "points_by_seat",
    "position_after",
    "put",
    "quote",
    "read_grid",
    "seeded",
    "starting_points_form",
    "starting_points_in_words",
    "suggest",
    "temporal_differences",
    "weigh",
    "whole_number",
    "without_margin",
    "words_in",
    "written",
]
