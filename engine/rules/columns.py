"""What the families that play on columns share."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar, NamedTuple

from engine.model.builds import Build, children
from engine.model.cards import ACE, BLANK, DECK, KING, Card, Suit
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import COLUMN, DEAL, FOUNDATION, CardMove, Deal, Move, Pile
from engine.model.position import Column, Family, Goal, Position, Progress, Step, Variant
from engine.rules import legal_moves, step

ANY_CARD = frozenset((*DECK, BLANK))
NO_CARD: frozenset[Card] = frozenset()
_KINGS = frozenset(card for card in DECK if card.rank == KING)
_MOST_SHUFFLES = 150  # positions that gain nothing; with more, a game is not called stuck


class Row(NamedTuple):
    """One pass of the dealer's hand."""

    columns: Sequence[int]
    face_up: bool = True


def staircase(columns: int) -> tuple[Row, ...]:
    """One face-down card more in each column than in the one before."""
    return tuple(Row(range(first, columns), face_up=False) for first in range(1, columns))


def deal_rows(variant: Variant, rows: Iterable[Row], order: Sequence[Card]) -> Position:
    """What is left over is the stock."""
    columns: list[list[Card]] = [[] for _ in range(variant.columns)]
    hidden, cards = [0] * variant.columns, iter(order)
    for row in rows:
        for column in row.columns:
            columns[column].append(next(cards))
            hidden[column] += not row.face_up
    return Position(variant, tuple(map(tuple, columns)), tuple(hidden), tuple(cards))


