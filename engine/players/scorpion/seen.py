"""All that a player knows of a position, in the solver's compact form."""

from typing import NamedTuple

from engine.model.moves import Area, CardMove
from engine.model.position import Position, Variant
from engine.players.scorpion.sight import TURNED, UNSEEN, veiled
from engine.solver.scorpion.board import SINGLE, TURN_UP, Piles, piles_of
from engine.solver.scorpion.shifts import Shift, shifted


class Sight(NamedTuple):
    variant: Variant
    piles: Piles  # UNSEEN stands for each face-down card and each card of the stock
    unseen: bytes  # those cards, sorted: anybody can tell them by what is missing

    @classmethod
    def of(cls, position: Position) -> "Sight":
        piles = piles_of(position)
        *columns, spare = piles
        unseen = b"".join(
            [column[:hidden] for column, hidden in zip(columns, position.hidden, strict=True)]
        )
        if position.stock:
            unseen += spare
        seen = veiled(position.variant, piles)
        return cls(position.variant, seen, bytes(sorted(unseen.translate(TURN_UP))))

    def after(self, shift: Shift) -> "Sight":
        """For any move but the deal. A card that it turns up stays unseen."""
        piles = shifted(self.piles, shift)
        for index in shift[0], shift[2]:
            piles[index] = piles[index].replace(SINGLE[TURNED], SINGLE[UNSEEN])
        return Sight(self.variant, piles, self.unseen)


def shift_of(position: Position, move: CardMove) -> Shift:
    (area, source), target = move.origin, move.destination.number
    if area is Area.COLUMN:
        return source, move.row, target
    return len(position.columns), sum(map(bool, position.reserve[:source])), target
