"""Finds the cards in sight that can never move, whatever the unseen cards are.

As in the solver's dead ends, a moved card covers nothing, and all that is tracked is which cards
have been *freed*: have parted from what they lie on now. A real game first frees a card only when

- a parent has been exposed, and if that parent is now in the card's packet, it or a card between
  them has been freed; or
- a column has been emptied, and the card may fill it; or
- it is a King whose run leaves: an Ace of the suit has been exposed, and each rank below the King
  has a card that is unseen, has been freed, or lay on a parent from the start.

A covered card is exposed only once the card on it is freed, and a reserve card once it is freed
itself. The unseen cards get the benefit of every doubt: with a stock, or once a face-down card is
exposed, all of them count as exposed, and a column whose face-down card is exposed as emptied.

By induction on its moves, no real game frees a card outside the fixed point of these rules. A win
frees every card that is neither on a face-up parent nor a King at the head of a column.
"""

from itertools import compress

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import KINGS, RANK, TURNED, UNSEEN
from engine.solver.scorpion.board import column_ends, loose_cells
from engine.solver.space import GAP, SINGLE, Board


class Reach:
    """Its numbers are cells. Each card of the stock or the reserve lies between gaps of its own."""

    def __init__(self, variant: Variant, board: Board, unseen: bytes) -> None:
        """`board` is veiled, and `unseen` the cards that its blanks stand for, in any order."""
        self._kings_only, self.unseen = variant.kings_only, unseen
        *columns, spare = board.replace(SINGLE[TURNED], SINGLE[UNSEEN]).split(GAP)
        tableau = GAP + GAP.join(columns) + GAP
        self.spare = len(tableau)  # the first cell of the stock or the reserve
        self.cells = tableau + b"".join([SINGLE[card] + GAP for card in spare])
        self.loose = loose_cells(self.cells)
        self.held = bytearray(self.cells)  # zero once freed
        self._exposed = column_ends(tableau)
        self._waiting: list[tuple[int, int]] = []  # a child, and an exposed parent in its packet
        self._has_space = self._has_unseen = False
        if UNSEEN in spare:
            self._expose_unseen()

    def stranded(self) -> list[int]:
        """The cards that must move for a win, and never can."""
        while self._exposed:
            self._follow_exposed()
            if self._has_space and not self._kings_only:
                return []
            waiting, self._waiting = self._waiting, []
            for child, parent in waiting:
                self._offer(child, parent)
            if not self._exposed and not self._has_space:
                self._finish_runs()
        cells, held = self.cells, self.held
        return [
            at
            for at in compress(range(len(cells)), self.loose)
            if 0 < held[at] < UNSEEN
            and (cells[at - 1] or cells[at] & RANK < KING or at >= self.spare)
        ]

    def carries(self, child: int, parent: int) -> bool:
        """Whether the parent is still in the child's packet. A gap is zero too."""
        return child < parent and self.held.find(0, child + 1, parent + 1) < 0

    def _follow_exposed(self) -> None:
        cells, exposed = self.cells, self._exposed
        while exposed:
            at = exposed.pop()
            if 0 < cells[at] < UNSEEN:
                child = 0
                while (child := cells.find(cells[at] - 1, child + 1)) > 0:
                    self._offer(child, at)
                continue
            if cells[at] and not self._has_unseen:
                self._expose_unseen()
            if not self._has_space:
                self._has_space = True
                if not self._kings_only:
                    return
                for king in KINGS:
                    self._free_all(king)

    def _offer(self, child: int, parent: int) -> None:
        if self.held[child]:
            if self.carries(child, parent):
                self._waiting.append((child, parent))
            else:
                self._free(child)

    def _free(self, at: int) -> None:
        self.held[at] = 0
        self._exposed.append(at - 1 if at < self.spare else at)

    def _free_all(self, card: int) -> None:
        while (at := self.held.find(card)) > 0:
            self._free(at)

    def _expose_unseen(self) -> None:
        self._has_unseen = True
        for card in self.unseen:
            self._free_all(card - 1)

    def _finish_runs(self) -> None:
        cells, held = self.cells, self.held
        unseen = self.unseen if self._has_unseen else b""
        ready = {card for at, card in enumerate(cells) if not (held[at] and self.loose[at])}
        ready.update(unseen)
        for king in KINGS:
            ace = king - KING + ACE
            if ready.issuperset(range(ace, king)) and (
                ace in unseen or any(c == ace and not held[at + 1] for at, c in enumerate(cells))
            ):
                while (at := held.find(king, 0, self.spare)) > 0:
                    self._free(at)
