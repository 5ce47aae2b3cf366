"""The most promising move, judged from face-up cards only."""

from collections import defaultdict
from collections.abc import Collection
from operator import itemgetter

from engine.cards import ACE, KING
from engine.moves import Move
from engine.position import Position
from engine.solver.board import FACE_DOWN, GAP, RANK, RUNS, Cells, Piles, board_of, piles_of
from engine.solver.shifts import DEAL_SHIFT, Shift, public_move, shifted, useful_shifts
from engine.variants import Variant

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

_UNKNOWN = 255
_VEIL = bytes(code if code < FACE_DOWN else _UNKNOWN for code in range(256))


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    """Never a move back to one of `earlier`, even with its columns in another order."""
    variant, piles = position.variant, piles_of(position)
    # Encoding a long game would be slow, so positions are first compared by their column heights.
    by_shape = defaultdict(list)
    for before in earlier:
        by_shape[tuple(sorted(map(len, before.columns)))].append(before)
    for _, shift in rate_moves(variant, piles):
        after = shifted(piles, shift)
        board = board_of(variant, after)
        alike = by_shape[tuple(sorted(map(len, after[:-1])))]
        if all(board_of(variant, piles_of(before)) != board for before in alike):
            return public_move(position, shift)
    return None


def rate_moves(variant: Variant, piles: Piles) -> list[tuple[int, Shift]]:
    """Each useful move with its promise, best first. Unseen cards are blanked before all else."""
    seen = [column.translate(_VEIL) for column in piles[:-1]]
    seen.append(piles[-1] if variant.has_reserve else bytes([_UNKNOWN]) * len(piles[-1]))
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
    elif under == _UNKNOWN:
        promise += _OPENS + _PER_CARD_STILL_HIDDEN * row
    elif under & RANK == ACE:
        promise += _run_promise(pile[:row])
    elif cells.count(under - 1) > pile.count(under - 1, 0, row):
        promise += _FOLLOW_UP
        if cells[cells.find(under - 1) - 1] in (0, _UNKNOWN):
            promise += _FOLLOW_UP_OPENS
    if onto and pile[-1] & RANK == ACE:
        promise += _run_promise(onto + pile[row:])
    elif onto and pile[-1] - 1 in onto:
        promise += _BURIES_PARENT
    return promise


def _run_promise(column: bytes) -> int:
    if column[-1] not in RUNS or not column.endswith(RUNS[column[-1]]):
        return 0
    opens = len(column) == KING or column[-KING - 1] == _UNKNOWN
    return _FINISHES_RUN + _OPENS * opens
