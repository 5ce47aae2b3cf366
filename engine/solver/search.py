"""Best-first search over compact boards."""

from collections.abc import Iterator
from heapq import heappop, heappush

from engine.solver.board import GAP, Board, Piles, board_of, shifted, useful_shifts
from engine.solver.evaluation import ColumnCosts
from engine.variants import Variant

MAX_BOARDS = 400_000


class Search:
    def __init__(self, variant: Variant, start: Piles, *, pruning: bool) -> None:
        self.variant = variant
        self.pruning = pruning
        self.start = board_of(variant, start)
        self.parents: dict[Board, Board] = {self.start: b""}
        self.path: list[Board] = []
        self.exhausted = False

    def steps(self) -> Iterator[None]:
        """Yields before each position that it explores."""
        variant, parents, costs = self.variant, self.parents, ColumnCosts()
        frontier = [(0, 0, self.start)]
        while frontier:
            if len(parents) > MAX_BOARDS:
                return
            yield
            board = heappop(frontier)[2]
            piles = board.split(GAP)
            if not any(piles):
                while board:
                    self.path.insert(0, board)
                    board = parents[board]
                return
            for shift in useful_shifts(variant, piles):
                after = shifted(piles, shift)
                child = board_of(variant, after)
                if child not in parents:
                    parents[child] = board
                    cost = sum(map(costs.__getitem__, after[:-1]))
                    heappush(frontier, (cost, -len(parents), child))
        self.exhausted = True
