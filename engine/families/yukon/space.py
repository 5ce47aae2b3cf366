"""Yukon and its kin, as the search and the players see them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from engine.families.builds import Build
from engine.families.space import Board, SightSpace
from engine.families.yukon.board import (
    GAP,
    RANK,
    SUITS,
    TURN_UP,
    UNSEEN,
    Columns,
    Wanted,
    cut,
    encode,
    takes_table,
)
from engine.families.yukon.dead_ends import is_dead_end
from engine.families.yukon.evaluation import SOLVING, TURNING_UP, column_cost
from engine.moves import Area, Offer, Pile, card_move
from engine.position import Position
from engine.variants import Variant

Shift = tuple[int, int, int]  # source, row, target
HOME = -1  # as a target

_STILL_UNSEEN = 2000  # more than any board with every card in sight costs
_LOST = 5000


class YukonSpace(SightSpace):
    """Every move is tried. The only pruning is of dead ends, and of moves to a second empty column
    or between two, which lead to boards that differ only in the order of their columns."""

    hop_cost = 1

    def __init__(self, variant: Variant, *, wary: bool = True) -> None:
        """A wary player sees dead ends coming. Where cards have a choice of suits to go on, those
        are too rare to be worth the look."""
        super().__init__(variant)
        build = variant.family.build
        self._takes = takes_table(build)
        self.wary = wary and build is not Build.ALTERNATE
        self._either_way = build is Build.EITHER_WAY
        self._cost, self._sight_cost = (
            lru_cache(1 << 14)(partial(column_cost, takes=self._takes, weights=weights))
            for weights in (SOLVING, TURNING_UP)
        )

    def board_of(self, position: Position) -> Board:
        return self._settled(*encode(position))

    def is_won(self, board: Board) -> bool:
        return len(board) == SUITS + self.variant.columns

    def shows_blank(self, board: Board) -> bool:
        """Plans go on round a blank, so that the way which turns up the most cards is chosen."""
        return False

    def is_dead_end(self, board: Board) -> bool:
        return is_dead_end(board, self._takes)

    def cost(self, board: Board) -> int:
        return sum(map(self._cost, board[SUITS + 1 :].split(GAP)))

    def sight_cost(self, board: Board) -> float:
        lost = _LOST if self.wary and self.is_dead_end(board) else 0
        if UNSEEN not in board.translate(TURN_UP):
            return lost + 3 * self.cost(board)  # on the scale of the other weights
        return lost + _STILL_UNSEEN + sum(map(self._sight_cost, board[SUITS + 1 :].split(GAP)))

    def successors(self, board: Board) -> Iterable[Board]:
        return () if self.is_dead_end(board) else self.choices(board)

    def choices(self, board: Board) -> Iterable[Board]:
        wanted, *columns = board.split(GAP)
        return [self._after(wanted, columns, shift) for shift in self._shifts(wanted, columns)]

    def hop(self, position: Position, board: Board) -> list[Offer]:
        wanted, columns = encode(position)
        shifts = self._shifts(wanted, columns)
        return [
            _offer(columns, next(s for s in shifts if self._after(wanted, columns, s) == board))
        ]

    def plain_move(self, position: Position) -> Offer | None:
        """The lowest card that can go home; else the best move of a loose card to its place."""
        wanted, columns = encode(position)
        shifts = list(self._shifts(wanted, columns))
        if homeward := [shift for shift in shifts if shift[2] == HOME]:
            return _offer(columns, min(homeward, key=lambda s: columns[s[0]][-1] & RANK))
        joins = [
            (self.cost(self._after(wanted, columns, shift)), shift)
            for shift in shifts
            if self._is_join(columns, shift)
        ]
        return _offer(columns, min(joins)[1]) if joins else None

    def _is_join(self, columns: Columns, shift: Shift) -> bool:
        """Whether one card more lies on a higher parent after it, or heads a column as a King."""
        source, row, target = shift
        card = columns[source][row]

        def holds(under: bytes) -> bool:
            if not under:
                return card in self._takes[0]
            return card in self._takes[under[-1]] and under[-1] & RANK > card & RANK

        return holds(columns[target]) and not holds(columns[source][:row])

    def _shifts(self, wanted: Wanted, columns: Columns) -> Iterator[Shift]:
        cells, takes, spaces = GAP + GAP.join(columns), self._takes, 0
        for target, column in enumerate(columns):
            if column:
                last = column[-1]
                if last in wanted:
                    yield target, len(column) - 1, HOME
            elif spaces:
                continue
            else:
                last, spaces = 0, 1
            for card in takes[last]:
                if (at := cells.find(card)) > 0 and card not in column and (last or cells[at - 1]):
                    source = cells.count(0, 1, at)
                    yield source, columns[source].find(card), target

    def _after(self, wanted: Wanted, columns: Columns, shift: Shift) -> Board:
        source, row, target = shift
        columns, column = columns.copy(), columns[source]
        columns[source] = left = cut(column, row)
        if target == HOME:
            return self._settled(_with_home(wanted, column[-1]), columns)
        columns[target] += column[row:]
        if column[-1] in wanted or (left and left[-1] in wanted):
            return self._settled(wanted, columns)
        columns.sort()
        return wanted + GAP + GAP.join(columns)

    def _settled(self, wanted: Wanted, columns: Columns) -> Board:
        """After the rules' safe moves. A safe card stays safe, so their order does not matter."""
        before = b""
        while wanted != before:
            before = wanted
            for index, column in enumerate(columns):
                while column and column[-1] in wanted and self._is_safe(wanted, column):
                    wanted = _with_home(wanted, column[-1])
                    columns[index] = column = cut(column, len(column) - 1)
        columns.sort()
        return wanted + GAP + GAP.join(columns)

    def _is_safe(self, wanted: Wanted, column: bytes) -> bool:
        card = column[-1]
        for child in self._takes[card]:
            if child >= wanted[child >> 4]:
                return self._either_way and len(column) > 1 and column[-2] == child
        return True


def _with_home(wanted: Wanted, card: int) -> Wanted:
    return wanted.replace(bytes((card,)), bytes((card + 1,)))


def _offer(columns: Columns, shift: Shift) -> Offer:
    source, row, target = shift
    suit = columns[source][row] >> 4
    pile = Pile(Area.FOUNDATION, suit) if target == HOME else Pile(Area.COLUMN, target)
    return Offer(card_move(Pile(Area.COLUMN, source), row, pile))
