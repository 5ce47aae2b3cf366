"""How promising each move looks now, without a thought for the next."""

from operator import itemgetter

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import DEAL_SHIFT, RANK, RUNS, UNSEEN, Piles, Shift
from engine.solver.scorpion.board import Cells, veiled
from engine.solver.scorpion.shifts import useful_shifts
from engine.solver.space import GAP

# A move's promise is the sum of what it does.
_OPENS = 100  # turns up a card or empties a column; outweighs all the rest together
_PER_CARD_STILL_HIDDEN = 1
_FINISHES_RUN = 30
_JOINS = 10  # puts a card on its parent, or a King at the head of a column
_FOLLOW_UP = 10  # exposes a card whose child is in sight
_FOLLOW_UP_OPENS = 10
_BURIES_PARENT = -8  # brings a parent into the column of its own child, which then cannot reach it
_FILLS_COLUMN = -30  # with a card that will have to move again
_DEALS = -12  # after every join, but before moves that gain nothing
_SHUFFLES = -40  # takes a card off its parent, or moves a whole column sideways


def rate_moves(variant: Variant, piles: Piles) -> list[tuple[int, Shift]]:
    """Each useful move with its promise, best first. Unseen cards are blanked before all else."""
    seen = veiled(variant, piles)
    cells = GAP + GAP.join(seen)
    rated = [(_promise(seen, cells, shift), shift) for shift in useful_shifts(variant, seen)]
    rated.sort(key=itemgetter(0), reverse=True)
    return rated


def _promise(seen: Piles, cells: Cells, shift: Shift) -> int:
    if shift == DEAL_SHIFT:
        return _DEALS
    source, row, target = shift
    pile, onto = seen[source], seen[target]
    card = pile[row]
    promise = _JOINS if onto or card & RANK == KING else _FILLS_COLUMN
    if source == len(seen) - 1:
        return promise + _run_promise(onto + pile[row : row + 1])
    if not row and not onto:
        return _SHUFFLES

    under = pile[row - 1] if row else 0
    if under == card + 1:
        promise = _SHUFFLES + (0 if onto else _FILLS_COLUMN)
    elif not row:
        promise += _OPENS
    elif under == UNSEEN:
        promise += _OPENS + _PER_CARD_STILL_HIDDEN * row
    elif under & RANK == ACE:
        promise += _run_promise(pile[:row])
    elif cells.count(under - 1) > pile.count(under - 1, 0, row):
        promise += _FOLLOW_UP
        if cells[cells.find(under - 1) - 1] in (0, UNSEEN):
            promise += _FOLLOW_UP_OPENS
    if onto and pile[-1] & RANK == ACE:
        promise += _run_promise(onto + pile[row:])
    elif onto and pile[-1] - 1 in onto:
        promise += _BURIES_PARENT
    return promise


def _run_promise(column: bytes) -> int:
    if column[-1] not in RUNS or not column.endswith(RUNS[column[-1]]):
        return 0
    opens = len(column) == KING or column[-KING - 1] == UNSEEN
    return _FINISHES_RUN + _OPENS if opens else _FINISHES_RUN
