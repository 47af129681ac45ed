"""The bonuses on DiNO's action cards."""

from typing import Final

from paddock.games.dinogenics.dino.deck import Drawn, draw_card
from paddock.games.dinogenics.dino.locations.housing import plan_for
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.island.creating import grant
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import DECK, DNA, GOOD, SCANDAL
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step


def take_bonus(state: Position, seat: int, card: Drawn) -> None:
    """Take the bonus that a card gives at DiNO's level. Rules S19, S44."""
    book = state.rules.dino
    bonus = card.face.bonuses[book.level - 1]
    lacks_edna = bonus == "edna" and cards.deck_named(state, bonus) == DNA
    if lacks_edna or (bonus == "refined" and not book.has_refinement):
        bonus = "dna"
    n = book.level if bonus in ("vp", "credit") else int(bonus != "none")
    is_wasted = not _can_take(state, seat, bonus)
    card.tell(state, "dino-bonus", seat, bonus=bonus, n=n, is_wasted=is_wasted)
    if is_wasted:
        return
    if bonus in DECK:
        cards.draw(state, seat, DECK[bonus], n)
    elif bonus in GOOD:
        purse.gain(state, seat, GOOD[bonus], n, "bonus")
    elif bonus == "pardon":
        purse.lose(state, seat, SCANDAL, n, "bonus")
    elif bonus == "hybrid":
        grant(state, seat, _hybrids(state, seat)[0])


def _hybrids(state: Position, seat: int) -> list[Species]:
    return [dino.species for dino in state.parks[seat].dinos if dino.species.is_hybrid]


def _can_take(state: Position, seat: int, bonus: str) -> bool:
    if bonus in DECK:
        return state.zones.can_draw(state.rules.decks[DECK[bonus]]) or bool(state.discards[DECK[bonus]])
    if bonus in GOOD:
        return purse.room_for(state, seat, GOOD[bonus], 1) > 0
    if bonus == "pardon":
        return state.parks[seat].goods[SCANDAL] > 0
    if bonus == "hybrid":
        parents = _hybrids(state, seat)
        return bool(parents) and plan_for(state, seat, parents[0]) is not None
    return True


class DrawBonus(Step[Position]):
    """Draws an action card for its bonus. Rule S19."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        take_bonus(state, seat, draw_card(state, seat))


def draw_bonuses(state: Position, seat: int, n: int = 1) -> None:
    """Draw n bonuses, before whatever has been pushed so far."""
    state.then(*[DRAW_BONUS.frame(seat)] * n)


DRAW_BONUS: Final = DrawBonus("dino-bonus")