@dataclass(frozen=True)
class ColumnFamily(Family):
    """Unless a family says otherwise, whole suits win by leaving the columns as runs."""

    goal: ClassVar[Goal] = Goal.RUNS

    def cards_left(self, position: Position) -> int:
        return position.variant.cards - KING * len(position.runs)

    def progress(self, position: Position) -> Progress:
        return Progress(len(position.runs), len(Suit) * position.variant.decks)

    def lift_fault(self, position: Position, pile: Pile, row: int) -> IllegalMove | None:
        if self.lifts_any_card:
            return None
        for parent, child in pairwise(position.cards(pile)[row:]):
            if child not in children(self.build, parent):
                return IllegalMove(Rule.NOT_A_SEQUENCE, position.cards(pile)[row], child)
        return None

    def takes(self, position: Position, pile: Pile) -> frozenset[Card]:
        if pile.area is not COLUMN:
            return NO_CARD
        if column := position.columns[pile.number]:
            return children(self.build, column[-1])
        return starters(position)

    def misfit(self, position: Position, card: Card, pile: Pile) -> IllegalMove:
        if pile.area is not COLUMN:
            return IllegalMove(Rule.TAKES_NO_CARD, card, pile=pile)
        onto = position.top(pile)
        return IllegalMove(self.build.misfit(card) if onto else Rule.KINGS_ONLY, card, onto)

    def deal(self, position: Position) -> Step:
        """A card on each column from the left, while the stock lasts."""
        columns, count = position.columns, len(position.columns)
        cards = position.stock[:count]
        covered = ((*column, card) for column, card in zip(columns, cards, strict=False))
        after = replace(
            position, columns=(*covered, *columns[len(cards) :]), stock=position.stock[count:]
        )
        piles = [Pile(COLUMN, number) for number in range(len(cards))]
        return self.settle(Step(DEAL, after, cards, None, (), ()), piles)

    def settle(self, made: Step, piles: Sequence[Pile]) -> Step:
        columns, hidden = list(made.after.columns), list(made.after.hidden)
        turned_up: list[Card] = []
        finished: list[Suit] = []
        for area, index in piles:
            while area is COLUMN and (column := columns[index]):
                if hidden[index] == len(column):
                    hidden[index] -= 1
                    turned_up.append(column[-1])
                elif _ends_in_run(column, hidden[index]) and self.goal is Goal.RUNS:
                    finished.append(column[-1].suit)
                    columns[index] = column[:-KING]
                else:
                    break
        if not turned_up and not finished:
            return made
        runs = (*made.after.runs, *finished)
        after = replace(made.after, columns=tuple(columns), hidden=tuple(hidden), runs=runs)
        return Step(made.move, after, made.moved, made.onto, tuple(turned_up), tuple(finished))

    def stands_apart(self, position: Position, pile: Pile) -> bool:
        """Whether a player can tell an empty pile from the others of its area."""
        return pile.area is FOUNDATION

    def is_idle(self, position: Position, move: Move) -> bool:
        """A whole pile goes to an empty one that is just like it."""
        if isinstance(move, Deal) or move.row:
            return False
        origin, destination = move.origin, move.destination
        return (
            origin.area is destination.area
            and not position.cards(destination)
            and not self.stands_apart(position, origin)
            and not self.stands_apart(position, destination)
        )

    def useful_moves(self, position: Position) -> list[Move]:
        """Of empty piles that are alike, only the leftmost."""
        alike = [
            pile
            for pile in self.piles(position)
            if not position.cards(pile) and not self.stands_apart(position, pile)
        ]
        if not alike:
            return legal_moves(position)
        spare = {pile for left, pile in pairwise(alike) if left.area is pile.area}
        return [
            move
            for move in legal_moves(position)
            if isinstance(move, Deal)
            or not (move.destination in spare or self.is_idle(position, move))
        ]

    def is_stuck(self, position: Position) -> bool:
        """Tries every way of playing on. Cards that only go to and fro are no way out."""
        if position.stock and not position.stock_seen and not self.deal_fault(position):
            return False
        lacks, waiting, seen = self._lacks(position), deque([position]), {_table(position)}
        while waiting:
            current = waiting.popleft()
            for offer in self.offers(current):
                if offer.turns:  # a card leaves the stock
                    return False
                after = step(current, offer.move).after
                if (table := _table(after)) in seen:
                    continue
                if self._lacks(after) < lacks or len(seen) > _MOST_SHUFFLES:
                    return False
                seen.add(table)
                waiting.append(after)
        return True

    def _lacks(self, position: Position) -> tuple[int, ...]:
        """A gain is less of these, the earlier counting first. The first three never grow."""
        breaks = [_breaks(self.build, position.face_up(n)) for n in range(len(position.columns))]
        out_of_sequence, out_of_suit = map(sum, zip(*breaks, strict=True))
        return (
            position.unseen,
            len(position.stock) + len(position.waste),
            out_of_sequence,
            self.cards_left(position),
            out_of_suit if self.goal is Goal.RUNS else 0,
            sum(map(bool, position.columns)),
        )

    def describe(self, position: Position) -> dict[str, object]:
        columns = [position.codes(Pile(COLUMN, n)) for n in range(len(position.columns))]
        return {"columns": columns, "stock": len(position.stock), **self.describe_rest(position)}

    def describe_rest(self, position: Position) -> dict[str, object]:
        return {"runs": len(position.runs)}


def starters(position: Position) -> frozenset[Card]:
    """The cards that an empty column takes."""
    return _KINGS if position.variant.kings_only else ANY_CARD


def other_empty_columns(position: Position, move: CardMove) -> int:
    """Those that can help to carry a packet across."""
    return position.columns.count(()) - (not position.cards(move.destination))


@lru_cache(maxsize=1024)  # a move changes two columns, and leaves the rest
def _breaks(build: Build, cards: Column) -> tuple[int, int]:
    """How many cards lie on one that they do not go on, and on one not next in their suit."""
    pairs = list(pairwise(cards))
    return (
        sum(not build.allows(child, parent) for parent, child in pairs),
        sum(not child.goes_on(parent) for parent, child in pairs),
    )


def _table(position: Position) -> object:
    """All but how far the stock has been turned, and which column is which."""
    columns = zip(position.columns, position.hidden, strict=True)
    return tuple(sorted(columns)), frozenset(position.reserve), position.foundations


def _ends_in_run(column: Column, hidden: int) -> bool:
    return (
        len(column) - hidden >= KING
        and column[-1].rank == ACE
        and all(child.goes_on(parent) for parent, child in pairwise(column[-KING:]))
    )
