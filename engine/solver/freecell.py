"""FreeCell, as the search and the players see it: the homes, the cells, and then the columns."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.model.cards import KING
from engine.model.moves import CardMove, Offer
from engine.model.position import Position, Variant
from engine.rules.freecell import FreeCell
from engine.solver.foundation_space import (
    CARDS,
    CELL,
    EMPTY_COLUMN,
    HOME,
    NEXT,
    PARENT_KIND,
    FoundationSpace,
    destination_of,
    encode,
    homes_of,
    place_of,
    sent_home,
)
from engine.solver.space import GAP, SINGLE, Board

# How far a board looks from a win.
_CARD = 3  # that is not home
_LOOSE = 5  # not on a card that it goes on
_BLOCKING = 2  # over a lower card
_LOOSE_AND_BLOCKING = 3
_OVER_NEXT_HOME = 2  # over a card that a foundation takes next
_IN_CELL = 11
_CELLS_SQUARED = 1  # the last free cell is worth more than the first
_EMPTY_COLUMN = -6
_LOW_BASE = 2  # for each four ranks by which a column starts below a King


def cost_of(board: Board) -> int:
    homes, cells, *columns = board.split(GAP)
    held = len(cells)
    cost = sum(map(_column_cost, columns)) + held * (_IN_CELL + held * _CELLS_SQUARED)
    first_column = len(homes) + held + 2
    board += GAP
    for card in homes:
        if (at := board.find(card, first_column)) > 0:
            cost += _OVER_NEXT_HOME * (board.find(0, at) - at - 1)
    return cost


@lru_cache(maxsize=1 << 12)
def _column_cost(column: bytes) -> int:
    if not column:
        return _EMPTY_COLUMN
    under, lowest = column[0], column[0] // NEXT
    cost = _CARD * len(column) + _LOW_BASE * (KING - lowest) // 4
    for card in column[1:]:
        loose, blocking = PARENT_KIND[card] != under >> 1, card // NEXT > lowest
        if loose:
            cost += _LOOSE
        if blocking:
            cost += _BLOCKING + _LOOSE_AND_BLOCKING if loose else _BLOCKING
        under, lowest = card, min(lowest, card // NEXT)
    return cost


class FreeCellSpace(FoundationSpace):
    patience = 60
    hop_cost = 5
    max_boards = 900_000

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        assert isinstance(variant.family, FreeCell)
        self._cells = variant.family.cells

    def board_of(self, position: Position) -> Board:
        cells = bytes(sorted(encode(filter(None, position.reserve))))
        columns = sorted(map(encode, position.columns))
        return GAP.join((homes_of(position.foundations), cells, *columns))

    def cost(self, board: Board) -> int:
        return cost_of(board)

    def successors(self, board: Board) -> Iterable[Board]:
        homes, cells, *columns = board.split(GAP)
        # Only a search's first board can have safe moves left to make.
        settled = self._settled(homes, cells, columns)
        return [after for after, _, _ in self._hops(board)] if settled == board else [settled]

    def hop(self, position: Position, board: Board) -> list[Offer]:
        hops = self._hops(self.board_of(position))
        step = next((card, onto) for after, card, onto in hops if after == board)
        place, destination = place_of(position, CARDS[step[0]]), destination_of(position, step)
        assert place
        assert destination
        return [Offer(CardMove(*place, destination))]

    def _hops(self, board: Board) -> Iterator[tuple[Board, int, int]]:
        """Each board, with the card that moves and where to.

        Any move of a sequence can be made a card at a time, so no win is lost by giving an empty
        column only one card or as many as can go.
        """
        homes, cells, *columns = board.split(GAP)
        safe, settled = self.safe_cards(homes), self._settled
        free, empty = self._cells - len(cells), columns.count(b"")  # empty columns sort first
        most = (free + 1) << empty
        ends: dict[int, list[tuple[int, int]]] = {}
        for index in range(empty, len(columns)):
            ends.setdefault(columns[index][-1] >> 1, []).append((index, columns[index][-1]))
        space = [(0, EMPTY_COLUMN)] if empty else []

        for card in cells:
            others = cells.replace(SINGLE[card], b"")
            if card in homes:
                yield settled(sent_home(homes, card), others, columns[:]), card, HOME
            for target, onto in ends.get(PARENT_KIND[card], []) + space:
                after = columns[:]
                after[target] += SINGLE[card]
                yield _joined(homes, others, after), card, onto

        for index in range(empty, len(columns)):
            column = columns[index]
            card, length = column[-1], _sequence_length(column)
            if card in homes:
                after = columns[:]
                after[index] = column[:-1]
                yield settled(sent_home(homes, card), cells, after), card, HOME
            shifts = [
                (count, *end)
                for count in range(1, min(length, most) + 1)
                for end in ends.get(PARENT_KIND[column[-count]], ())
            ]
            if free:
                shifts.append((1, index, CELL))
            if empty:
                counts = {1, min(length, most >> 1)} - {len(column)}
                shifts += [(count, 0, EMPTY_COLUMN) for count in counts]
            for count, target, onto in shifts:
                after, held = columns[:], cells
                after[index] = rest = column[:-count]
                if onto == CELL:
                    held = bytes(sorted(cells + SINGLE[card]))
                else:
                    after[target] += column[-count:]
                join = settled if rest and rest[-1] in safe else _joined
                yield join(homes, held, after), column[-count], onto

    def _settled(self, homes: bytes, cells: bytes, columns: list[bytes]) -> Board:
        """After the safe moves, which it makes in `columns`."""
        before = None
        while homes != before:
            before, safe = homes, self.safe_cards(homes)
            for index, column in enumerate(columns):
                if column and column[-1] in safe:
                    homes, columns[index] = sent_home(homes, column[-1]), column[:-1]
            for card in safe:
                if card in cells:
                    homes, cells = sent_home(homes, card), cells.replace(SINGLE[card], b"")
        return _joined(homes, cells, columns)


def _joined(homes: bytes, cells: bytes, columns: list[bytes]) -> Board:
    columns.sort()
    return GAP.join((homes, cells, *columns))


@lru_cache(maxsize=1 << 12)
def _sequence_length(column: bytes) -> int:
    length = 1
    while length < len(column) and PARENT_KIND[column[-length]] == column[-length - 1] >> 1:
        length += 1
    return length
