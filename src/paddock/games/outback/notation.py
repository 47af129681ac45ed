"""Reads a position typed in from a real table, and scores it. Rules O25, O26, O27, O28."""

import re
from collections import Counter
from string import digits
from typing import Any, Final, NamedTuple

from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.real_table import Claim, breach, edge_of, points_behind
from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.scoring import score_trail
from paddock.games.outback.text.scores import score_parts
from paddock.kit import Box
from paddock.kit.extras import (
    HEADING_WORDS,
    BadInput,
    Tally,
    TypedLine,
    counted,
    fold,
    is_heading,
    lines_of,
    listed,
    quote,
    read_grid,
    suggest,
    without_margin,
    words_in,
)

_COLON: Final = re.compile("[:\N{FULLWIDTH COLON}]")
# A tab parts claims where it parts a spreadsheet's cells, and is otherwise a space.
_COMMA: Final = re.compile(
    "[,;\n\N{FULLWIDTH COMMA}\N{FULLWIDTH SEMICOLON}]|\t(?=(?:row|col|column|diag|diagonal)(?![a-z]))",
    re.IGNORECASE,
)
_CLAIM: Final = re.compile(
    r"(?:row ?(?P<row>\d+) ?(?P<side>left|right)"
    r"|col(?:umn)? (?P<column>[a-z]) (?P<end>top|bottom)"
    r"|diag(?:onal)? ?(?P<file>[a-z]) ?(?P<rank>\d+))"
    r"(?: (?:on )?(?:(?:the|an?) )?(?P<animal>.+))?"
)
_LISTS: Final = {word for word in HEADING_WORDS if word.endswith("s")}


class _Position(NamedTuple):
    tiles: Tiles
    cells: list[int]
    players: list[str]
    claims: list[Claim]


def score(box: Box, text: str) -> Tally:
    position = _read(box.parts, text)
    tiles, cells, players, claims = position
    # A printed copy's mix may differ from the box's: whatever is on the table is in play.
    seen = {*tiles.in_play, *cells, *(claim.named for claim in claims)}
    readings = [species for species in range(tiles.wild) if species in seen]
    scores = dict.fromkeys(players, 0)
    rows = []
    trails: list[dict[str, Any]] = []
    for player, spot, named in claims:
        shown = tiles.shown[spot] if named is None else named
        result = score_trail(tiles, _trail(position, spot), shown, readings)
        where, how = tiles.grid.spots[spot], ", ".join(score_parts(tiles, result, "x"))
        scores[player] += result.total
        rows.append((player, f"{where} on {tiles.titles[shown]}", how, result.total))
        trails.append(
            {"player": player, "spot": where, "animal": tiles.ids[shown], "points": result.total, "how": how}
        )

    best = max(scores.values())
    winners = [player for player in players if scores[player] == best]
    used = {path for claim in claims for path in points_behind(tiles, _trail(position, claim.spot), readings)}
    house_points = any(box.origin(*path) == "house" for path in used)
    notes = [_verdict(winners, best, cells.count(EMPTY))]
    if house_points:
        notes.append("This uses house points: a printed copy's differ. Give your own with --box.")
    if any(claim.named is None and box.origin(*edge_of(tiles, claim.spot)) == "house" for claim in claims):
        fix = "If yours differ, add 'on ANIMAL' to a claim."
        notes.append(f"Some animals under tokens are house values. {fix}")
    return Tally(scores, rows, notes, {"winners": winners, "trails": trails, "house_points": house_points})


