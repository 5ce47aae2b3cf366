"""A compact position for games that move packets: a byte a card, and a byte string a pile.

A card is 16 * suit + rank, so its parent is the next number up; a face-down card adds FACE_DOWN.
"""

from collections.abc import Iterable

from engine.model.cards import ACE, BLANK, DECK, KING, Card, Suit
from engine.model.moves import COLUMN, DEAL, RESERVE, CardMove, Move, Pile, column_move
from engine.model.position import Position
from engine.rules.foundations import foundation_of
from engine.solver.space import SINGLE

Piles = list[bytes]  # the columns, then one more pile, such as the stock or the reserve
Shift = tuple[int, int, int]  # a move: source pile, row, target column

DEAL_SHIFT: Shift = (-1, -1, -1)
HOME = -2  # as a target

RANK = 15  # a mask
FACE_DOWN = 128
UNSEEN = 255  # a blank that is face down, or in the stock
TURNED = UNSEEN - FACE_DOWN  # a blank that shows: no card's parent, and no child

_CODES = {card: 16 * (list(Suit).index(card.suit) + 1) + card.rank for card in DECK}
_CODES[BLANK] = TURNED
KINGS = bytes(code for code in _CODES.values() if code & RANK == KING)
RUNS = {king - KING + ACE: bytes(range(king, king - KING, -1)) for king in KINGS}  # by their Ace

# Tables for bytes.translate.
TURN_UP = bytes(code % FACE_DOWN for code in range(256))
TURN_DOWN = bytes(code | FACE_DOWN for code in range(256))


def encode(cards: Iterable[Card]) -> bytes:
    return bytes(map(_CODES.__getitem__, cards))


def piles_of(position: Position) -> Piles:
    columns = zip(map(encode, position.columns), position.hidden, strict=True)
    piles = [cards[:hidden].translate(TURN_DOWN) + cards[hidden:] for cards, hidden in columns]
    spare = encode(position.stock or filter(None, position.reserve))
    return [*piles, spare.replace(SINGLE[TURNED], SINGLE[UNSEEN])]


def shifted(piles: Piles, shift: Shift) -> Piles:
    source, row, target = shift
    after, pile, spare = piles.copy(), piles[source], len(piles) - 1
    if source < 0:
        for index, card in enumerate(pile[:spare]):
            after[index] = settled(piles[index] + SINGLE[card])
        after[spare] = pile[spare:]
    elif source == spare:
        after[source] = pile[:row] + pile[row + 1 :]
        after[target] = settled(piles[target] + pile[row : row + 1])
    else:
        after[source] = settled(pile[:row])
        after[target] = settled(piles[target] + pile[row:])
    return after


def settled(column: bytes) -> bytes:
    """The column once its finished runs have left and its last card is face up."""
    while column:
        last = column[-1]
        if last > FACE_DOWN:
            return column[:-1] + SINGLE[last - FACE_DOWN]
        if last not in RUNS or not column.endswith(RUNS[last]):
            break
        column = column[:-KING]
    return column


def move_of(position: Position, shift: Shift) -> Move:
    source, row, target = shift
    if shift == DEAL_SHIFT:
        return DEAL
    if target == HOME:
        return CardMove(Pile(COLUMN, source), row, foundation_of(position.columns[source][row]))
    if source < len(position.columns):
        return column_move(source, row, target)
    slots = [slot for slot, card in enumerate(position.reserve) if card]
    return CardMove(Pile(RESERVE, slots[row]), 0, Pile(COLUMN, target))
