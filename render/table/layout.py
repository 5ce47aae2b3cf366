"""Where everything goes."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from engine.cards import Card
from render.paint.sheet import Box
from render.view import BoardView, Cell, Slot

WIDTH = 1080
HEIGHT = 1280  # of the pictures that are not boards
HEADER_HEIGHT = 92
GUTTER_WIDTH = 52
TABLEAU_TOP = 142
STOCK_BOX = Box.at(GUTTER_WIDTH, 9, 104, 74)

# A board's heights. On a phone, each leaves room for a caption and buttons: see docs/board.md.
SHORT, USUAL, TALL = 800, 1104, 1240
_MOST_ROWS_SHORT, _MOST_ROWS_USUAL = 9, 25

# Few pitches, so that most moves leave the other cards where they were and sprites are reused.
# Past 30 rows, though, every pixel counts.
PITCHES = (92, 82, 74, 67, 61, 57, 52, 47, 45, 43, 41, 39, 38, *range(36, 19, -1))
_FULL_PITCH = 67  # shows the largest index; only past it is height spent on a whole last card
_LARGE_PITCH = 57  # large print folds sequences to come this far, and no further
_FOLDED_SHARE = 0.85
_FACE_DOWN_PITCH = 24
_CUT_CARD_EXTRA = 6
_FOOT = 6

Column = Sequence[Card | None]


def card_height(width: int) -> int:
    return max(round(width * 1.42), 148)


def reserve_box(slot: Slot) -> Box:
    return Box.at(GUTTER_WIDTH + 9 + slot.slot * 202, 12, 124, 68)


def board_height(view: BoardView, large_print: bool, rows: int = 0) -> int:
    rows = max(view.tallest, rows)
    # Once a run has gone the columns shorten, but only until the next one is put together.
    if rows <= _MOST_ROWS_SHORT and not view.runs:
        return SHORT
    # On a phone, a tall board's header scrolls out of view, and a reserve would go with it.
    if rows > _MOST_ROWS_USUAL or (large_print and not any(view.reserve)):
        return TALL
    return USUAL


def _even_pitch(rows: int, room: int) -> int:
    return next(pitch for pitch in PITCHES if rows * pitch <= room)


def _own_pitches(column: Column, room: int) -> list[int]:
    """Row by row, for large print: the cards that have to be read take room from the others.

    Face-down cards give it first, then those inside a sequence, which its two ends imply.
    """
    even, hidden = _even_pitch(len(column), room), column.count(None)
    face_down = min(_FACE_DOWN_PITCH, even)
    cards = [card for card in column if card]
    room -= hidden * face_down
    inside = [
        0 < row < len(cards) - 1 and card.goes_on(cards[row - 1]) and cards[row + 1].goes_on(card)
        for row, card in enumerate(cards)
    ]
    folded, plain = sum(inside), len(cards) - sum(inside)
    large = small = min(_even_pitch(len(cards), room), _FULL_PITCH)
    if folded and large < _LARGE_PITCH:
        least = min(pitch for pitch in PITCHES if pitch >= even * _FOLDED_SHARE)
        large = min(_even_pitch(plain, room - folded * least), _LARGE_PITCH)
        small = min(_even_pitch(folded, room - plain * large), large)
    return [face_down] * hidden + [small if is_inside else large for is_inside in inside]


@dataclass(frozen=True, slots=True)
class Layout:
    card_width: int
    step: int  # from one column to the next
    pitch: int  # from one row to the next
    large_print: bool
    left: int = GUTTER_WIDTH
    top: int = TABLEAU_TOP
    bottom: int = HEIGHT - _FOOT
    own_edges: Mapping[int, Sequence[int]] = field(default_factory=dict)  # where `pitch` won't fit

    @classmethod
    def fitting(cls, view: BoardView, large_print: bool, height: int, rows: int = 0) -> "Layout":
        """For a picture of that height, spaced for at least `rows` rows."""
        step = (WIDTH - GUTTER_WIDTH - 2) // len(view.columns)
        width = step - (8 if step > 120 else 6)
        rows, bottom = max(view.tallest, rows), height - _FOOT
        room = bottom - TABLEAU_TOP - _CUT_CARD_EXTRA

        def fits(pitch: int) -> bool:
            if pitch > _FULL_PITCH:
                return TABLEAU_TOP + (rows - 1) * pitch + card_height(width) <= bottom
            return large_print or rows * pitch <= room

        pitch = next(filter(fits, PITCHES))
        own_edges = {
            index: list(accumulate(_own_pitches(column, room), initial=0))
            for index, column in enumerate(view.columns)
            if len(column) * pitch > room
        }
        return cls(width, step, pitch, large_print, bottom=bottom, own_edges=own_edges)

    def edges(self, column: int) -> Sequence[int]:
        """How far below `top` each of a column's rows starts, and the last one ends."""
        return self.own_edges.get(column) or range(0, HEIGHT, self.pitch)

    def row_at(self, column: int, y: int) -> int:
        """Negative above the first row, and maybe past the column's end."""
        edges = self.own_edges.get(column)
        return bisect_right(edges, y - self.top) - 1 if edges else (y - self.top) // self.pitch

    def strip(self, cell: Cell) -> Box:
        """The part of a card that shows when another lies on it."""
        left, edges = self.left + cell.column * self.step, self.edges(cell.column)
        top, bottom = self.top + edges[cell.row], self.top + edges[cell.row + 1]
        return Box(left, top, left + self.card_width, bottom)

    def card(self, cell: Cell) -> Box:
        """An uncovered card, which is cut short at the foot of the picture."""
        left, top, right, _ = self.strip(cell)
        return Box(left, top, right, min(top + card_height(self.card_width), self.bottom))

    def exposed(self, view: BoardView, column: int) -> Box:
        """A column's last card, or its empty place."""
        return self.card(Cell(column, max(len(view.columns[column]) - 1, 0)))

    def showing(self, view: BoardView, cell: Cell) -> Box:
        """As much of a card as can be seen."""
        exposed = cell.row == len(view.columns[cell.column]) - 1
        return self.card(cell) if exposed else self.strip(cell)

    def packet(self, view: BoardView, cell: Cell) -> Box:
        """A card with all that lies on it."""
        return self.strip(cell)._replace(bottom=self.exposed(view, cell.column).bottom)
