"""The one source of legality: what may be played, and what follows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from engine.cards import ACE, KING, Card, Suit
from engine.errors import IllegalMove, Rule
from engine.moves import DEAL, CardMove, ColumnMove, Deal, Move, ReserveMove
from engine.position import Column, Position
from engine.variants import STOCK_COLUMNS


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Step:
    """A move, with all that it caused."""

    move: Move
    after: Position
    moved: tuple[Card, ...]  # the packet, or the dealt cards
    onto: Card | None
    turned_up: tuple[Card, ...]
    finished: tuple[Suit, ...]


def fits(position: Position, card: Card, target: int) -> bool:
    column = position.columns[target]
    if column:
        return card.goes_on(column[-1])
    return card.rank == KING or not position.variant.kings_only


def legal_moves(position: Position) -> list[Move]:
    """Every move that `play` accepts, idle ones included."""
    # Only an exposed parent or an empty column can fit, so `fits` is asked about no others.
    exposed: dict[tuple[int, Suit], list[int]] = {}
    empty: list[int] = []
    for index, column in enumerate(position.columns):
        if column:
            exposed.setdefault((column[-1].rank - 1, column[-1].suit), []).append(index)
        else:
            empty.append(index)

    def targets(card: Card) -> list[int]:
        return [t for t in (*exposed.get(card, ()), *empty) if fits(position, card, t)]

    moves: list[Move] = [
        ColumnMove(source, row, target)
        for source, column in enumerate(position.columns)
        for row in range(position.hidden[source], len(column))
        if empty or column[row] in exposed
        for target in targets(column[row])
        if target != source
    ]
    for slot, card in enumerate(position.reserve):
        if card:
            moves += [ReserveMove(slot, target) for target in targets(card)]
    if position.stock:
        moves.append(DEAL)
    return moves


def awaits_stock(position: Position, column: int) -> bool:
    return bool(position.stock) and column < STOCK_COLUMNS


def is_idle(position: Position, move: Move) -> bool:
    """Whether a legal move only shifts a whole column sideways, to no effect."""
    return (
        isinstance(move, ColumnMove)
        and move.row == 0
        and not position.columns[move.target]
        and not awaits_stock(position, move.source)
        and not awaits_stock(position, move.target)
    )


def useful_moves(position: Position) -> list[Move]:
    """The moves to offer: none idle, and of interchangeable empty columns only the leftmost."""
    interchangeable = [
        index
        for index, column in enumerate(position.columns)
        if not column and not awaits_stock(position, index)
    ]
    spare = interchangeable[1:]
    return [
        move
        for move in legal_moves(position)
        if isinstance(move, Deal) or not (move.target in spare or is_idle(position, move))
    ]


def status(position: Position) -> Status:
    if position.won:
        return Status.WON
    return Status.PLAYING if position.stock or useful_moves(position) else Status.STUCK


def check_column(position: Position, column: int) -> None:
    if not 0 <= column < len(position.columns):
        raise IllegalMove(Rule.NO_SUCH_COLUMN, count=len(position.columns))


def moving_card(position: Position, move: CardMove) -> Card:
    """The face-up card that a move picks up; raises IllegalMove if there is none."""
    if isinstance(move, ReserveMove):
        if not position.reserve:
            raise IllegalMove(Rule.NO_RESERVE)
        if not 0 <= move.slot < len(position.reserve):
            raise IllegalMove(Rule.NO_SUCH_SLOT, count=len(position.reserve))
        card = position.reserve[move.slot]
        if card is None:
            raise IllegalMove(Rule.EMPTY_SLOT)
        return card
    check_column(position, move.source)
    column = position.columns[move.source]
    if not column:
        raise IllegalMove(Rule.EMPTY_COLUMN, column=move.source)
    if move.row < 0:
        raise IllegalMove(Rule.ROWS_START_AT_ONE)
    if move.row >= len(column):
        raise IllegalMove(Rule.NO_SUCH_ROW, column=move.source, count=len(column))
    if move.row < position.hidden[move.source]:
        raise IllegalMove(Rule.FACE_DOWN)
    return column[move.row]


def check(position: Position, move: Move) -> None:
    """Raises IllegalMove, with the rule that the move breaks."""
    if position.won:
        raise IllegalMove(Rule.GAME_WON)
    if isinstance(move, Deal):
        if not position.stock:
            raise IllegalMove(Rule.NO_STOCK if position.variant.has_reserve else Rule.STOCK_DEALT)
        return
    check_column(position, move.target)
    card = moving_card(position, move)
    if isinstance(move, ColumnMove) and move.source == move.target:
        raise IllegalMove(Rule.SAME_COLUMN, card)
    if fits(position, card, move.target):
        return
    target = position.columns[move.target]
    if not target:
        raise IllegalMove(Rule.KINGS_ONLY, card)
    raise IllegalMove(
        Rule.KING_ON_CARD if card.rank == KING else Rule.WRONG_PARENT, card, target[-1]
    )


def step(position: Position, move: Move) -> Step:
    check(position, move)
    columns, hidden = list(position.columns), list(position.hidden)
    stock, reserve = position.stock, position.reserve
    onto = None
    if isinstance(move, Deal):
        moved, stock = stock, ()
        changed = list(range(len(moved)))
        for index, card in enumerate(moved):
            columns[index] += (card,)
    else:
        if isinstance(move, ColumnMove):
            moved = columns[move.source][move.row :]
            columns[move.source] = columns[move.source][: move.row]
            changed = [move.source, move.target]
        else:
            moved = (moving_card(position, move),)
            reserve = (*reserve[: move.slot], None, *reserve[move.slot + 1 :])
            changed = [move.target]
        onto = columns[move.target][-1] if columns[move.target] else None
        columns[move.target] += moved

    turned_up: list[Card] = []
    finished: list[Suit] = []
    for index in changed:
        while column := columns[index]:
            if hidden[index] == len(column):
                hidden[index] -= 1
                turned_up.append(column[-1])
            elif _ends_in_run(column, hidden[index]):
                finished.append(column[-1].suit)
                columns[index] = column[:-KING]
            else:
                break
    runs = (*position.runs, *finished)
    after = Position(position.variant, tuple(columns), tuple(hidden), stock, reserve, runs)
    return Step(move, after, moved, onto, tuple(turned_up), tuple(finished))


def _ends_in_run(column: Column, hidden: int) -> bool:
    return (
        len(column) - hidden >= KING
        and column[-1].rank == ACE
        and all(child.goes_on(parent) for parent, child in pairwise(column[-KING:]))
    )


def play(position: Position, move: Move) -> Position:
    return step(position, move).after


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    for move in moves:
        made = step(position, move)
        position = made.after
        yield made
