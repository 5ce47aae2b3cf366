"""A position, the variant that it holds, and what it asks of that variant's family."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import ClassVar, NamedTuple

from engine.model.builds import Build
from engine.model.cards import BLANK, DECK, Card, Suit
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import (
    COLUMN,
    FOUNDATION,
    PLACE,
    RESERVE,
    Area,
    CardMove,
    Move,
    Offer,
    Pile,
)

Column = tuple[Card, ...]
FOUNDATION_SUITS = tuple(Suit)


@dataclass(frozen=True, slots=True)
class Position:
    variant: "Variant"
    columns: tuple[Column, ...]  # each from its buried end; in a layout of peaks, its places
    hidden: tuple[int, ...]  # how many cards start each column face down
    stock: tuple[Card, ...] = ()  # the next card first
    reserve: tuple[Card | None, ...] = ()  # a free slot is None
    runs: tuple[Suit, ...] = ()
    foundations: tuple[int, ...] = ()  # how many cards each holds
    waste: tuple[Card, ...] = ()  # the top card last
    stock_seen: bool = False  # it has been through the waste

    @property
    def won(self) -> bool:
        return self.variant.family.cards_left(self) == 0

    def cards(self, pile: Pile) -> Column:
        """A whole column; of any other pile, its top card."""
        area, number = pile
        if area is COLUMN or area is PLACE:
            return self.columns[number]
        if area is FOUNDATION:
            rank = self.foundations[number]
            return (Card(rank, FOUNDATION_SUITS[number]),) if rank else ()
        if area is RESERVE:
            card = self.reserve[number]
            return (card,) if card else ()
        return self.waste[-1:]

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def face_down(self, pile: Pile) -> int:
        return self.hidden[pile.number] if pile.area in (COLUMN, PLACE) else 0

    def shown(self, pile: Pile) -> tuple[Card | None, ...]:
        """Its `cards` as a player sees them, with None for each that lies face down."""
        down = self.face_down(pile)
        return (None,) * down + self.cards(pile)[down:]

    def codes(self, pile: Pile) -> str:
        """Those that are `shown`, as `replay --json` prints them."""
        return " ".join(card.code if card else "??" for card in self.shown(pile))

    def face_up(self, column: int) -> Column:
        return self.columns[column][self.hidden[column] :]

    def cards_in_sight(self) -> list[Card]:
        piles = self.variant.family.piles(self)
        return [card for pile in piles for card in self.cards(pile)[self.face_down(pile) :]]

    @property
    def unseen(self) -> int:
        """How many cards are face down, or in a stock that has not been seen."""
        return sum(self.hidden) + (0 if self.stock_seen else len(self.stock))

    def unseen_cards(self) -> list[Card]:
        """Sorted: anybody can tell them by what is missing."""
        stock = () if self.stock_seen else self.stock
        return sorted(sum((c[:n] for c, n in zip(self.columns, self.hidden, strict=True)), stock))

    def with_unseen(self, cards: Iterable[Card]) -> "Position":
        """The position that looks the same, with these as its unseen cards."""
        supply = iter(cards)
        columns = tuple(
            (*islice(supply, hidden), *column[hidden:]) if hidden else column
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )
        stock = self.stock if self.stock_seen else tuple(islice(supply, len(self.stock)))
        return replace(self, columns=columns, stock=stock)

    def veiled(self) -> "Position":
        """All that a player knows of it. The rules play on with it, turning up blanks."""
        blank = (BLANK,)  # as `with_unseen` would, but every look for a lock asks for this
        columns = zip(self.columns, self.hidden, strict=True)
        return Position(
            self.variant,
            tuple([blank * hidden + column[hidden:] for column, hidden in columns]),
            self.hidden,
            self.stock if self.stock_seen else blank * len(self.stock),
            self.reserve,
            self.runs,
            self.foundations,
            self.waste,
            self.stock_seen,
        )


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

    has_microsoft_deals: ClassVar[bool] = False  # `ms146692`
    has_reserve = False  # one that is dealt, and unlike cells takes no card

    @abstractmethod
    def requirements(self, variant: "Variant") -> dict[str, bool]:
        """What the rules and the solver assume of a variant, each with whether it holds."""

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

    # The piles are found in the same way for all.

    def count(self, position: Position, area: Area) -> int:
        if area is self.tableau:
            return len(position.columns)
        if area is RESERVE:
            return len(position.reserve)
        if area is FOUNDATION:
            return len(position.foundations)
        return int(area is Area.WASTE and self.has_waste)

    def piles(self, position: Position) -> list[Pile]:
        counts = map(len, (position.columns, position.reserve, position.foundations))
        return list(_piles(self.tableau, *counts, self.has_waste))

    def in_sight(self, position: Position) -> Iterator[tuple[Pile, int, Card]]:
        """Each face-up card, after its pile and row."""
        for pile in self.piles(position):
            cards = position.cards(pile)
            for row in range(position.face_down(pile), len(cards)):
                yield pile, row, cards[row]


@cache
def _piles(tableau: Area, *counts: int) -> tuple[Pile, ...]:
    areas = (tableau, RESERVE, FOUNDATION, Area.WASTE)
    return tuple(
        Pile(area, n) for area, count in zip(areas, counts, strict=True) for n in range(count)
    )


class Difficulty(StrEnum):
    """A judgement, from how many deals can be won and how many of those the hint wins."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Variant:
    """One game. Making one that its family cannot play raises ValueError."""

    id: str
    name: str
    family: Family
    columns: int = 7
    kings_only: bool = True  # what an empty column takes
    suits: tuple[Suit, ...] = tuple(Suit)  # what clubs, spades, hearts and diamonds become
    decks: int = 1
    nicknames: tuple[str, ...] = ()
    difficulty: Difficulty = Difficulty.MEDIUM

    def __post_init__(self) -> None:
        needs = {"whole decks": self.decks > 0 and len(self.suits) == len(Suit)}
        needs["ten columns and two decks at most"] = self.columns <= 10 and self.decks <= 2
        needs |= self.family.requirements(self)
        if unmet := [need for need, met in needs.items() if not met]:
            raise ValueError(f"{self.id}: the {self.family.id} family needs {' and '.join(unmet)}")

    @property
    def has_twins(self) -> bool:
        return self.decks > 1 or len(set(self.suits)) < len(Suit)

    @property
    def cards(self) -> int:
        return self.decks * len(DECK)

    def __hash__(self) -> int:
        return hash(self.id)
