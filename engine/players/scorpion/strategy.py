"""How Scorpion is played well."""

import re
from collections.abc import Callable

from engine.model.cards import KING
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.players.scorpion.ranking import ranked_moves
from engine.players.scorpion.reach import Reach
from engine.players.strategy import Strategy
from engine.solver.piles import RANK, Piles, Shift, encode, move_of, piles_of
from engine.solver.scorpion.shifts import useful_shifts
from engine.solver.space import Board

# A blank that was dealt onto a face-up card. `Reach` knows only those that turn up.
_DEALT_BLANK = re.compile(rb"[\x01-\x7e]\x7f")


class ScorpionStrategy(Strategy):
    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        if variant.kings_only and not variant.has_twins:  # most shuffles are soon lost
            self.candidates = 6000

    def ranked(self, position: Position) -> list[Offer]:
        return [Offer(move) for move in ranked_moves(position)]

    def quick_proof(self, position: Position) -> Callable[[Board], bool]:
        unseen = encode(position.unseen_cards())

        def strands_a_card(board: Board) -> bool:
            if _DEALT_BLANK.search(board):
                return False
            return bool(Reach(self.variant, board, unseen).stranded())

        return strands_a_card

    def homeward(self, position: Position) -> Move | None:
        """The highest card that can go to its place: on a parent, or a King to an empty column."""
        piles = piles_of(position)
        shifts = [s for s in useful_shifts(self.variant, piles) if _goes_home(piles, s)]
        if not shifts:
            return None
        return move_of(position, max(shifts, key=lambda shift: piles[shift[0]][shift[1]] & RANK))


def _goes_home(piles: Piles, shift: Shift) -> bool:
    source, row, target = shift
    card = piles[source][row]
    if not piles[target]:
        return card & RANK == KING
    return not row or source == len(piles) - 1 or piles[source][row - 1] != card + 1
