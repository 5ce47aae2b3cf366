"""A layout of peaks, as the search and the players see it.

Suits do not matter. A board is a rank for each place, 0 once it is taken; then the rank on the
waste; then those of the stock.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from operator import mul
from typing import cast

from engine.model.cards import ACE, BLANK, KING
from engine.model.moves import DEAL, WASTE, Area, CardMove, Offer, Pile
from engine.model.position import Position, Variant
from engine.rules.peaks import Peaks
from engine.solver.space import Board, Space


def shape_cost(cards: int, heights: int, uncovered: int) -> int:
    """For the solver. `heights` adds up how many rows each card lies above the lowest."""
    return 12 * cards + heights - 2 * uncovered


def _layout_cost(cards: int, heights: int, uncovered: int, counts: list[int], ways: int) -> int:
    """For a player, who cannot tell which card comes next, and so wants many to choose from.

    `counts` are those of each rank, and `ways` the ranks on which an uncovered card could go.
    """
    alike = _products(counts, counts)  # these compete for the same few neighbours
    adjacent = _products(counts, counts[1:] + counts[:1])
    return 62 * cards - 4 * heights - 22 * uncovered + 3 * alike - adjacent - 5 * ways


def _products(these: Sequence[int], those: Sequence[int]) -> int:
    return sum(map(mul, these, those))


_UNSEEN = BLANK.rank
_RANKS = range(ACE, KING + 1)
_NEIGHBOURS = {rank: bytes([(rank - 2) % KING + 1, rank % KING + 1]) for rank in _RANKS}
_NEIGHBOURS[_UNSEEN] = b""
# Each rank, and the one above it, which is also the one below the next: twice round the circle.
_CIRCLE = [(2 * step % KING, (2 * step + 1) % KING) for step in range(2 * KING)]
_FILLED = bytes([0, *[1] * 255])  # for bytes.translate
_STAGE = 1000  # more than any layout's shape costs
_SWEEP = 1950  # boards, shared among the stages, that one pass through the stock explores
_DEAL = 200  # to a player: the last resort
_FINISHED_BY_ONE_RUN = 10  # cards; more would be a puzzle, and that is the player's


class PeaksSpace(Space):
    """Every move is tried, and the only pruning is of dead ends.

    Each stock card is a stage: the search follows the best layouts of one before it deals again.
    """

    stage_cost = _STAGE

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        family = cast(Peaks, variant.family)
        self._covers, self._size = family.covers, len(family.places)
        self.patience = _SWEEP // (variant.cards - self._size)
        self._heights = [len(family.rows) - 1 - row for row, _ in family.places]
        self._uncovered = lru_cache(1 << 12)(self._find_uncovered)
        self._cost = lru_cache(1 << 12)(lambda filled: shape_cost(*self._shape(filled)))
        self._sight_cost = lru_cache(1 << 12)(self._layout_in_sight)

    def board_of(self, position: Position) -> Board:
        layout = [place[0].rank if place else 0 for place in position.columns]
        return bytes(layout + [card.rank for card in position.waste[-1:] + position.stock])

    def is_won(self, board: Board) -> bool:
        return board.count(0) == self._size

    def shows_blank(self, board: Board) -> bool:
        uncovered = self._uncovered(board[: self._size].translate(_FILLED))
        return any(board[place] == _UNSEEN for place in (self._size, *uncovered))

    def is_dead_end(self, board: Board) -> bool:
        """Each card of the layout must go on a neighbour, and no two on the same. So all is lost
        if some ranks, two apart, outnumber those beside them, even with every unseen card."""
        needs = list(map(board[: self._size].count, _RANKS))
        serves = list(map(board.count, _RANKS))
        unseen = board.count(_UNSEEN)
        spare = serves[-1]  # left by the ranks before, at worst
        for rank, above in _CIRCLE:
            spare += serves[above] - needs[rank]
            if spare < -unseen:
                return True
            if spare > serves[above]:
                spare = serves[above]
        return False

    def cost(self, board: Board) -> int:
        return self._cost(board[: self._size].translate(_FILLED)) - 2 * _STAGE * len(board)

    def sight_cost(self, board: Board) -> float:
        return self._sight_cost(board[: self._size]) - _DEAL * len(board)

    def successors(self, board: Board) -> Iterable[Board]:
        return () if self.is_dead_end(board) else self.choices(board)

    def choices(self, board: Board) -> Iterable[Board]:
        size = self._size
        layout, stock, fitting = board[:size], board[size + 1 :], _NEIGHBOURS[board[size]]
        boards = [
            b"%b\0%b%c%b" % (layout[:place], layout[place + 1 :], layout[place], stock)
            for place in self._uncovered(layout.translate(_FILLED))
            if layout[place] in fitting
        ]
        if stock:
            boards.append(layout + stock)
        return boards

    def hop(self, position: Position, board: Board) -> list[Offer]:
        for place, cards in enumerate(position.columns):
            if cards and not board[place]:
                return [Offer(CardMove(Pile(Area.PLACE, place), 0, WASTE))]
        return [Offer(DEAL)]

    def last_run(self, board: Board) -> Board | None:
        """The first hop of a run that takes the last few cards, with no deal."""
        if self._size - board.count(0) > _FINISHED_BY_ONE_RUN:
            return None
        board = board[: self._size + 1]
        onward = self.successors(board)
        return next((after for after in onward if self.is_won(after) or self.last_run(after)), None)

    def _find_uncovered(self, filled: bytes) -> list[int]:
        """Cards of a row lie side by side, so at most two cover a place."""
        return [
            place
            for place, covers in enumerate(self._covers)
            if filled[place] and not (covers and (filled[covers[0]] or filled[covers[-1]]))
        ]

    def _shape(self, filled: bytes) -> tuple[int, int, int]:
        return filled.count(1), sum(compress(self._heights, filled)), len(self._uncovered(filled))

    def _layout_in_sight(self, layout: bytes) -> int:
        filled, counts = layout.translate(_FILLED), list(map(layout.count, _RANKS))
        ways = {rank for place in self._uncovered(filled) for rank in _NEIGHBOURS[layout[place]]}
        return _layout_cost(*self._shape(filled), counts, len(ways))
