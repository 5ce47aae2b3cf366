"""Drops the moves that a winning line can do without, in any game that moves packets.

Rows and columns change when a move is dropped, so the line is restated as aims: "this very card
onto that one". To tell twins apart, each card carries a tag of its own.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count
from typing import NamedTuple

from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.rules import play_on
from engine.solver.piles import (
    DEAL_SHIFT,
    FACE_DOWN,
    HOME,
    Piles,
    Shift,
    move_of,
    piles_of,
    shifted,
)
from engine.solver.space import GAP, Board, Space

_NO_CARD = 0


class PileSpace(Space):
    """A space whose boards are `Piles`, joined in an order that equivalent positions share."""

    most_waiting = 1  # moves that may be held up, while a line is tried without one
    passes = 1  # over a line, at most: a move that is dropped can make an earlier one needless

    def piles_of(self, position: Position) -> Piles:
        return piles_of(position)

    def shifted(self, piles: Piles, shift: Shift) -> Piles:
        return shifted(piles, shift)

    @abstractmethod
    def joined(self, piles: Piles) -> Board: ...

    @abstractmethod
    def shifts_to(self, piles: Piles, board: Board) -> list[Shift]:
        """The single moves that make one hop."""

    @abstractmethod
    def allows(self, piles: Piles, shift: Shift) -> bool:
        """For the deal, or a face-up card that is known to go on its target."""

    def may_stay(self, piles: Piles, shift: Shift) -> bool:
        """Whether a game might be won with this card never moving again."""
        source, row, _ = shift
        return row > 0 and piles[source][row - 1] == piles[source][row] + 1

    def board_of(self, position: Position) -> Board:
        return self.joined(self.piles_of(position))

    def hop(self, position: Position, board: Board) -> list[Offer]:
        shifts = self.shifts_to(self.piles_of(position), board)
        return [Offer(move_of(position, shift)) for shift in shifts]

    def line(self, position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
        position, moves = play_on(position)
        start = self.piles_of(position)
        for _ in range(self.passes):
            straight = self.shifts_along(start, path)
            shifts = without_detours(self, start, straight)
            if len(shifts) == len(straight):
                break
            path = list(map(self.joined, accumulate(shifts, self.shifted, initial=start)))
        for shift in shifts:
            moves.append(move_of(position, shift))
            # Playing is slow, and only safe cards and the reserve's slots depend on it.
            if position.foundations or any(position.reserve):
                position, played = play_on(position, moves[-1:])
                moves += played[1:]
        return tuple(moves)

    def shifts_along(self, piles: Piles, path: Sequence[Board]) -> list[Shift]:
        shifts = []
        for board in self.straightened(path)[1:]:
            for shift in self.shifts_to(piles, board):
                shifts.append(shift)
                piles = self.shifted(piles, shift)
        return shifts


class _Aim(NamedTuple):
    card: int  # a tag; _NO_CARD deals
    onto: int  # a tag; _NO_CARD for an empty column, and for HOME
    target: int  # where it went in the line as it was


class _Tagged(NamedTuple):
    space: PileSpace
    piles: Piles
    tags: Piles  # in the same places as their cards

    def after(self, shift: Shift) -> "_Tagged":
        source, row, target = shift
        piles, tags = self.space.shifted(self.piles, shift), self.tags.copy()
        spare = len(tags) - 1
        if shift == DEAL_SHIFT:
            for column in range(spare):
                tags[column] += tags[spare][column : column + 1]
            tags[spare] = tags[spare][spare:]
        elif target != HOME:
            end = row + 1 if source == spare else len(tags[source])
            tags[target] += tags[source][row:end]
            tags[source] = tags[source][:row] + tags[source][end:]
        if len(b"".join(tags)) > len(b"".join(piles)):  # cards have left the table
            tags = [pile[: len(cards)] for pile, cards in zip(tags, piles, strict=True)]
        return _Tagged(self.space, piles, tags)

    def aim_of(self, shift: Shift) -> _Aim:
        source, row, target = shift
        card = _NO_CARD if shift == DEAL_SHIFT else self.tags[source][row]
        onto = self.tags[target][-1] if target >= 0 and self.tags[target] else _NO_CARD
        return _Aim(card, onto, target)

    def shifts_for(self, aim: _Aim) -> Iterator[Shift]:
        """There are several only if several columns are empty."""
        space, piles, tags = self
        if aim.card == _NO_CARD:
            if space.allows(piles, DEAL_SHIFT):
                yield DEAL_SHIFT
            return
        cells = GAP.join(tags)
        if aim.onto:
            end = cells.find(bytes((aim.onto, 0)))
            if end < 0:
                return
            targets = [cells.count(0, 0, end)]
        elif aim.target == HOME:
            targets = [HOME]
        else:
            targets = [column for column, cards in enumerate(piles[:-1]) if not cards]
            if piles[-1]:  # a stock tells the columns apart
                targets.sort(key=lambda column: column != aim.target)
        if (at := cells.find(aim.card)) >= 0:
            source, row = cells.count(0, 0, at), at - cells.rfind(0, 0, at) - 1
            for target in targets if piles[source][row] < FACE_DOWN else ():
                if source != target and space.allows(piles, shift := (source, row, target)):
                    yield shift

    def ends(self) -> list[int]:
        return [pile[-1] for pile in self.tags if pile]

    def is_like(self, other: "_Tagged") -> bool:
        """But for the order of columns. The tags alone would not tell which cards turned up."""
        joined = self.space.joined
        return (
            set(self.tags) == set(other.tags)  # which is quicker, and mostly false
            and joined(self.tags) == joined(other.tags)
            and joined(self.piles) == joined(other.piles)
        )


_Leg = tuple[_Aim, _Tagged]  # with where it leads


def without_detours(space: PileSpace, start: Piles, line: list[Shift]) -> list[Shift]:
    fresh = count(1)
    table = first = _Tagged(space, start, [bytes(next(fresh) for _ in pile) for pile in start])
    legs: list[_Leg] = []
    for shift in line:
        aim, table = table.aim_of(shift), table.after(shift)
        legs.append((aim, table))
    table, kept = first, []
    while legs:
        aim, goal = legs[0]
        steps = ((shift, table.after(shift)) for shift in table.shifts_for(aim))
        shift, after = next(step for step in steps if step[1].is_like(goal))
        if (shorter := _short_cut(table, shift, legs)) is None:
            kept.append(shift)
            table, legs = after, legs[1:]
        else:
            legs = shorter
    return kept


def _short_cut(table: _Tagged, shift: Shift, legs: list[_Leg]) -> list[_Leg] | None:
    """The first leg's card may stay where it is, or go straight to its next place."""
    (aim, goal), *later = legs
    if shift == DEAL_SHIFT:
        return None
    again = next((n for n, leg in enumerate(later) if leg[0].card == aim.card), None)
    if again is None and aim.onto and not table.space.may_stay(table.piles, shift):
        return None
    if (shorter := _rejoined(table, [(None, goal), *later], legs)) is not None or again is None:
        return shorter
    straight, there = later[again]
    if not any(table.shifts_for(straight)):
        return None
    return _rejoined(
        table, [(straight, goal), *later[:again], (None, there), *later[again + 1 :]], legs
    )


def _rejoined(
    table: _Tagged, changed: Iterable[tuple[_Aim | None, _Tagged]], legs: list[_Leg]
) -> list[_Leg] | None:
    """Plays each aim as soon as it can, until it is back on the old line with a move saved."""
    waiting: list[_Aim] = []
    played: list[_Leg] = []
    ends = table.ends()
    for passed, (new, goal) in enumerate(changed, start=1):
        if new:
            waiting.append(new)
        at = len(waiting) - 1  # nothing has moved since the others were tried
        while 0 <= at < len(waiting):
            aim = waiting[at]
            if (not aim.onto or aim.onto in ends) and (shift := next(table.shifts_for(aim), None)):
                table = table.after(shift)
                ends = table.ends()
                played.append((aim, table))
                # A card's earlier aims were only stages on the way to this one.
                waiting[: at + 1] = [each for each in waiting[:at] if each.card != aim.card]
                at = 0
            else:
                at += 1
        if len(played) < passed and table.is_like(goal):
            return played + legs[passed:]
        if len(waiting) > table.space.most_waiting:
            break
    return None
