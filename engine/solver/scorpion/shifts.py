"""The rules again, on the compact form. A test holds them to `engine.rules`."""

from engine.model.cards import ACE
from engine.model.position import Variant
from engine.rules.scorpion import STOCK_COLUMNS
from engine.solver.piles import DEAL_SHIFT, FACE_DOWN, KINGS, RANK, Piles, Shift
from engine.solver.scorpion.board import has_stock
from engine.solver.space import GAP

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
