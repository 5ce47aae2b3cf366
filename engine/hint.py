"""The most promising move, judged from face-up cards only."""

from collections.abc import Collection

from engine.cards import KING
from engine.moves import Move
from engine.position import Position
from engine.solver.board import (
    DEAL_SHIFT,
    FACE_DOWN,
    GAP,
    RANK,
    Piles,
    Shift,
    board_of,
    piles_of,
    public_move,
    shifted,
    useful_shifts,
)
from engine.variants import Variant

# A move's promise is the sum of what it does. Dealing scores 0, so it comes after every move that
# gains something and before those that only shuffle.
_OPENS = 100  # turns up a card or empties a column; more than all the rest together
_JOINS = 10  # puts a card on its parent
_FOLLOW_UP = 14  # exposes a card whose child can then move onto it
_FOLLOW_UP_OPENS = 12
_BURIES_PARENT = -8  # a card of the target column now has its parent below it
_SPENDS_COLUMN = -6
_SHUFFLES = -20  # takes a card off its parent, or moves a whole column sideways
_PLAYS_RESERVE = -5

_VEIL = bytes(min(code, FACE_DOWN + RANK) if code < FACE_DOWN else 255 for code in range(256))


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    """Never a move back to one of `earlier`, even with its columns in another order."""
    variant, piles = position.variant, piles_of(position)
    # Encoding is the slow part of a long game, so only positions of the right shape are encoded.
    by_shape: dict[tuple[int, ...], list[Position]] = {}
    for before in earlier:
        by_shape.setdefault(tuple(sorted(map(len, before.columns))), []).append(before)
    for _, shift in rate_moves(variant, piles):
        after = shifted(piles, shift)
        board = board_of(variant, after)
        alike = by_shape.get(tuple(sorted(map(len, after[:-1]))), ())
        if all(board_of(variant, piles_of(before)) != board for before in alike):
            return public_move(position, shift)
    return None


def rate_moves(variant: Variant, piles: Piles) -> list[tuple[int, Shift]]:
    """Each useful move with its promise, best first."""
    seen = [column.translate(_VEIL) for column in piles[:-1]]
    seen.append(piles[-1] if variant.has_reserve else piles[-1] and b"\xff")
    cells = GAP + GAP.join(seen)
    rated = [(_promise(seen, cells, shift), shift) for shift in useful_shifts(variant, seen)]
    rated.sort(key=lambda move: -move[0])
    return rated


def _promise(seen: Piles, cells: bytes, shift: Shift) -> int:
    if shift == DEAL_SHIFT:
        return 0
    source, row, target = shift
    pile, onto = seen[source], seen[target]
    card = pile[row]
    promise = _JOINS if onto or card & RANK == KING else _SPENDS_COLUMN
    if source == len(seen) - 1:
        return promise + _PLAYS_RESERVE
    if not row and not onto:
        return _SHUFFLES
    under = pile[row - 1] if row else 0
    if not row:
        promise += _OPENS
    elif under > FACE_DOWN:
        promise += _OPENS + row
    elif under == card + 1:
        return _SHUFFLES + _SPENDS_COLUMN * (not onto)
    elif under & RANK > 1 and cells.count(under - 1) > pile.count(under - 1, 0, row):
        promise += _FOLLOW_UP
        if not 0 < cells[cells.find(under - 1) - 1] < FACE_DOWN:
            promise += _FOLLOW_UP_OPENS
    if onto and pile[-1] - 1 in onto:
        promise += _BURIES_PARENT
    return promise
