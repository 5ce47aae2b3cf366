"""The rules again, on the compact form. A test holds them to `engine.rules`."""

from engine.model.cards import ACE, KING
from engine.model.moves import DEAL, Area, CardMove, Move, Pile, column_move
from engine.model.position import Position, Variant
from engine.rules.scorpion import STOCK_COLUMNS
from engine.solver.scorpion.board import FACE_DOWN, GAP, KINGS, RANK, RUNS, SINGLE, Piles, has_stock

Shift = tuple[int, int, int]  # a move: source pile, row, target column
DEAL_SHIFT: Shift = (-1, -1, -1)

_FACE_UP = bytes(range(FACE_DOWN))


def useful_shifts(variant: Variant, piles: Piles) -> list[Shift]:
    """The same moves as `rules.useful_moves`."""
    distinct = STOCK_COLUMNS if has_stock(variant, piles) else 0
    sources = piles if variant.family.has_reserve else piles[:-1]
    reserve = len(piles) - 1
    joined = GAP.join(sources)
    shifts = []
    empty: list[int] = []
    for target in range(reserve):
        column = piles[target]
        if not column:
            if not empty or empty[-1] < distinct:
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
        fillers = KINGS if variant.kings_only else _FACE_UP
        shifts += [
            (source, row, target)
            for source, pile in enumerate(sources)
            for row, card in enumerate(pile)
            if card in fillers
            for target in empty
            if row or source < distinct or target < distinct or source == reserve
        ]
    if distinct:
        shifts.append(DEAL_SHIFT)
    return shifts


def shifted(piles: Piles, shift: Shift) -> Piles:
    source, row, target = shift
    after = piles.copy()
    pile = piles[source]
    if source < 0:
        for index, card in enumerate(pile):
            after[index] = _settled(piles[index] + SINGLE[card])
        after[-1] = b""
    elif source == len(piles) - 1:
        after[source] = pile[:row] + pile[row + 1 :]
        after[target] = _settled(piles[target] + pile[row : row + 1])
    else:
        after[source] = _settled(pile[:row])
        after[target] = _settled(piles[target] + pile[row:])
    return after


def _settled(column: bytes) -> bytes:
    """The column once its finished runs have left and its last card is face up."""
    while column:
        last = column[-1]
        if last > FACE_DOWN:
            return column[:-1] + SINGLE[last - FACE_DOWN]
        if last not in RUNS or not column.endswith(RUNS[last]):
            break
        column = column[:-KING]
    return column


def public_move(position: Position, shift: Shift) -> Move:
    source, row, target = shift
    if shift == DEAL_SHIFT:
        return DEAL
    if source < len(position.columns):
        return column_move(source, row, target)
    slot = [slot for slot, card in enumerate(position.reserve) if card][row]
    return CardMove(Pile(Area.RESERVE, slot), 0, Pile(Area.COLUMN, target))
