"""What is said of a move that has more, or less, of each of the judge's features."""

from typing import Final

from paddock.kit.extras import Phrases

_REACH: Final = Phrases(
    "connections",
    "brings what is unconnected nearer to your paths",
    "leaves what is unconnected further from your paths",
)
_ENDS: Final = Phrases("open ends", "leaves your paths more ways on", "leaves your paths fewer ways on")

# The lie of the park, in amounts.
LAYOUT: Final = {
    "connected": Phrases("connections", "connects more", "connects less"),
    "within reach": _REACH,
    "within reach at the end": _REACH,
    "open ends": _ENDS,
    "open ends when cramped": _ENDS,
    "one way out": Phrases("open ends", "leaves only one way out", "leaves more than one way out"),
    "no way out": Phrases("open ends", "leaves your paths nowhere to go", "leaves your paths a way on"),
    "room to branch": Phrases(
        "open ends", "leaves your paths more room to branch", "leaves your paths less room to branch"
    ),
    "reachable room": Phrases(
        "ground", "keeps more ground within your paths' reach", "cuts more ground off from your paths"
    ),
    "nearby room": Phrases(
        "ground", "keeps more free ground near your paths", "leaves less free ground near your paths"
    ),
    "distant room": Phrases(
        "ground", "leaves the free ground further from your paths", "brings the free ground nearer your paths"
    ),
    "room for the best item": Phrases(
        "shape", "leaves more room in which a good pen fits", "leaves less room in which a good pen fits"
    ),
    "ragged edge": Phrases("shape", "leaves the free ground more ragged", "leaves the free ground tidier"),
    "dead squares": Phrases("shape", "strands more single squares", "strands fewer single squares"),
    "extra paths": Phrases("extra paths", "spends an extra path", "saves an extra path"),
    "fragile neighbours": Phrases(
        "neighbours", "puts more beside a pen that may break out", "puts less beside a pen that may break out"
    ),
}

# Numbers and boxes, in points.
NUMBERS: Final = {
    "fame": Phrases("fame", "draws more fame this round", "draws less fame this round"),
    "fame at risk": Phrases(
        "risk", "draws less that may be lost to a breakout", "draws more that may be lost to a breakout"
    ),
    "room used": Phrases("room", "uses less room", "uses more room"),
    "game ends": Phrases("room", "ends the game at a better time", "ends the game at a worse time"),
    "later copies": Phrases(
        "numbering", "sets you up for better items from later rolls", "gets less out of later rolls"
    ),
    "box spent": Phrases("numbering", "keeps a better box for later", "uses up a box worth keeping"),
    "number spent": Phrases("numbering", "keeps a better number for later", "uses up a number worth keeping"),
    "towards next level": Phrases(
        "level", "does more to unlock the next level", "does less to unlock the next level"
    ),
    "die shifts": Phrases("die shifts", "gains more die shifts", "gains fewer die shifts"),
    "die shifts spent": Phrases("die shifts", "saves a die shift", "spends a die shift"),
    "security shifts": Phrases(
        "security shifts", "gains more security shifts", "gains fewer security shifts"
    ),
    "extra paths": Phrases("extra paths", "gains more extra paths", "gains fewer extra paths"),
    "pens protected": Phrases("protection", "protects your pens better", "protects your pens less"),
    "choice of room": Phrases(
        "order", "gives the more famous item its choice of room", "makes the more famous item wait for room"
    ),
    "uses left exposed": Phrases(
        "uses", "leaves fewer uses for an escape to spoil", "leaves more uses for an escape to spoil"
    ),
}

# A security roll, in points.
GUARDING: Final = {
    "fame": Phrases("breakout", "avoids a breakout's loss of fame", "loses fame to a breakout"),
    "breakout penalty": Phrases("breakout", "avoids a breakout", "lets a dinosaur break out"),
    "fame at risk": Phrases("breakout", "spares your pens damage", "brings a pen nearer to a breakout"),
    "park closes": Phrases("closing", "keeps your park open", "closes your park"),
    "security shifts spent": Phrases("security shifts", "saves a security shift", "spends a security shift"),
}
