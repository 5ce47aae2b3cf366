"""Where a move shows on the board."""

from collections.abc import Collection, Iterable

from engine.cards import Card
from engine.moves import ColumnMove, Deal, Move
from engine.position import Position
from engine.rules import step, steps
from render.view import Arrow, BoardView, Cell, Marks, Slot


def arrow(move: Move) -> Arrow:
    if isinstance(move, Deal):
        return Arrow(None)
    source = Cell(move.source, move.row) if isinstance(move, ColumnMove) else Slot(move.slot)
    return Arrow(source, move.target)


def places_of(position: Position, cards: Collection[Card]) -> tuple[Cell | Slot, ...]:
    """Where those cards lie face up, each of a pair of twins included."""
    cells = (
        Cell(index, row)
        for index, column in enumerate(position.columns)
        for row, card in enumerate(column)
        if row >= position.hidden[index] and card in cards
    )
    return (*cells, *(Slot(slot) for slot, card in enumerate(position.reserve) if card in cards))


def last_move_marks(before: Position, move: Move) -> Marks:
    """The marks for the board that follows `move`."""
    after = step(before, move).after
    targets = range(len(before.stock)) if isinstance(move, Deal) else (move.target,)
    return Marks(
        arrived=tuple(
            Cell(target, len(before.columns[target]))
            for target in targets
            # A finished run may have carried the packet off.
            if len(after.columns[target]) > len(before.columns[target])
        ),
        turned_up=tuple(
            Cell(column, hidden)
            for column, hidden in enumerate(after.hidden)
            if hidden < before.hidden[column]
        ),
    )


def game_views(start: Position, moves: Iterable[Move]) -> list[BoardView]:
    """The deal, then the board after each move, with that move marked."""
    views, position = [BoardView.of(start)], start
    for made in steps(start, moves):
        views.append(BoardView.of(made.after, last_move_marks(position, made.move)))
        position = made.after
    return views
