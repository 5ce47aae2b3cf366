"""Spider, as the search and the players see it.

Nothing is pruned but the order of the columns once the stock is gone, and the boards that can never
deal again: every legal move that is not a successor is a long shot.
"""

from collections.abc import Iterable
from functools import lru_cache

from engine.model.position import Variant
from engine.rules.spider import Spider
from engine.solver.lines import PileSpace
from engine.solver.piles import DEAL_SHIFT, TURNED, Piles, Shift, settled, shifted
from engine.solver.space import GAP, Board
from engine.solver.spider.board import CACHED_COLUMNS, board_of, packets, stock_of
from engine.solver.spider.evaluation import solving
from engine.solver.spider.shifts import legal_shifts, promising_shifts, single_moves

_STAGE = 1 << 16  # more than the columns can cost


class SpiderSpace(PileSpace):
    patience = 50
    hop_cost = 8
    stage_cost = _STAGE
    max_boards = 500_000
    has_long_shots = True

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self._moves_parts = isinstance(variant.family, Spider) and variant.family.moves_parts

    def joined(self, piles: Piles) -> Board:
        return board_of(piles)

    def is_won(self, board: Board) -> bool:
        return len(board) == self.variant.columns

    def is_dead_end(self, board: Board) -> bool:
        """A deal needs a card in each column, and only a deal brings more of them."""
        stock, columns = len(stock_of(board)), self.variant.columns
        return stock > 0 and len(board) - stock - columns < columns  # a gap follows each column

    def shows_blank(self, board: Board) -> bool:
        return TURNED in board

    def cost(self, board: Board) -> int:
        columns = board.split(GAP)
        stock = columns.pop()
        return sum(map(solving, columns)) - 2 * _STAGE * len(stock)

    def successors(self, board: Board) -> Iterable[Board]:
        if self.is_dead_end(board):
            return ()
        piles = board.split(GAP)
        shifts = promising_shifts(piles, moves_parts=self._moves_parts)
        boards = [board_of(shifted(piles, shift)) for shift in shifts]
        if piles[-1] and (filled := _filled(piles)):
            boards.append(board_of(shifted(filled[0], DEAL_SHIFT)))
        return boards

    def long_shots(self, board: Board) -> Iterable[Board]:
        if self.is_dead_end(board):
            return ()
        piles = board.split(GAP)
        shifts = legal_shifts(piles, moves_parts=self._moves_parts)
        return [board_of(shifted(piles, shift)) for shift in shifts]

    def shifts_to(self, piles: Piles, board: Board) -> list[Shift]:
        if stock_of(board) != piles[-1] and (filled := _filled(piles)):
            return [*filled[1], DEAL_SHIFT]
        for shift in promising_shifts(piles, moves_parts=self._moves_parts):
            if board_of(shifted(piles, shift)) == board:
                return [shift] if self._moves_parts else single_moves(piles, shift)
        shifts = legal_shifts(piles, moves_parts=self._moves_parts)
        return [next(shift for shift in shifts if board_of(shifted(piles, shift)) == board)]

    def allows(self, piles: Piles, shift: Shift) -> bool:
        if shift == DEAL_SHIFT:
            return all(piles)
        source, row, target = shift
        if source == len(piles) - 1:
            return False
        most = 1 << piles[:-1].count(b"") - (not piles[target]) if self._moves_parts else 1
        return any(each.row == row and each.parts <= most for each in packets(piles[source]))


def _filled(piles: Piles) -> tuple[Piles, list[Shift]] | None:
    """Makes ready to deal, by the moves to the empty columns that cost least."""
    shifts = []
    while b"" in piles:
        spare = [(_spare(cards), at) for at, cards in enumerate(piles[:-1]) if len(cards) > 1]
        if not spare:
            return None
        (_, row), source = min(spare)
        shifts.append((source, row, piles.index(b"")))
        piles = shifted(piles, shifts[-1])
    return piles, shifts


@lru_cache(maxsize=CACHED_COLUMNS)
def _spare(column: bytes) -> tuple[int, int]:
    """What it costs this column to fill an empty one, and from which row."""
    return min(
        (solving(settled(column[:row])) + solving(column[row:]) - solving(column), row)
        for row, _, parts, _ in packets(column)
        if row and parts == 1
    )
