"""Why a move was refused. These carry facts; the bot finds the words."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.model.cards import Card
from engine.model.moves import Move, Pile


class MoveError(Exception):
    """A move that was unreadable, ambiguous or illegal."""


@dataclass
class UnreadableMove(MoveError):
    column_alone: bool = False
    run_together: bool = False  # several moves, which can be divided in more than one way
    standard: bool = False  # it stands among moves in FreeCell's standard notation


@dataclass
class AmbiguousMove(MoveError):
    candidates: tuple[Move, ...]
    turns: int = 0  # of the stock, before any of them


class Rule(Enum):
    GAME_WON = auto()
    NO_STOCK = auto()
    STOCK_DEALT = auto()
    NO_RESERVE = auto()
    NO_SUCH_SLOT = auto()
    EMPTY_SLOT = auto()
    NO_SUCH_COLUMN = auto()
    EMPTY_COLUMN = auto()
    ROWS_START_AT_ONE = auto()
    NO_SUCH_ROW = auto()
    FACE_DOWN = auto()
    SAME_COLUMN = auto()
    WRONG_PARENT = auto()
    KING_ON_CARD = auto()
    KINGS_ONLY = auto()
    NOT_IN_SIGHT = auto()
    RANK_NOT_IN_SIGHT = auto()
    PARENT_COVERED = auto()
    PARENT_NOT_IN_SIGHT = auto()
    PARENT_IN_RESERVE = auto()
    PARENT_IN_SAME_COLUMN = auto()
    ALREADY_IN_PLACE = auto()
    NO_EMPTY_COLUMN = auto()
    NOTHING_FITS = auto()
    DEPENDS_ON_UNSEEN = auto()  # the real reason would give away a hidden card
    FITS_NO_UNSEEN = auto()  # it fails whichever card has just turned up in `column`
    NO_SUCH_AREA = auto()  # the game has no pile of the kind of `pile`
    NO_SUCH_PILE = auto()
    EMPTY_PILE = auto()
    SAME_PILE = auto()
    TAKES_NO_CARD = auto()
    NOT_ONE_LOWER = auto()
    NOT_ALTERNATING = auto()
    NOT_NEXT_IN_SUIT = auto()
    NOT_A_NEIGHBOUR = auto()
    NOT_A_SEQUENCE = auto()  # `other` breaks the sequence under `card`
    MIXED_SUITS = auto()
    TOO_MANY_PARTS = auto()  # `count` is the most that can move
    TOO_MANY_CARDS = auto()  # likewise
    ONE_CARD_ONLY = auto()
    CELL_TAKEN = auto()
    WRONG_FOUNDATION = auto()  # `pile` is the card's own
    NOT_NEXT_HOME = auto()  # `other` is next
    STAYS_HOME = auto()
    STAYS_ON_WASTE = auto()
    COVERED = auto()  # by the card at `pile`
    FILL_BEFORE_DEALING = auto()
    STOCK_PLAYED_OUT = auto()
    NOWHERE_TO_GO = auto()  # a card with several parents has none free
    PARENT_HOME = auto()
    PARENT_IN_CELL = auto()
    PARENT_ON_WASTE = auto()
    ALREADY_HOME = auto()
    OUT_OF_REACH = auto()  # seen in the stock, but no draw leaves it on top
    NO_FREE_CELL = auto()
    ALL_COLUMNS_FILLED = auto()
    NOT_IN_PILE = auto()
    DOES_NOT_END_IN = auto()


@dataclass
class IllegalMove(MoveError):
    rule: Rule
    card: Card | None = None  # the card that was to move
    other: Card | None = None  # the card that it was to go on, or needs
    column: int | None = None
    count: int | None = None
    pile: Pile | None = None
