"""Scorpion, as the search sees it."""

from collections.abc import Iterable, Sequence

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.solver.scorpion.board import GAP, board_of, piles_of
from engine.solver.scorpion.dead_ends import is_dead_end
from engine.solver.scorpion.evaluation import cost_of
from engine.solver.scorpion.lines import winning_line
from engine.solver.scorpion.safe_moves import find_safe_shift
from engine.solver.scorpion.shifts import shifted, useful_shifts
from engine.solver.scorpion.twin_dead_ends import is_twin_dead_end
from engine.solver.space import Board, Space


class ScorpionSpace(Space):
    def __init__(self, variant: Variant, *, pruning: bool = True) -> None:
        super().__init__(variant)
        self._pruning = pruning
        self._is_dead_end = is_twin_dead_end if variant.has_twins else is_dead_end

    def unpruned(self) -> Space:
        return ScorpionSpace(self.variant, pruning=False)

    def board_of(self, position: Position) -> Board:
        return board_of(self.variant, piles_of(position))

    def is_won(self, board: Board) -> bool:
        return not any(board)

    def is_dead_end(self, board: Board) -> bool:
        return self._is_dead_end(self.variant, board)

    def cost(self, board: Board) -> int:
        return cost_of(board.split(GAP))

    def successors(self, board: Board) -> Iterable[Board]:
        variant, piles = self.variant, board.split(GAP)
        shifts = useful_shifts(variant, piles)
        if self._pruning:
            # A safe move comes first: the dearer test can wait until there is a choice to make.
            if safe := find_safe_shift(variant, piles, shifts):
                shifts = [safe]
            elif shifts and self._is_dead_end(variant, board):
                return ()
        return [board_of(variant, shifted(piles, shift)) for shift in shifts]

    def line(self, position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
        return winning_line(position, path)
