"""Explores every position that can be reached and is not pruned, each once."""

from array import array

from engine.solver.board import GAP, Board, Piles, board_of
from engine.solver.dead_ends import is_dead_end
from engine.solver.evaluation import cost_of
from engine.solver.frontier import Frontier
from engine.solver.safe_moves import find_safe_shift
from engine.solver.shifts import Shift, shifted, useful_shifts
from engine.solver.twin_dead_ends import is_twin_dead_end
from engine.variants import Variant

MAX_BOARDS = 350_000  # bounds the memory of a search


class Search:
    """A node is a board's number, in order of discovery."""

    def __init__(self, variant: Variant, start: Piles, *, pruning: bool) -> None:
        self._variant = variant
        self._pruning = pruning
        self._is_dead_end = is_twin_dead_end if variant.has_twins else is_dead_end
        self._boards = [board_of(variant, start)]
        self._seen = set(self._boards)
        self._parents = array("i", [-1])
        self._depths = [0]
        self._frontier = Frontier(self._depths)
        self._frontier.add(0, cost_of(start))

    @property
    def exhausted(self) -> bool:
        return not self._frontier

    @property
    def full(self) -> bool:
        return len(self._boards) >= MAX_BOARDS

    def explore(self) -> list[Board] | None:
        """Explores one position. Returns the boards from the start to a win, if it finds one."""
        node = self._frontier.pop()
        board = self._boards[node]
        piles = board.split(GAP)
        if not any(piles):
            return self._path_to(node)
        variant, boards, seen = self._variant, self._boards, self._seen
        depth = self._depths[node] + 1
        for shift in self._worth_trying(board, piles):
            after = shifted(piles, shift)
            child = board_of(variant, after)
            if child not in seen:
                seen.add(child)
                self._frontier.add(len(boards), cost_of(after))
                boards.append(child)
                self._parents.append(node)
                self._depths.append(depth)
        return None

    def _worth_trying(self, board: Board, piles: Piles) -> list[Shift]:
        shifts = useful_shifts(self._variant, piles)
        if not self._pruning:
            return shifts
        # A safe move comes first: the dearer test can wait until there is a choice to make.
        if safe := find_safe_shift(self._variant, piles, shifts):
            return [safe]
        return [] if shifts and self._is_dead_end(self._variant, board) else shifts

    def _path_to(self, node: int) -> list[Board]:
        path = []
        while node >= 0:
            path.append(self._boards[node])
            node = self._parents[node]
        return path[::-1]
