"""The search's private form of a position: a byte a card, and a byte string a column.

A card is 16 * suit + rank, so its parent is the next number up; a face-down card adds FACE_DOWN.
`Piles` are the columns, followed by one more pile: the stock or the reserve.
"""

from collections.abc import Iterable

from engine.cards import ACE, KING, Card, Suit
from engine.moves import DEAL, ColumnMove, Move, ReserveMove
from engine.position import Position
from engine.variants import STOCK_COLUMNS, Variant

Piles = list[bytes]
Board = bytes  # the piles joined by GAP, in an order that equivalent positions share
Shift = tuple[int, int, int]  # a move: source pile, row, target column

RANK = 15  # mask
FACE_DOWN = 64
GAP = b"\0"
DEAL_SHIFT: Shift = (-1, -1, -1)

_CODES = {
    Card(rank, suit): 16 * index + rank
    for index, suit in enumerate(Suit)
    for rank in range(ACE, KING + 1)
}
KINGS = bytes(code for code in _CODES.values() if code & RANK == KING)
TURN_UP = bytes(code % FACE_DOWN for code in range(256))  # for bytes.translate
SINGLE = [bytes([code]) for code in range(256)]
RUNS = {king - 12: bytes(range(king, king - KING, -1)) for king in KINGS}  # by their Ace


def encode(cards: Iterable[Card | None]) -> bytes:
    return bytes([_CODES[card] for card in cards if card])


def piles_of(position: Position) -> Piles:
    piles = []
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        cards = encode(column)
        piles.append(bytes([card + FACE_DOWN for card in cards[:hidden]]) + cards[hidden:])
    return [*piles, encode(position.stock or position.reserve)]


def public_move(position: Position, shift: Shift) -> Move:
    source, row, target = shift
    if shift == DEAL_SHIFT:
        return DEAL
    if source < len(position.columns):
        return ColumnMove(source, row, target)
    return ReserveMove([slot for slot, card in enumerate(position.reserve) if card][row], target)


def fixed_columns(variant: Variant, piles: Piles) -> int:
    """How many columns, from the left, await the stock and so cannot swap with any other."""
    return STOCK_COLUMNS if piles[-1] and not variant.has_reserve else 0


def board_of(variant: Variant, piles: Piles) -> Board:
    """Apart from the stock, no rule tells one column from another, so their order is dropped."""
    if piles[-1] and not variant.has_reserve:
        return GAP.join([*piles[:STOCK_COLUMNS], *sorted(piles[STOCK_COLUMNS:-1]), piles[-1]])
    return GAP.join([*sorted(piles[:-1]), piles[-1]])


def settle(column: bytes) -> bytes:
    """The column once its finished runs have left and its last card is face up."""
    while column:
        last = column[-1]
        if last > FACE_DOWN:
            return column[:-1] + SINGLE[last - FACE_DOWN]
        if last not in RUNS or not column.endswith(RUNS[last]):
            break
        column = column[:-KING]
    return column


def shifted(piles: Piles, shift: Shift) -> Piles:
    source, row, target = shift
    after = piles.copy()
    pile = piles[source]
    if source < 0:
        for index, card in enumerate(pile):
            after[index] = settle(piles[index] + SINGLE[card])
        after[-1] = b""
    elif source == len(piles) - 1:
        after[source] = pile[:row] + pile[row + 1 :]
        after[target] = settle(piles[target] + pile[row : row + 1])
    else:
        after[source] = settle(pile[:row])
        after[target] = settle(piles[target] + pile[row:])
    return after


def useful_shifts(variant: Variant, piles: Piles) -> list[Shift]:
    """The same moves as `rules.useful_moves`."""
    fixed = fixed_columns(variant, piles)
    sources = piles if variant.has_reserve else piles[:-1]
    reserve = len(piles) - 1
    joined = GAP.join(sources)
    shifts = []
    empty: list[int] = []
    for target in range(reserve):
        column = piles[target]
        if not column:
            if not empty or empty[-1] < fixed:
                empty.append(target)
        elif column[-1] & RANK != ACE:
            child = column[-1] - 1
            at = joined.find(child)
            while at >= 0:
                source = joined.count(0, 0, at)
                if source != target:
                    shifts.append((source, at - joined.rfind(0, 0, at) - 1, target))
                at = joined.find(child, at + 1)
    if empty:
        fillers = KINGS if variant.kings_only else range(FACE_DOWN)
        shifts += [
            (source, row, target)
            for source, pile in enumerate(sources)
            for row, card in enumerate(pile)
            if card in fillers
            for target in empty
            if row or source < fixed or target < fixed or source == reserve
        ]
    if fixed:
        shifts.append(DEAL_SHIFT)
    return shifts
