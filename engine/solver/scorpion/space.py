"""Scorpion, as the search sees it."""

from collections.abc import Iterable, Sequence

from engine.model.position import Variant
from engine.solver.lines import PileSpace
from engine.solver.piles import TURNED, Piles, Shift, shifted
from engine.solver.scorpion.board import board_of
from engine.solver.scorpion.dead_ends import is_dead_end
from engine.solver.scorpion.evaluation import cost_of
from engine.solver.scorpion.safe_moves import find_safe_shift
from engine.solver.scorpion.shifts import useful_shifts
from engine.solver.scorpion.twin_dead_ends import is_twin_dead_end
from engine.solver.space import GAP, Board, Space


class ScorpionSpace(PileSpace):
    most_waiting = 30
    passes = 5

    def __init__(self, variant: Variant, *, pruning: bool = True) -> None:
        super().__init__(variant)
        self._pruning = pruning
        self._is_dead_end = is_twin_dead_end if variant.has_twins else is_dead_end

    def unpruned(self) -> Space:
        return ScorpionSpace(self.variant, pruning=False)

    def joined(self, piles: Piles) -> Board:
        return board_of(self.variant, piles)

    def shows_blank(self, board: Board) -> bool:
        return TURNED in board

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

    def every_hop(self, board: Board) -> Iterable[Board]:
        variant, piles = self.variant, board.split(GAP)
        return [board_of(variant, shifted(piles, shift)) for shift in useful_shifts(variant, piles)]

    def shifts_to(self, piles: Piles, board: Board) -> list[Shift]:
        shifts = useful_shifts(self.variant, piles)
        return [next(shift for shift in shifts if self.joined(shifted(piles, shift)) == board)]

    def allows(self, piles: Piles, shift: Shift) -> bool:
        source, _, target = shift
        is_join = 0 <= source < len(piles) - 1 and bool(piles[target])
        return is_join or shift in useful_shifts(self.variant, piles)

    def shifts_along(self, piles: Piles, path: Sequence[Board]) -> list[Shift]:
        """Each hop is one move, so one look at the moves both straightens and follows the path."""
        variant, progress = self.variant, {board: index for index, board in enumerate(path)}
        shifts = []
        while any(piles):
            _, shift = max(
                (progress.get(board_of(variant, shifted(piles, shift)), -1), shift)
                for shift in useful_shifts(variant, piles)
            )
            shifts.append(shift)
            piles = shifted(piles, shift)
            if len(shifts) >= len(path):
                raise AssertionError("the solver's path is broken")
        return shifts
