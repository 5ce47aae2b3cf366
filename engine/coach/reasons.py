"""One true thing that a move does. No reason depends on an unseen card.

Spots are those before the move, so that they can be marked beside its arrow.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from engine.coach.locks import lock_after
from engine.coach.spots import Spot, picked_up, spot_at, spot_before, top_spot
from engine.model.builds import parents
from engine.model.cards import BLANK, KING, Card, Suit
from engine.model.moves import DEAL, WASTE, Area, CardMove, Deal, Move
from engine.model.position import Goal, Position, Step
from engine.rules import legal_moves, offers, play, step

_CHAIN_IN_MIND = 5  # cards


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
    """`card` was out of `child`'s reach before the move, and can take it afterwards."""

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


@dataclass(frozen=True, slots=True)
class Builds:
    """`card` goes on a card, though not to its place in a run."""

    card: Spot


@dataclass(frozen=True, slots=True)
class GoesHome:
    card: Spot
    safe: bool  # no card can need it any more


@dataclass(frozen=True, slots=True)
class FreesForHome:
    """`card` is uncovered, and can go to its foundation."""

    card: Spot


@dataclass(frozen=True, slots=True)
class BringsIntoPlay:
    """From the waste, or from a cell."""

    card: Spot


@dataclass(frozen=True, slots=True)
class Clears:
    """A card of a layout goes to the waste."""

    following: int  # cards in sight that can follow it with no deal, at least
    uncovered: int


class WhyDeal(Enum):
    NO_OTHER_MOVE = auto()
    OTHERS_LOCK = auto()  # each other move can be seen to lose the game
    BLOCKS_NO_MOVE = auto()  # nothing can go to the stock's columns now
    TURNS_OVER = auto()
    BRINGS_CARDS = auto()  # no more can be said than that


@dataclass(frozen=True, slots=True)
class Deals:
    why: WhyDeal
    cards: int
    waiting: Spot | None  # a card out of place, whose one parent the stock may hold


Gain = FinishesRun | TurnsUp | EmptiesColumn
Reason = (
    Gain
    | Frees
    | Joins
    | Uncovers
    | FillsColumn
    | Builds
    | GoesHome
    | FreesForHome
    | BringsIntoPlay
    | Clears
    | Deals
)


def reason_for(position: Position, move: Move) -> Reason:
    """The best that can be said for a legal move."""
    if isinstance(move, Deal):
        return _why_deal(position)
    position = position.veiled()
    made = step(position, move)
    if move.destination == WASTE:
        uncovered = len(_uncovered(made.after) - _uncovered(position))
        return Clears(longest_chain(made.after), uncovered)
    card = picked_up(position, move)
    if gain := _gain(move, made):
        return gain
    if move.destination.area is Area.FOUNDATION:
        safe = position.variant.family.is_safe(position, card.pile, card.card)
        if safe or card.card.rank < KING:  # a King makes way for nothing
            return GoesHome(card, safe)
    under = spot_at(position, card.pile.number, card.row - 1) if card.row else None
    if under and _can_go_home(made.after, under):
        return FreesForHome(under)
    if frees := list(_freed(position, move, made.after)):
        return max(frees, key=lambda found: found.then is not None)
    builds_runs = position.variant.family.goal is Goal.RUNS
    if builds_runs and made.onto and _is_gain(position, card, made.onto):
        return Joins(card, top_spot(position, move.destination))
    if under:
        return Uncovers(under)
    if not builds_runs and card.pile.area in (Area.WASTE, Area.RESERVE):
        return BringsIntoPlay(card)
    return Builds(card) if made.onto else FillsColumn(card, move.destination.number)


