"""The judge for Scorpion's family: it looks four moves ahead on the face-up cards.

It takes no part in choosing deals, and shares only the rules with the players that do.
"""

from functools import lru_cache
from operator import itemgetter
from random import Random

from engine.model.cards import KING
from engine.model.position import Position, Variant
from engine.solver.piles import DEAL_SHIFT, FACE_DOWN, RANK, Piles, Shift, piles_of, shifted
from engine.solver.scorpion.board import board_of
from engine.solver.scorpion.shifts import useful_shifts
from engine.solver.space import Board

DEPTH = 4
_WIDTH = 6  # lines that it keeps in mind at each depth
_PATIENCE = 10  # moves in a row that gain nothing, before it gives up

_BLANK = 254
_BLANKED = bytes(code if code < FACE_DOWN else _BLANK for code in range(256))

_FACE_DOWN_CARD = -10
_CARD_OUT_OF_PLACE = -2  # neither on its parent nor a King at the head of a column
_EMPTY_COLUMN = 5
_LEGAL_JOIN = 1
_MOVE = -0.5
_WHIM = 1.0  # the most that chance adds to a line


def wins(position: Position, chance: Random) -> bool:
    variant, piles = position.variant, piles_of(position)
    visited: set[Board] = set()
    record, idle = float("-inf"), 0
    while any(piles):
        seen = _seen(variant, piles)
        visited.add(board_of(variant, seen))
        worth = _worth(seen)
        record, idle = (worth, 0) if worth > record else (record, idle + 1)
        gain, shift = _best_line(variant, seen, visited, chance)
        if piles[-1] and not variant.family.has_reserve and (gain <= worth or idle >= DEPTH):
            shift, record = DEAL_SHIFT, float("-inf")
        elif shift is None or idle > _PATIENCE:
            return False
        piles = shifted(piles, shift)
    return True


def _seen(variant: Variant, piles: Piles) -> Piles:
    spare = piles[-1] if variant.family.has_reserve else bytes([_BLANK] * len(piles[-1]))
    return [*(column.translate(_BLANKED) for column in piles[:-1]), spare]


def _best_line(
    variant: Variant, seen: Piles, visited: set[Board], chance: Random
) -> tuple[float, Shift | None]:
    """The worth of the best line without a deal, and its first move."""
    best: tuple[float, Shift | None] = (float("-inf"), None)
    lines: list[tuple[float, Shift | None, Piles]] = [(0, None, seen)]
    met = set(visited)
    for depth in range(1, DEPTH + 1):
        longer = []
        for _, first, piles in lines:
            for shift in useful_shifts(variant, piles):
                if shift == DEAL_SHIFT:
                    continue
                after = shifted(piles, shift)
                if (board := board_of(variant, after)) not in met:
                    met.add(board)
                    worth = _worth(after) + _MOVE * depth + _WHIM * chance.random()
                    longer.append((worth, first or shift, after))
        lines = sorted(longer, key=itemgetter(0), reverse=True)[:_WIDTH]
        if lines and lines[0][0] > best[0]:
            best = lines[0][:2]
    return best


def _worth(seen: Piles) -> float:
    if not any(seen):
        return float("inf")
    cards = b"".join(seen[:-1])
    joins = sum(
        cards.count(column[-1] - 1) > column.count(column[-1] - 1) for column in seen[:-1] if column
    )
    spare = _CARD_OUT_OF_PLACE * len(seen[-1])
    return sum(map(_column_worth, seen[:-1])) + _LEGAL_JOIN * joins + spare


@lru_cache(maxsize=1 << 14)
def _column_worth(column: bytes) -> int:
    if not column:
        return _EMPTY_COLUMN
    worth = 0
    for row, card in enumerate(column):
        if card == _BLANK:
            worth += _FACE_DOWN_CARD
        elif not (column[row - 1] == card + 1 if row else card & RANK == KING):
            worth += _CARD_OUT_OF_PLACE
    return worth
