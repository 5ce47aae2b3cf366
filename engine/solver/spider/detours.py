"""Shortens a line: a packet that moves twice can often wait, or go straight to its second place."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.model.errors import IllegalMove
from engine.model.moves import CardMove, Move, column_move
from engine.model.position import Position
from engine.rules import play, play_all


def without_detours(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    moves, at = list(line), 0
    while at < len(moves):
        for count, shorter in _short_cuts(position, moves[at:]):
            with suppress(IllegalMove):
                if play_all(position, shorter) == play_all(position, moves[at : at + count]):
                    moves[at : at + count] = shorter
                    break
        else:
            position = play(position, moves[at])
            at += 1
    return tuple(moves)


def _short_cuts(position: Position, moves: Sequence[Move]) -> Iterator[tuple[int, list[Move]]]:
    """How many of the first moves might be replaced, and by which. The rules must check them."""
    if not isinstance(first := moves[0], CardMove):
        return
    home, stop = first.origin.number, first.destination.number
    landing = len(position.columns[stop])
    between: list[CardMove] = []
    for move in moves[1:]:
        if not isinstance(move, CardMove):
            return
        source, goal = move.origin.number, move.destination.number
        if source == stop and move.row <= landing:
            break
        between.append(column_move(source, move.row, goal))
    else:
        return
    if move.row < landing:  # it leaves as part of a longer packet
        return

    def resting_on(column: int, row: int) -> list[Move]:
        """The moves between, were the packet to lie there instead."""
        return [
            column_move(column, m.row - landing + row, m.destination.number)
            if m.origin.number == stop
            else column_move(
                m.origin.number,
                m.row,
                column if m.destination.number == stop else m.destination.number,
            )
            for m in between
        ]

    touched = {column for m in between for column in (m.origin.number, m.destination.number)}
    direct = [column_move(home, first.row, goal)] if goal != home else []
    if home not in touched:
        yield len(between) + 2, [*resting_on(home, first.row), *direct]
    if goal not in touched and direct:
        yield len(between) + 2, [*direct, *resting_on(goal, len(position.columns[goal]))]