def _why_deal(position: Position) -> Deals:
    made = step(position.veiled(), DEAL)
    others = [offer for offer in offers(position) if not isinstance(offer.move, Deal)]
    covers = sum(map(len, made.after.columns)) > sum(map(len, position.columns))
    if not made.moved:
        why = WhyDeal.TURNS_OVER
    elif not others:
        why = WhyDeal.NO_OTHER_MOVE
    elif all(not offer.turns and lock_after(position, offer.move) for offer in others):
        why = WhyDeal.OTHERS_LOCK
    elif covers and {offer.move for offer in others} <= set(legal_moves(made.after)):
        why = WhyDeal.BLOCKS_NO_MOVE
    else:
        why = WhyDeal.BRINGS_CARDS
    in_play = made.moved if covers else made.moved[-1:]  # of a waste, only the top card is
    return Deals(why, len(in_play), _waiting_for_unseen(position))


def _waiting_for_unseen(position: Position) -> Spot | None:
    """Of several, one that lies on a face-down card."""
    in_sight, build = set(position.cards_in_sight()), position.variant.family.build
    waiting = (
        spot_at(position, column, row)
        for column, hidden in enumerate(position.hidden)
        for row, card in enumerate(position.face_up(column), start=hidden)
        if len(needed := parents(build, card)) == 1 and needed[0] not in in_sight
    )
    firsts = {(column, hidden) for column, hidden in enumerate(position.hidden) if hidden}
    return max(waiting, key=lambda spot: (spot.column, spot.row) in firsts, default=None)


def _gain(move: CardMove, made: Step) -> Gain | None:
    if made.finished:
        return FinishesRun(made.finished[0])
    if move.origin.area is Area.COLUMN:
        if made.turned_up:
            return TurnsUp(move.origin.number)
        if not move.row and (made.onto or move.destination.area is not Area.COLUMN):
            return EmptiesColumn(move.origin.number)
    return None


def _can_go_home(position: Position, spot: Spot) -> bool:
    return any(
        move.origin == spot.pile and move.destination.area is Area.FOUNDATION
        for move in _card_moves(position)
    )


def _card_moves(position: Position) -> list[CardMove]:
    return [move for move in legal_moves(position) if not isinstance(move, Deal)]


def _joins(position: Position) -> dict[tuple[Spot, Spot], CardMove]:
    """Each move onto a column's last card that improves a card's place, by the two cards."""
    return {
        (child, top_spot(position, move.destination)): move
        for move in _card_moves(position)
        if move.destination.area is Area.COLUMN
        and move.origin.area is not Area.FOUNDATION
        and (parent := position.top(move.destination))
        and _is_gain(position, child := picked_up(position, move), parent)
    }


def _freed(position: Position, move: CardMove, after: Position) -> Iterator[Frees]:
    """The joins that the move makes possible, by uncovering a parent or by taking it away."""
    for spots, then in _joins(after).items():
        child, card = (spot_before(position, move, spot) for spot in spots)
        # Such a parent was never in the way: the move frees the child, or room to carry it.
        if card.column not in (None, child.column) and card == top_spot(position, card.pile):
            continue
        # The card that comes to the top of the waste may not have been in sight.
        if child.pile != WASTE and child != picked_up(position, move):
            yield Frees(card, child, _gain(then, step(after, then)))


def _is_gain(position: Position, spot: Spot, parent: Card) -> bool:
    """Whether a card would lie better on this parent. Where runs win, it must be in suit."""
    family = position.variant.family
    lies_well = Card.goes_on if family.goal is Goal.RUNS else family.build.allows
    under = position.cards(spot.pile)[spot.row - 1] if spot.row else BLANK
    return lies_well(spot.card, parent) and not lies_well(spot.card, under)


def _uncovered(position: Position) -> set[int]:
    family = position.variant.family
    in_sight = family.in_sight(position)
    return {pile.number for pile, row, _ in in_sight if not family.lift_fault(position, pile, row)}


def longest_chain(position: Position) -> int:
    """Up to `_CHAIN_IN_MIND`."""
    length, positions = 0, {position}
    while length < _CHAIN_IN_MIND and (
        positions := {play(each, move) for each in positions for move in _card_moves(each)}
    ):
        length += 1
    return length
