"""One true thing that a move does. No reason depends on an unseen card.

Spots are those before the move, so that they can be marked beside its arrow.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Suit
from engine.coach.locks import lock_after
from engine.coach.spots import Spot, picked_up, spot_at, spot_before
from engine.moves import CardMove, ColumnMove, Deal, Move
from engine.position import Position
from engine.rules import Step, legal_moves, step, useful_moves
from engine.variants import STOCK_COLUMNS


@dataclass(frozen=True, slots=True)
class FinishesRun:
    suit: Suit


@dataclass(frozen=True, slots=True)
class TurnsUp:
    column: int


@dataclass(frozen=True, slots=True)
class EmptiesColumn:
    column: int


@dataclass(frozen=True, slots=True)
class Frees:
    """`child` could not go on `card` before the move, and can after it."""

    card: Spot
    child: Spot
    then: FinishesRun | TurnsUp | EmptiesColumn | None  # what that next move would do


@dataclass(frozen=True, slots=True)
class Joins:
    """`card` was not on a face-up parent, and now is."""

    card: Spot
    parent: Spot


@dataclass(frozen=True, slots=True)
class Uncovers:
    """`card` becomes the last of its column."""

    card: Spot


@dataclass(frozen=True, slots=True)
class FillsColumn:
    """From the reserve, or with a whole column, which changes where the stock will land."""

    card: Spot
    column: int


class WhyDeal(Enum):
    NO_OTHER_MOVE = auto()
    OTHERS_LOCK = auto()  # each other move can be seen to lose the game
    BLOCKS_NO_MOVE = auto()  # nothing can go to the stock's columns now
    BRINGS_CARDS = auto()  # no more can be said than that


@dataclass(frozen=True, slots=True)
class Deals:
    why: WhyDeal
    waiting: Spot | None  # a card out of place, with no parent in sight: the stock may hold one


Gain = FinishesRun | TurnsUp | EmptiesColumn
Reason = Gain | Frees | Joins | Uncovers | FillsColumn | Deals


def reason_for(position: Position, move: Move) -> Reason:
    """The best that can be said for a legal move."""
    if isinstance(move, Deal):
        return Deals(_why_deal(position), _waiting_for_unseen(position))
    made = step(position, move)
    if gain := _gain(move, made):
        return gain
    if frees := list(_freed(position, move, made.after)):
        return max(frees, key=lambda found: found.then is not None)
    card = picked_up(position, move)
    if made.onto and not _is_on_parent(position, card):
        return Joins(
            card,
            spot_at(
                position,
                move.destination.number,
                len(position.columns[move.destination.number]) - 1,
            ),
        )
    if card.column is not None and card.row:
        return Uncovers(spot_at(position, card.column, card.row - 1))
    return FillsColumn(card, move.destination.number)


def _why_deal(position: Position) -> WhyDeal:
    others = [move for move in useful_moves(position) if not isinstance(move, Deal)]
    if not others:
        return WhyDeal.NO_OTHER_MOVE
    if all(lock_after(position, move) for move in others):
        return WhyDeal.OTHERS_LOCK
    if all(move.destination.number >= STOCK_COLUMNS for move in others):
        return WhyDeal.BLOCKS_NO_MOVE
    return WhyDeal.BRINGS_CARDS


def _waiting_for_unseen(position: Position) -> Spot | None:
    """Of several, one that lies on a face-down card."""
    in_sight = set(position.cards_in_sight())
    waiting = (
        spot_at(position, column, row)
        for column, hidden in enumerate(position.hidden)
        for row, card in enumerate(position.face_up(column), start=hidden)
        if card.parent and card.parent not in in_sight
    )
    firsts = {(column, hidden) for column, hidden in enumerate(position.hidden) if hidden}
    return max(waiting, key=lambda spot: (spot.column, spot.row) in firsts, default=None)


def _gain(move: CardMove, made: Step) -> Gain | None:
    if made.finished:
        return FinishesRun(made.finished[0])
    if isinstance(move, ColumnMove):
        if made.turned_up:
            return TurnsUp(move.source)
        if not move.row and made.onto:
            return EmptiesColumn(move.source)
    return None


def _freed(position: Position, move: CardMove, after: Position) -> Iterator[Frees]:
    """The joins that the move makes possible, by uncovering a parent or by taking it away."""
    for then in legal_moves(after):
        if isinstance(then, Deal) or not (column := after.columns[then.destination.number]):
            continue
        child = picked_up(after, then)
        if _is_on_parent(after, child):
            continue
        card = spot_before(position, move, spot_at(after, then.destination.number, len(column) - 1))
        child = spot_before(position, move, child)
        was_exposed = card.column is not None and card.row == len(position.columns[card.column]) - 1
        if (not was_exposed or child.column == card.column) and child != picked_up(position, move):
            yield Frees(card, child, _gain(then, step(after, then)))


def _is_on_parent(position: Position, spot: Spot) -> bool:
    return (
        spot.column is not None
        and spot.row > position.hidden[spot.column]
        and spot.card.goes_on(position.columns[spot.column][spot.row - 1])
    )
