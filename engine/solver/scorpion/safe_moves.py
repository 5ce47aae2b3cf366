"""Moves that cannot lose a game, so that the search need try no other.

Both rules need every card to be unique and no stock to come. The only card that can then ever go
on an exposed card is its child, which must get there in any win. Take a winning line, play that
move first, and skip each move that picks up the child or parts the sequence named below. What was
under the child is uncovered sooner, no other card is covered for longer, and no further column is
filled. One thing could still stop a move of the line: its target might now be in its own packet.

- The packet is a sequence down to the Ace. None of its cards is a target for any other card.
- The parent ends a sequence from its King, and the King is its column's first face-up card.
  Only the King's own move can carry that sequence, and it goes to an empty column.

So the rest of the line still wins (a run may leave sooner, which only uncovers more), and it is a
move shorter, so that safe moves cannot lead the search in a circle.
"""

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import FACE_DOWN, RANK, RUNS, Piles, Shift
from engine.solver.scorpion.board import has_stock


def find_safe_shift(variant: Variant, piles: Piles, shifts: list[Shift]) -> Shift | None:
    if has_stock(variant, piles) or variant.has_twins:
        return None
    reserve = len(piles) - 1
    for shift in shifts:
        source, row, target = shift
        column = piles[target]
        if not column:
            continue
        rank = column[-1] & RANK
        run = RUNS[column[-1] - rank + ACE]
        split = KING + 1 - rank
        packet = piles[source][row : row + 1 if source == reserve else None]
        if packet == run[split:]:
            return shift
        if column.endswith(run[:split]) and (
            len(column) == split or column[-split - 1] > FACE_DOWN
        ):
            return shift
    return None
