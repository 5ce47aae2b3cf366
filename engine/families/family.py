"""The rules that every game shares, and the questions that they put to a family."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from engine.cards import Card, Suit
from engine.errors import IllegalMove, Rule
from engine.families.builds import Build
from engine.moves import (
    COLUMN,
    DEAL,
    FOUNDATION,
    PLACE,
    RESERVE,
    Area,
    CardMove,
    Deal,
    Move,
    Offer,
    Pile,
    card_move,
)
from engine.position import Column, Position

if TYPE_CHECKING:
    from engine.variants import Variant

_NO_SUCH = {COLUMN: Rule.NO_SUCH_COLUMN, RESERVE: Rule.NO_SUCH_SLOT}


@dataclass(frozen=True, slots=True)
class Step:
    """A move, with all that it caused."""

    move: Move
    after: Position
    moved: tuple[Card, ...]  # the packet, or the dealt cards; none if the waste was turned over
    onto: Card | None
    turned_up: tuple[Card, ...]
    finished: tuple[Suit, ...]


class Goal(StrEnum):
    RUNS = "runs"
    FOUNDATIONS = "foundations"
    LAYOUT = "layout"


class Progress(NamedTuple):
    done: int  # runs or cards, as the goal has it
    total: int


@dataclass(frozen=True)
class Family(ABC):
    """A family's fields are the policies in which its variants differ."""

    build: Build

    id: ClassVar[str]
    goal: ClassVar[Goal]
    tableau: ClassVar[Area] = COLUMN
    has_waste: ClassVar[bool] = False
    lifts_any_card: ClassVar[bool] = False  # else only a sequence
    has_standard_notation: ClassVar[bool] = False  # `3a 32 7b`

    # What each family says for itself.

    @abstractmethod
    def lay_out(self, variant: "Variant", order: Sequence[Card]) -> Position: ...

    @abstractmethod
    def cards_left(self, position: Position) -> int:
        """How many are still to be cleared. None is a win."""

    @abstractmethod
    def progress(self, position: Position) -> Progress: ...

    @abstractmethod
    def lift_fault(self, position: Position, pile: Pile, row: int) -> IllegalMove | None:
        """Why this face-up card cannot be picked up, with what lies on it."""

    @abstractmethod
    def takes(self, position: Position, pile: Pile) -> frozenset[Card]:
        """The cards that may be put on a pile."""

    @abstractmethod
    def misfit(self, position: Position, card: Card, pile: Pile) -> IllegalMove:
        """Why a pile does not take a card."""

    def carry_fault(self, position: Position, move: CardMove) -> IllegalMove | None:
        """Why a card that fits cannot bring its packet along."""
        return None

    def deal_fault(self, position: Position) -> IllegalMove | None:
        return None if position.stock else IllegalMove(Rule.NO_STOCK)

    def deal(self, position: Position) -> Step:
        raise NotImplementedError

    @abstractmethod
    def settle(self, made: Step, piles: Sequence[Pile]) -> Step:
        """What follows by itself once these piles have changed: cards turn up, and runs leave."""

    @abstractmethod
    def useful_moves(self, position: Position) -> list[Move]:
        """The legal moves, less those that are idle or the twin of another."""

    @abstractmethod
    def is_stuck(self, position: Position) -> bool:
        """Never true while anything can be gained."""

    def is_idle(self, position: Position, move: Move) -> bool:
        return False

    def offers(self, position: Position) -> list[Offer]:
        return [Offer(move) for move in self.useful_moves(position)]

    def safe_move(self, position: Position) -> CardMove | None:
        """A move to a foundation that cannot cost the game, whatever the unseen cards are."""
        return None

    def automatic_move(self, position: Position) -> CardMove | None:
        """A safe move that is made for the player."""
        return self.safe_move(position)

    def is_safe(self, position: Position, pile: Pile, card: Card) -> bool:
        """For a card that can go home from a pile: whether that can cost nothing."""
        return False

    def within_reach(self, position: Position) -> Iterator[tuple[int, Card]]:
        """Each seen card that dealing alone brings to the top of the waste, after so many deals."""
        return iter(())

    @property
    def places(self) -> tuple[tuple[int, int], ...]:
        """Each place's row and left edge, in half card widths. A tableau of columns has none."""
        return ()

    @property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each place, those that lie on it."""
        return ()

    def fan(self) -> int:
        """How many cards of the waste show."""
        return 1

    @abstractmethod
    def describe(self, position: Position) -> dict[str, object]:
        """What can be seen, under the keys that `replay --json` prints."""

    # The rest is the same for all.

    def count(self, position: Position, area: Area) -> int:
        if area is self.tableau:
            return len(position.columns)
        if area is RESERVE:
            return len(position.reserve)
        if area is FOUNDATION:
            return len(position.foundations)
        return area is Area.WASTE and self.has_waste

    def piles(self, position: Position) -> list[Pile]:
        counts = map(len, (position.columns, position.reserve, position.foundations))
        return list(_piles(self.tableau, *counts, self.has_waste))

    def in_sight(self, position: Position) -> Iterator[tuple[Pile, int, Card]]:
        """Each face-up card, after its pile and row."""
        for pile in self.piles(position):
            cards = position.cards(pile)
            for row in range(position.face_down(pile), len(cards)):
                yield pile, row, cards[row]

    def legal_moves(self, position: Position) -> list[Move]:
        if position.won:
            return []
        piles = self.piles(position)
        takers: dict[Card, list[Pile]] = {}
        empty: list[tuple[Pile, frozenset[Card]]] = []  # these come last, and may take any card
        for pile in piles:
            cards = self.takes(position, pile)
            if cards and not position.cards(pile):
                empty.append((pile, cards))
            else:
                for card in cards:
                    takers.setdefault(card, []).append(pile)
        wanted = set(takers).union(*[cards for _, cards in empty])
        moves: list[Move] = []
        for origin in piles:
            lying, first = position.cards(origin), len(moves)
            if wanted.isdisjoint(lying):
                continue
            for row in range(len(lying) - 1, position.face_down(origin) - 1, -1):
                if (card := lying[row]) not in wanted:
                    continue
                if self.lift_fault(position, origin, row):
                    break  # nor can any card under it be lifted
                moves[first:first] = [
                    move
                    for pile in (*takers.get(card, ()), *[p for p, cards in empty if card in cards])
                    if pile != origin
                    and not self.carry_fault(position, move := card_move(origin, row, pile))
                ]
        return moves if self.deal_fault(position) else [*moves, DEAL]

    def check_pile(self, position: Position, pile: Pile) -> None:
        count = self.count(position, pile.area)
        if not count:
            rule = Rule.NO_RESERVE if pile.area is RESERVE else Rule.NO_SUCH_AREA
            raise IllegalMove(rule, pile=pile)
        if not 0 <= pile.number < count:
            raise IllegalMove(_NO_SUCH.get(pile.area, Rule.NO_SUCH_PILE), count=count, pile=pile)

    def card_at(self, position: Position, pile: Pile, row: int) -> Card:
        """Raises IllegalMove if no card lies face up there."""
        self.check_pile(position, pile)
        cards = position.cards(pile)
        if not cards:
            if pile.area is COLUMN:
                raise IllegalMove(Rule.EMPTY_COLUMN, column=pile.number)
            played = pile.area is RESERVE and position.variant.has_reserve
            raise IllegalMove(Rule.EMPTY_SLOT if played else Rule.EMPTY_PILE, pile=pile)
        if row < 0:
            raise IllegalMove(Rule.ROWS_START_AT_ONE)
        if row >= len(cards):
            raise IllegalMove(Rule.NO_SUCH_ROW, column=pile.number, count=len(cards))
        if row < position.face_down(pile):
            raise IllegalMove(Rule.FACE_DOWN)
        return cards[row]

    def fault(self, position: Position, move: CardMove) -> IllegalMove | None:
        origin, destination = move.origin, move.destination
        self.check_pile(position, destination)
        card = self.card_at(position, origin, move.row)
        if origin == destination:
            if origin.area is COLUMN:
                return IllegalMove(Rule.SAME_COLUMN, card)
            return self.lift_fault(position, origin, move.row) or IllegalMove(Rule.SAME_PILE, card)
        if fault := self.lift_fault(position, origin, move.row):
            # A pile that takes one card at a time does not care what order the others are in.
            return (destination.area is not COLUMN and self.carry_fault(position, move)) or fault
        if card not in self.takes(position, destination):
            return self.misfit(position, card, destination)
        return self.carry_fault(position, move)

    def check(self, position: Position, move: Move) -> None:
        if position.won:
            raise IllegalMove(Rule.GAME_WON)
        fault = self.deal_fault(position) if isinstance(move, Deal) else self.fault(position, move)
        if fault:
            raise fault

    def step(self, position: Position, move: Move) -> Step:
        self.check(position, move)
        if isinstance(move, Deal):
            return self.deal(position)
        origin, destination = move.origin, move.destination
        packet = position.cards(origin)[move.row :]
        after = _moved(position, origin, move.row, destination, packet)
        made = Step(move, after, packet, position.top(destination), (), ())
        return self.settle(made, (origin, destination))


@cache
def _piles(tableau: Area, *counts: int) -> tuple[Pile, ...]:
    areas = (tableau, RESERVE, FOUNDATION, Area.WASTE)
    return tuple(
        Pile(area, n) for area, count in zip(areas, counts, strict=True) for n in range(count)
    )


def _moved(position: Position, origin: Pile, row: int, target: Pile, packet: Column) -> Position:
    columns, reserve = list(position.columns), list(position.reserve)
    homes, waste = list(position.foundations), position.waste
    area, at = origin
    if area is COLUMN or area is PLACE:
        columns[at] = columns[at][:row]
    elif area is RESERVE:
        reserve[at] = None
    elif area is FOUNDATION:
        homes[at] -= 1
    else:
        waste = waste[:-1]
    area, at = target
    if area is COLUMN:
        columns[at] += packet
    elif area is RESERVE:
        reserve[at] = packet[0]
    elif area is FOUNDATION:
        homes[at] += 1
    else:  # what lies under the waste's top card never comes back
        waste = packet
    return Position(  # far quicker than `replace`
        position.variant,
        tuple(columns),
        position.hidden,
        position.stock,
        tuple(reserve),
        position.runs,
        tuple(homes),
        waste,
        position.stock_seen,
    )


def top_code(position: Position, pile: Pile) -> str:
    card = position.top(pile)
    return "" if card is None else "??" if position.face_down(pile) else card.code
