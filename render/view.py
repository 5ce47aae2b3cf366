"""What the renderer is told: the board without its secrets, the marks on it, and the theme."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.position import Position
from engine.variants import RUNS_TO_WIN, Variant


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
    """A place in the tableau, counted from 0."""

    column: int
    row: int


class Slot(NamedTuple):
    """A place in the reserve, counted from 0."""

    slot: int


@dataclass(frozen=True, slots=True)
class Arrow:
    """A suggested move: from a card, or the stock, to the end of a column."""

    source: Cell | Slot | None  # None is the stock
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Marks:
    arrived: tuple[Cell, ...] = ()  # the first card of each packet that the last move put down
    turned_up: tuple[Cell, ...] = ()
    selected_column: int | None = None
    selected: Cell | Slot | None = None  # a packet, by its first card
    hint: Arrow | None = None
    mistake: Arrow | None = None  # the move that lost the game, in a review
    waiting: tuple[Cell | Slot, ...] = ()  # cards that wait for each other, in a lock
    played: Arrow | None = None  # a move that a review shows, and does not blame


@dataclass(frozen=True, slots=True)
class BoardView:
    variant: Variant
    columns: tuple[tuple[Card | None, ...], ...]  # None is a face-down card
    stock: int
    reserve: tuple[Card | None, ...]  # None is a played slot
    runs: tuple[Suit, ...]
    marks: Marks = Marks()

    @property
    def won(self) -> bool:
        return len(self.runs) == RUNS_TO_WIN

    @property
    def tallest(self) -> int:
        """How many cards the longest column holds."""
        return max(map(len, self.columns))

    @classmethod
    def of(cls, position: Position, marks: Marks | None = None) -> "BoardView":
        columns = tuple(
            (None,) * hidden + column[hidden:]
            for column, hidden in zip(position.columns, position.hidden, strict=True)
        )
        stock, marks = len(position.stock), marks or Marks()
        return cls(position.variant, columns, stock, position.reserve, position.runs, marks)
