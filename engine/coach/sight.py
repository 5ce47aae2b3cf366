"""All that a player knows of a position, in the solver's compact form."""

from typing import NamedTuple

from engine.moves import CardMove, ColumnMove
from engine.position import Position
from engine.solver.board import FACE_DOWN, SINGLE, TURN_UP, Piles, piles_of
from engine.solver.shifts import Shift, shifted
from engine.variants import Variant

UNSEEN = 255
_VEIL = bytes(code if code < FACE_DOWN else UNSEEN for code in range(256))
_TURNED_UP = SINGLE[UNSEEN - FACE_DOWN]


class Sight(NamedTuple):
    variant: Variant
    piles: Piles  # UNSEEN stands for each face-down card and each card of the stock
    unseen: bytes  # those cards, sorted: anybody can tell them by what is missing

    @classmethod
    def of(cls, position: Position) -> "Sight":
        *columns, spare = piles_of(position)
        unseen = b"".join(
            [column[:hidden] for column, hidden in zip(columns, position.hidden, strict=True)]
        )
        if position.stock:
            unseen, spare = unseen + spare, SINGLE[UNSEEN] * len(spare)
        piles = [*(column.translate(_VEIL) for column in columns), spare]
        return cls(position.variant, piles, bytes(sorted(unseen.translate(TURN_UP))))

    def after(self, shift: Shift) -> "Sight":
        """For any move but the deal. A card that it turns up stays unseen."""
        piles = shifted(self.piles, shift)
        for index in shift[0], shift[2]:
            piles[index] = piles[index].replace(_TURNED_UP, SINGLE[UNSEEN])
        return Sight(self.variant, piles, self.unseen)


def shift_of(position: Position, move: CardMove) -> Shift:
    if isinstance(move, ColumnMove):
        return move.source, move.row, move.target
    return len(position.columns), sum(map(bool, position.reserve[: move.slot])), move.target
