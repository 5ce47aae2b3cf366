"""Scorpion's boards, and what can be read off them."""

from engine.model.position import Variant
from engine.rules.scorpion import STOCK_COLUMNS
from engine.solver.piles import FACE_DOWN, UNSEEN, Piles
from engine.solver.space import GAP, Board

Cells = bytes  # GAP + board, so that every pile follows a gap


# Tables for bytes.translate.
_VEIL = bytes(code if code < FACE_DOWN else UNSEEN for code in range(256))
_PARENTS = bytes(code + 1 if code < FACE_DOWN else 255 for code in range(256))


def has_stock(variant: Variant, piles: Piles) -> bool:
    return bool(piles[-1]) and not variant.family.has_reserve


def board_of(variant: Variant, piles: Piles) -> Board:
    """Only the stock tells one column from another, so the order of the rest is dropped."""
    if has_stock(variant, piles):
        return GAP.join([*piles[:STOCK_COLUMNS], *sorted(piles[STOCK_COLUMNS:-1]), piles[-1]])
    return GAP.join([*sorted(piles[:-1]), piles[-1]])


def column_ends(cells: Cells) -> list[int]:
    """The cell of each column's exposed card; for an empty column, that of the gap before it."""
    ends = []
    at = 0
    while (at := cells.find(0, at + 1)) > 0:
        ends.append(at - 1)
    return ends


def loose_cells(cells: Cells) -> bytes:
    """A byte a cell: zero where a card lies on its parent, with both face up."""
    parents = int.from_bytes(cells.translate(_PARENTS))
    return (parents ^ (int.from_bytes(cells) >> 8)).to_bytes(len(cells))


def veiled(variant: Variant, piles: Piles) -> Piles:
    seen = [column.translate(_VEIL) for column in piles[:-1]]
    seen.append(piles[-1] if variant.family.has_reserve else bytes([UNSEEN]) * len(piles[-1]))
    return seen
