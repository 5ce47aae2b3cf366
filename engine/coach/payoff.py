"""What a move is for: the gain that its line reaches, from the cards in sight."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.coach.foresight import Foreseen, foresee
from engine.model.cards import Suit
from engine.model.moves import WASTE, Deal, Offer, Pile
from engine.model.position import Goal, Position

LONGEST_LINE = 20  # taps
_NEAR = 6  # taps that are easy to hold in mind


class Prize(IntEnum):
    """The least first."""

    JOINS = auto()  # cards, to their suit
    HOME = auto()  # cards
    EMPTY = auto()  # a column
    TURN = auto()  # a card of a column
    CLEAR = auto()  # cards of a layout, with no deal
    RUN = auto()
    WIN = auto()


class Payoff(NamedTuple):
    prize: Prize
    line: tuple[Offer, ...]  # its last tap wins the prize
    cards: int = 0
    column: int = 0
    suit: Suit | None = None


def payoff_of(position: Position, line: Sequence[Offer]) -> Payoff | None:
    """The best that the first tap leads to. None if that tap does the best itself."""

    def worth(payoff: Payoff) -> tuple[bool, Prize, int, int]:
        taps = len(payoff.line)
        if taps <= _NEAR or payoff.prize is Prize.CLEAR:
            return True, payoff.prize, payoff.cards, -taps
        return False, min(payoff.prize, Prize.HOME), 0, -taps

    best = max(_payoffs(position, line[:LONGEST_LINE]), key=worth, default=None)
    return best if best and len(best.line) > 1 else None


def _payoffs(position: Position, line: Sequence[Offer]) -> Iterator[Payoff]:
    stirred: set[Pile] = set()  # by the first tap, and by those that follow from it
    for count, tap in enumerate(foresee(position, line), start=1):
        move = tap.offer.move
        piles = {WASTE} if isinstance(move, Deal) else {move.origin, move.destination}
        if count == 1 or piles & stirred or tap.made.after.won:
            stirred |= piles
            if payoff := _payoff(position, tap, tuple(line[:count])):
                yield payoff


def _payoff(start: Position, tap: Foreseen, line: tuple[Offer, ...]) -> Payoff | None:
    move, after, goal = tap.offer.move, tap.made.after, start.variant.family.goal
    if isinstance(move, Deal):
        return None
    if after.won:
        return Payoff(Prize.WIN, line)
    if tap.made.finished:
        return Payoff(Prize.RUN, line, suit=tap.made.finished[0])
    if goal is Goal.LAYOUT:
        return Payoff(Prize.CLEAR, line, cards=len(line))
    if tap.made.turned_up:
        return Payoff(Prize.TURN, line, column=move.origin.number)
    if after.columns.count(()) > max(start.columns.count(()), tap.before.columns.count(())):
        return Payoff(Prize.EMPTY, line, column=move.origin.number)
    prize, measure = (Prize.JOINS, _joins) if goal is Goal.RUNS else (Prize.HOME, _home)
    gained = measure(after) - measure(start)
    is_gain = gained > 0 and measure(after) > measure(tap.before)
    return Payoff(prize, line, cards=gained) if is_gain else None


def _home(position: Position) -> int:
    return sum(position.foundations)


def _joins(position: Position) -> int:
    """How many cards in sight lie on the next of their suit, or have left in a run."""
    columns = map(position.face_up, range(len(position.columns)))
    joined = sum(card.goes_on(under) for each in columns for under, card in pairwise(each))
    return joined + 12 * len(position.runs)
