"""Drops the moves that a winning line can do without.

Rows and columns change when a move is dropped, so the line is restated as aims: "this very card
onto that one". To tell twins apart, each card carries a tag of its own.
"""

from itertools import count
from typing import NamedTuple

from engine.solver.scorpion.board import FACE_DOWN, GAP, Piles
from engine.solver.scorpion.shifts import DEAL_SHIFT, Shift, shifted

_NO_CARD = 0


class _Aim(NamedTuple):
    card: int  # a tag; _NO_CARD deals the stock
    onto: int  # a tag; _NO_CARD is an empty column
    column: int  # the empty column to prefer


class _Table(NamedTuple):
    piles: Piles
    tags: list[bytes]  # in the same places as their cards

    def after(self, shift: Shift) -> "_Table":
        source, row, target = shift
        piles, tags = shifted(self.piles, shift), self.tags.copy()
        if shift == DEAL_SHIFT:
            for column, tag in enumerate(tags[-1]):
                tags[column] += bytes([tag])
        else:
            end = row + 1 if source == len(tags) - 1 else len(tags[source])
            tags[target] += tags[source][row:end]
            tags[source] = tags[source][:row] + tags[source][end:]
        return _Table(piles, [pile[: len(cards)] for pile, cards in zip(tags, piles, strict=True)])

    def aim_of(self, shift: Shift) -> _Aim:
        source, row, target = shift
        if shift == DEAL_SHIFT:
            return _Aim(_NO_CARD, _NO_CARD, target)
        onto = self.tags[target][-1] if self.tags[target] else _NO_CARD
        return _Aim(self.tags[source][row], onto, target)


def without_detours(start: Piles, line: list[Shift]) -> list[Shift]:
    """One pass over the line. The result is legal and wins, but may hold idle moves."""
    fresh = count(1)
    table = _Table(start, [bytes(next(fresh) for _ in pile) for pile in start])
    aims = _aims_of(table, line)
    kept: list[Shift] = []
    while line:
        shorter = _pursue(table, aims[1:]) if _may_be_detour(table, line[0], aims) else None
        if shorter is None:
            kept.append(line[0])
            table, line, aims = table.after(line[0]), line[1:], aims[1:]
        else:
            line, aims = shorter, _aims_of(table, shorter)
    return kept


def _aims_of(table: _Table, line: list[Shift]) -> list[_Aim]:
    aims = []
    for shift in line:
        aims.append(table.aim_of(shift))
        table = table.after(shift)
    return aims


def _may_be_detour(table: _Table, shift: Shift, aims: list[_Aim]) -> bool:
    """No line can spare the deal, or the last move of a card that is not yet on a parent."""
    if shift == DEAL_SHIFT:
        return False
    source, row, _ = shift
    pile = table.piles[source]
    on_parent = row > 0 and pile[row - 1] == pile[row] + 1
    return on_parent or not aims[0].onto or any(aim.card == aims[0].card for aim in aims[1:])


def _pursue(table: _Table, aims: list[_Aim]) -> list[Shift] | None:
    """Keeps playing the earliest aim that can be played. Returns the moves, if they win."""
    aims = aims.copy()
    line = []
    while any(table.piles):
        found = _first_playable(table, aims)
        if found is None:
            return None
        index, shift = found
        # A card's earlier aims were only stages on the way to this one.
        card = aims[index].card
        aims[: index + 1] = [aim for aim in aims[:index] if aim.card != card]
        line.append(shift)
        table = table.after(shift)
    return line


def _first_playable(table: _Table, aims: list[_Aim]) -> tuple[int, Shift] | None:
    piles, tags = table
    exposed = {column[-1]: index for index, column in enumerate(tags[:-1]) if column}
    empty = [index for index, column in enumerate(tags[:-1]) if not column]
    to_deal = any(aim.card == _NO_CARD for aim in aims)
    joined = GAP.join(tags[:-1] if to_deal else tags)
    for index, (card, onto, column) in enumerate(aims):
        if card == _NO_CARD:
            return index, DEAL_SHIFT
        if onto in exposed:
            target = exposed[onto]
        elif onto == _NO_CARD and empty:
            target = column if column in empty else empty[0]
        else:
            continue
        if (at := joined.find(card)) >= 0:
            source, row = joined.count(0, 0, at), at - joined.rfind(0, 0, at) - 1
            if source != target and piles[source][row] < FACE_DOWN:
                return index, (source, row, target)
    return None
