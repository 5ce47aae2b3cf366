"""The careless player: takes the move that looks best now, without a thought for the next.

The levels were rated by this player, so a change here changes what their ratings mean.
"""

from math import exp
from operator import itemgetter
from random import Random

from engine.model.cards import ACE, KING
from engine.model.position import Position, Variant
from engine.solver.piles import DEAL_SHIFT, RANK, RUNS, UNSEEN, Piles, Shift, piles_of, shifted
from engine.solver.scorpion.board import Cells, board_of, veiled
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
SHUFFLES = -40  # takes a card off its parent, or moves a whole column sideways

_WHIM = 5.0  # a move with this much less promise is chosen e times less often
_PATIENCE = 8  # moves that gain nothing, before the player gives up


def careless_wins(position: Position, chance: Random) -> bool:
    """Plays a game, with some chance in its choices."""
    variant, piles = position.variant, piles_of(position)
    visited = {board_of(variant, piles)}
    patience = _PATIENCE
    while any(piles) and patience:
        rated = rate_moves(variant, piles)
        weights = [exp(promise / _WHIM) for promise, _ in rated]
        while rated:
            choice = chance.choices(range(len(rated)), weights)[0] if len(rated) > 1 else 0
            promise, shift = rated.pop(choice)
            del weights[choice]
            after = shifted(piles, shift)
            if (board := board_of(variant, after)) not in visited:
                break
        else:
            return False
        visited.add(board)
        patience -= promise <= SHUFFLES
        piles = after
    return not any(piles)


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
        return SHUFFLES

    under = pile[row - 1] if row else 0
    if under == card + 1:
        promise = SHUFFLES + (0 if onto else _FILLS_COLUMN)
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
