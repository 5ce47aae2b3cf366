"""Yukon and its kin, as the search and the players see them."""

from collections.abc import Iterable
from functools import lru_cache, partial

from engine.model.builds import Build
from engine.model.position import Position, Variant
from engine.solver.lines import PileSpace
from engine.solver.piles import HOME, TURN_UP, TURNED, Piles, Shift
from engine.solver.space import GAP, Board
from engine.solver.yukon.board import SUITS, cut, encode
from engine.solver.yukon.dead_ends import is_dead_end
from engine.solver.yukon.evaluation import SOLVING, TURNING_UP, column_cost
from engine.solver.yukon.shifts import Mover, with_home

_STILL_UNSEEN = 2000  # more than any board with every card in sight costs
_LOST = 5000


class YukonSpace(PileSpace):
    """Every move is tried, and the only pruning is of dead ends."""

    hop_cost = 1
    most_waiting = 2

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.mover = Mover(variant.family.build)
        # Where cards have a choice of suits to go on, dead ends are too rare to be worth a look.
        self._wary = variant.family.build is not Build.ALTERNATE
        self._cost, self._sight_cost = (
            lru_cache(1 << 13)(partial(column_cost, takes=self.mover.takes, weights=weights))
            for weights in (SOLVING, TURNING_UP)
        )

    def piles_of(self, position: Position) -> Piles:
        wanted, columns = encode(position)
        wanted = self.mover.send_home(wanted, columns)
        return [*columns, wanted]

    def joined(self, piles: Piles) -> Board:
        return GAP.join([piles[-1], *sorted(piles[:-1])])

    def is_won(self, board: Board) -> bool:
        return len(board) == SUITS + self.variant.columns

    def shows_blank(self, board: Board) -> bool:
        return TURNED in board

    def is_dead_end(self, board: Board) -> bool:
        return is_dead_end(board, self.mover.takes)

    def cost(self, board: Board) -> int:
        return sum(map(self._cost, board[SUITS + 1 :].split(GAP)))

    def sight_cost(self, board: Board) -> float:
        lost = _LOST if self._wary and self.is_dead_end(board) else 0
        if TURNED not in board.translate(TURN_UP):
            return lost + 3 * self.cost(board)  # on the scale of the other weights
        return lost + _STILL_UNSEEN + sum(map(self._sight_cost, board[SUITS + 1 :].split(GAP)))

    def successors(self, board: Board) -> Iterable[Board]:
        return () if self.is_dead_end(board) else self.choices(board)

    def choices(self, board: Board) -> Iterable[Board]:
        mover, (wanted, *columns) = self.mover, board.split(GAP)
        return [mover.after(wanted, columns, shift) for shift in mover.shifts(wanted, columns)]

    def shifted(self, piles: Piles, shift: Shift) -> Piles:
        (source, row, target), (*columns, wanted) = shift, piles
        columns[source] = cut(piles[source], row)
        if target == HOME:
            wanted = with_home(wanted, piles[source][row])
        else:
            columns[target] += piles[source][row:]
        wanted = self.mover.send_home(wanted, columns)
        return [*columns, wanted]

    def shifts_to(self, piles: Piles, board: Board) -> list[Shift]:
        mover, (*columns, wanted) = self.mover, piles
        shifts = mover.shifts(wanted, columns)
        return [next(shift for shift in shifts if mover.after(wanted, columns, shift) == board)]

    def allows(self, piles: Piles, shift: Shift) -> bool:
        is_join = shift[2] != HOME and bool(piles[shift[2]])
        return is_join or shift in self.mover.shifts(piles[-1], piles[:-1])

    def may_stay(self, piles: Piles, shift: Shift) -> bool:
        """Any card can go home from where it lies."""
        return True
