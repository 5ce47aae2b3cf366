"""What the renderer is told: the board without its secrets, the marks on it, and the theme."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple

from engine.model.builds import Build
from engine.model.cards import BLANK, DECK, Card, Suit
from engine.model.moves import WASTE, Pile
from engine.model.position import FOUNDATION_SUITS, Goal, Position, Variant
from engine.variants import VARIANTS


class Back(StrEnum):
    BLUE = "blue"
    RED = "red"
    SCORPION = "scorpion"


class Background(StrEnum):
    GREEN = "green"
    DARK = "dark"
    CONTRAST = "contrast"


@dataclass(frozen=True, slots=True)
class Theme:
    four_colour: bool = False
    back: Back = Back.BLUE
    background: Background = Background.GREEN
    large_print: bool = False


class Cell(NamedTuple):
    """A place in the tableau, counted from 0. Each place of a layout is a column of one card."""

    column: int
    row: int


class Slot(NamedTuple):
    """A place in the reserve, or a free cell, counted from 0."""

    slot: int


Location = Cell | Slot | Pile  # a Pile is a foundation or the waste, and means its top card


def name_of(location: Location) -> str:
    if isinstance(location, Cell):
        return f"c{location.column + 1}:{location.row + 1}"
    return f"r{location.slot + 1}" if isinstance(location, Slot) else str(location)


@dataclass(frozen=True, slots=True)
class Arrow:
    """A suggested move: from a card, or the stock, to the end of a column or to another pile."""

    source: Location | None  # None is the stock
    target: int | Location | None = None  # a number is a column's; a deal has no target
    card: Card | None = None  # a seen card that is out of reach, until so many `turns` are dealt
    turns: int = 0


@dataclass(frozen=True, slots=True)
class Marks:
    arrived: tuple[Location, ...] = ()  # the first card of each packet that the last move put down
    turned_up: tuple[Cell, ...] = ()
    selected_column: int | None = None
    selected: Location | None = None  # a packet, by its first card
    hint: Arrow | None = None
    mistake: Arrow | None = None  # the move that lost the game, in a review
    waiting: tuple[Location, ...] = ()  # cards that wait for each other, in a lock
    played: Arrow | None = None  # a move that a review shows, and does not blame
    onward: tuple[Arrow, ...] = ()  # moves to come, numbered on from the hint
    choices: tuple[Arrow, ...] = ()  # a puzzle's, numbered and all alike


@dataclass(frozen=True, slots=True)
class BoardView:
    variant: Variant
    columns: tuple[tuple[Card | None, ...], ...]  # None is a face-down card
    stock: int
    reserve: tuple[Card | None, ...]  # None is a played slot, or a free cell
    runs: tuple[Suit, ...]
    marks: Marks = Marks()
    foundations: tuple[int, ...] = ()  # how many cards each holds
    waste: tuple[Card, ...] = ()  # those that show, the top card last
    turns_over: bool = False  # the stock is empty, and a deal refills it from the waste

    def __reduce__(self) -> tuple[Callable[..., "BoardView"], tuple[object, ...]]:
        """Each board goes to the process that draws it, and cards are slow to pickle one by one."""
        variant = self.variant.id if VARIANTS.get(self.variant.id) is self.variant else self.variant
        columns = [bytes(map(_NUMBERS.__getitem__, column)) for column in self.columns]
        return _unpickled, (variant, columns, *_OTHER_FIELDS(self))

    @property
    def won(self) -> bool:
        match self.variant.family.goal:
            case Goal.RUNS:
                return len(self.runs) == self.runs_to_win
            case Goal.FOUNDATIONS:
                return sum(self.foundations) == self.variant.cards
            case Goal.LAYOUT:
                return not any(self.columns)

    @property
    def runs_to_win(self) -> int:
        return len(Suit) * self.variant.decks

    @property
    def deals_left(self) -> int:
        """Where a deal puts a card on each column."""
        return -(-self.stock // len(self.columns))

    @property
    def tallest(self) -> int:
        """How many cards the longest column holds."""
        return max(map(len, self.columns))

    @property
    def sequence_build(self) -> Build:
        """What holds a sequence together. Where runs win, only their own suit does."""
        family = self.variant.family
        return Build.IN_SUIT if family.goal is Goal.RUNS else family.build

    def card_at(self, location: Location) -> Card | None:
        if isinstance(location, Cell):
            return self.columns[location.column][location.row]
        if isinstance(location, Slot):
            return self.reserve[location.slot]
        if location == WASTE:
            return self.waste[-1] if self.waste else None
        rank = self.foundations[location.number]
        return Card(rank, FOUNDATION_SUITS[location.number]) if rank else None

    def is_covered(self, place: int) -> bool:
        """By a card of another place."""
        covers = self.variant.family.covers
        return bool(covers) and any(self.columns[cover] for cover in covers[place])

    @classmethod
    def of(cls, position: Position, marks: Marks | None = None) -> "BoardView":
        family = position.variant.family
        columns = tuple(map(position.shown, family.piles(position)[: len(position.columns)]))
        return cls(
            position.variant,
            columns,
            len(position.stock),
            position.reserve,
            position.runs,
            marks or Marks(),
            position.foundations,
            position.waste[-family.fan() :],
            turns_over=bool(position.waste and not position.stock)
            and not family.deal_fault(position),
        )


_CARDS = (None, BLANK, *DECK)
_NUMBERS = {card: number for number, card in enumerate(_CARDS)}
_OTHER_FIELDS = attrgetter(*(field.name for field in fields(BoardView)[2:]))


def _unpickled(variant: Variant | str, columns: list[bytes], *others: Any) -> BoardView:
    cards = tuple(tuple(map(_CARDS.__getitem__, column)) for column in columns)
    return BoardView(VARIANTS[variant] if isinstance(variant, str) else variant, cards, *others)
