"""Proves a position lost without searching it, in the games with twin cards.

The relaxed game of `dead_ends` is loosened further, so that twins need not be told apart: one
exposed card serves all of its children, and one empty column all that may fill it. In a real game
a card is first freed, parting from what it lies on, only when it is face up and

- a parent has been exposed, or
- a column has been emptied, and the card may fill it, or
- it is a King whose run leaves: an Ace of the suit has been exposed, and each rank below the King
  has a card that lay on a parent from the start, or whose parent has been exposed.

A covered card is exposed, or turned up, only once the card on it is freed, and a column emptied
once its first card is. Stock and reserve cards count as exposed. By induction on its moves, no real
game frees a card outside the fixed point of these rules. A win frees every card that is not on a
face-up parent (a stock card needs an exposed parent to land on), so if one stays, all is lost.
"""

from itertools import compress

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import FACE_DOWN, KINGS, TURN_UP
from engine.solver.scorpion.board import column_ends, loose_cells
from engine.solver.space import GAP, Board


def is_twin_dead_end(variant: Variant, board: Board) -> bool:
    cells = GAP + board
    cards = cells.translate(TURN_UP)
    loose = loose_cells(cells)
    spare = cells.rfind(0) + 1
    held = bytearray(cards)  # zero once freed
    released = bytearray(FACE_DOWN)  # the kinds of card that are freed as soon as they are face up
    exposed = [*column_ends(cells), *range(spare, len(cells))]

    def free(at: int) -> None:
        if held[at] and (cells[at] < FACE_DOWN or not held[at + 1]):
            held[at] = 0
            if at < spare:
                exposed.append(at - 1)

    def release(kind: int) -> None:
        released[kind] = True
        at = 0
        while (at := cards.find(kind, at + 1)) > 0:
            free(at)

    while exposed:
        while exposed:
            at = exposed.pop()
            card = cards[at]
            if not card and not variant.kings_only:
                return False
            if released[card]:
                free(at)
            for kind in (card - 1,) if card else KINGS:
                if not released[kind]:
                    release(kind)
        if not any(compress(held, loose)):
            return False
        on_parents = {card for card, is_loose in zip(cards, loose, strict=True) if not is_loose}
        for king in KINGS:
            ace = king - KING + ACE
            # Exposing an Ace releases the code below it, which is no card's.
            if not released[king] and released[ace - 1]:
                lower = range(ace, king)
                if all(released[card] or card in on_parents for card in lower):
                    release(king)
    return any(compress(held, loose))