def _trail(position: _Position, spot: int) -> list[int]:
    return [position.cells[cell] for cell in position.tiles.grid.trails[spot // 2]]


def _verdict(winners: list[str], points: int, empty: int) -> str:
    who, total = listed(winners), counted(points, "point")
    if empty:
        lead = f"{who} leads with {total}" if len(winners) == 1 else f"{who} share the lead with {total}"
        return f"{lead}; the grid has {counted(empty, 'empty cell')}."
    return f"{who} wins with {total}." if len(winners) == 1 else f"{who} share the win with {total}."


def _read(parts: OutbackBox, text: str) -> _Position:
    lines = [_with_colon(line) for line in lines_of(text) if not is_heading(line.text)]
    letters = {species.letter.lower(): tile for tile, species in enumerate(parts.species.values())}
    letters |= {"*": len(parts.species), ".": EMPTY}
    lines = without_margin(_without_title(lines, letters))
    first_player = next((i for i, line in enumerate(lines) if _COLON.search(line.text)), len(lines))
    after = [line for line in lines[first_player:] if not line.is_blank]
    size, cells = _read_grid(parts, letters, lines[:first_player], after)
    players = _read_players(after)
    tiles = Tiles(parts, _side(parts, size, list(players.values())))
    claims: list[Claim] = []
    for player, line in players.items():
        written = _COMMA.split(_COLON.split(line.text, 1)[1])
        own = [_read_claim(tiles, player, line, claim.strip()) for claim in written if _words(claim)]
        tokens = parts.setup.tokens[str(len(players))]
        if len(own) > tokens:
            limit = f"with {len(players)} players each has {counted(tokens, 'token')}"
            raise line.fault(f"{quote(player)} has {len(own)} claims, but {limit}.")
        for claim in own:
            if cause := breach(parts, tiles, len(players), claim, claims):
                raise line.fault(cause)
            claims.append(claim)
    return _Position(tiles, cells, list(players), claims)


def _with_colon(line: TypedLine) -> TypedLine:
    """The line with a colon after its name, which a spreadsheet's cell needn't have."""
    if _COLON.search(line.text):
        return line
    filled = [at for at, cell in enumerate(line.cells) if fold(cell)]
    if len(filled) < 2 or not _CLAIM.match(_words(line.cells[filled[1]])):
        return line
    cells = line.cells.copy()
    cells[filled[0]] += ":"
    return line._replace(cells=cells)


def _squares(text: str) -> list[str]:
    return list(re.sub("[ ,;|]", "", fold(text)))


def _without_title(lines: list[TypedLine], letters: dict[str, int]) -> list[TypedLine]:
    first_row = next((at for at, line in enumerate(lines) if _is_row(line, letters)), 0)
    titles = [at for at in range(first_row) if not lines[at].is_blank]
    for line in (lines[at] for at in titles):
        name, *claims = _COLON.split(line.text, 1)
        is_only_a_name = claims and not words_in(claims[0]) and HEADING_WORDS.isdisjoint(words_in(name))
        if is_only_a_name or _CLAIM.search(_words(line.text)):
            raise line.fault("the grid comes first, and then the players. Start a remark with #.")
    return lines[titles[-1] + 1 :] if titles else lines


def _is_row(line: TypedLine, letters: dict[str, int]) -> bool:
    """Whether it is meant as a row of the grid, though it may have a slip."""
    if line.is_blank or _COLON.search(line.text):
        return False
    words = re.findall("[^ ,;|]+", fold(line.text).lstrip(digits))
    unknown = sum(letter not in letters for word in words for letter in word)
    if all(len(word) == 1 for word in words):
        return True
    return len("".join(words)) > 4 and unknown <= (1 if len(words) == 1 else 0)


def _size(parts: OutbackBox, lines: list[TypedLine], players: int) -> int:
    """The size that most of the grid agrees on, so that the odd line is the one reported."""
    sizes = sorted({side.size for side in parts.sides.values()})
    rows = [_squares(fold(line.text).lstrip(digits)) for line in lines if not line.is_blank]
    rows = [row for row in rows if row[:3] != ["a", "b", "c"]]
    votes = Counter([len(rows), *map(len, rows)])
    if len(votes) > 1 and any(line.is_saved or "" in line.cells for line in lines):
        # Blank cells hide the grid's edges.
        sizes = [side.size for side in parts.sides.values() if players in side.players] or sizes
    return max(sizes, key=votes.__getitem__)


def _read_grid(
    parts: OutbackBox, letters: dict[str, int], lines: list[TypedLine], after: list[TypedLine]
) -> tuple[int, list[int]]:
    sizes = sorted({side.size for side in parts.sides.values()})
    shape = listed((f"{size} lines of {size} letters" for size in sizes), "or")
    size = _size(parts, lines, len(after))
    rows = read_grid(lines, size, size, _squares)
    if not rows and after:
        raise after[0].fault(f"the grid comes first: {shape}. Start a title or a remark with #.")
    if not rows:
        raise BadInput(f"there is no grid. A position starts with {shape}.")
    for index, (line, row) in enumerate(rows):
        unknown = next((letter for letter in row if letter not in letters), None)
        if index >= size and unknown:
            raise _not_a_player(line)
        if index >= size:
            raise line.fault(f"the grid has a line too many. It needs {shape}.")
        if unknown:
            known = f"{' '.join(filter(str.isalpha, letters)).upper()}, * for a Wild and . for an empty cell"
            hint = " Start a title or a remark with #." if len(row) > size else ""
            raise line.fault(f"unknown letter {quote(unknown.upper())} in the grid. Use {known}.{hint}")
        if len(row) != size:
            raise line.fault(f"this row has {counted(len(row), 'cell')}, not {size}. The grid needs {shape}.")
    if len(rows) < size:
        raise rows[-1].line.fault(f"the grid ends after {counted(len(rows), 'line')}. It needs {shape}.")
    return size, [letters[letter] for row in rows for letter in row.squares]


def _read_players(lines: list[TypedLine]) -> dict[str, TypedLine]:
    players: dict[str, TypedLine] = {}
    taken: dict[str, int] = {}
    for line in lines:
        if not _COLON.search(line.text):
            raise _not_a_player(line)
        name, claims = _COLON.split(line.text, 1)
        name = name.lstrip(line.delimiter).strip()
        key = fold(name, keep_accents=True)
        if not key:
            raise line.fault("the name before the colon is empty.")
        words = words_in(name)
        if words and _LISTS.intersection([words[0], words[-1]]) and not words_in(claims):
            fix = "Start a heading with #, or give the player another name"
            raise line.fault(f"{quote(name)} may be a heading, or a player without claims. {fix}.")
        if taken.setdefault(key, line.number) != line.number:
            raise line.fault(f"the name {quote(name)} is repeated: line {taken[key]} has it too.")
        players[name] = line
    return players


def _not_a_player(line: TypedLine) -> BadInput:
    form = "After the grid, a line is a name, a colon and claims, as in 'Ann: row 1 left'"
    return line.fault(f"{quote(line.text.strip())} has no colon. {form}; # starts a comment.")


def _side(parts: OutbackBox, size: int, players: list[TypedLine]) -> str:
    fits = {count: name for name, side in parts.sides.items() if side.size == size for count in side.players}
    if len(players) in fits:
        return fits[len(players)]
    cause = f"a {size}x{size} grid is for {listed(map(str, sorted(fits)), 'or')} players, not {len(players)}."
    if len(players) > max(fits):
        raise players[max(fits)].fault(cause)
    raise BadInput(f"{cause} Give every player a line, such as 'Eve:' for one without claims.")


def _read_claim(tiles: Tiles, player: str, line: TypedLine, written: str) -> Claim:
    match = _CLAIM.fullmatch(_words(written))
    if match is None:
        spot = ""
    elif match["row"]:
        spot = f"row {match['row']} {match['side']}"
    elif match["column"]:
        spot = f"column {match['column']} {match['end']}"
    else:
        spot = f"diagonal {match['file']}{match['rank']}"
    spots, last = tiles.grid.spots, tiles.grid.cells[-1]
    if match is None or spot not in spots:
        corners = listed(sorted(corner.split()[1] for corner in spots[-4:]), "or")
        forms = f"row 1-{last[1:]} left or right, column a-{last[0]} top or bottom, or diagonal {corners}"
        raise line.fault(f"unknown spot {quote(written)}. A claim is {forms}.")
    animal = match["animal"]
    named = None if animal is None else _read_animal(tiles, line, written, animal)
    return Claim(player, spots.index(spot), named)


def _read_animal(tiles: Tiles, line: TypedLine, written: str, word: str) -> int:
    meant = []
    for tile, species in enumerate(tiles.species):
        names = [_words(name) for name in (tiles.ids[tile], species.title)]
        spellings = [name + ending for name in names for ending in ("", "s", "es")]
        if word == species.letter.lower() or word in spellings:
            meant.append(tile)
    if len(meant) == 1:
        return meant[0]
    if meant:
        choices = listed((tiles.species[tile].letter for tile in meant), "or")
        raise line.fault(f"{quote(word)} names more than one animal in this box. Use the letter {choices}.")
    if next_claim := _CLAIM.search(word):
        raise line.fault(f"a comma is missing before {quote(next_claim[0])}.")
    raise line.fault(f"unknown animal in {quote(written)}. {suggest(word, tiles.ids[: tiles.wild])}")


def _words(text: str) -> str:
    """The text folded, and without the punctuation that means nothing in a claim. A minus sign is kept."""
    return " ".join(re.sub(r"[().]|(?<=\w)-", " ", fold(text)).split())
