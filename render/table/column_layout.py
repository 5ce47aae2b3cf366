"""Where the cards go in a tableau of columns."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from engine.model.builds import Build
from engine.model.cards import Card
from render.paint.geometry import Point
from render.paint.sheet import Box
from render.table.header_layout import Header, header_of
from render.table.sizes import GUTTER_WIDTH, WIDTH, card_height
from render.view import BoardView, Cell

NAMES_HEIGHT = 50

# A board's heights. On a phone, each leaves room for a caption and buttons: see docs/board.md.
SHORT, MIDDLING, USUAL, TALL = 800, 880, 1104, 1240
_MOST_ROWS_SHORT, _MOST_ROWS_USUAL = 9, 25
_GROWTH = 200  # past TALL, once a column would be too tight to read

# Few pitches, so that most moves leave the other cards where they were and sprites are reused.
# Past 30 rows, though, every pixel counts.
PITCHES = (92, 82, 74, 67, 61, 57, 52, 47, 45, 43, 41, 39, 38, *range(36, 19, -1))
_FULL_PITCH = 67  # shows the largest index; only past it is height spent on a whole last card
_LARGE_PITCH = 57  # large print folds sequences to come this far, and no further
_MIDDLING_PITCH = 47  # rather than go below it, a board grows
_FOLDED_SHARE = 0.85
_FACE_DOWN_PITCH = 24
_CUT_CARD_EXTRA = 6
_FOOT = 6

Column = Sequence[Card | None]


def columns_height(view: BoardView, large_print: bool, rows: int) -> int:
    rows = max(view.tallest, rows)

    def needed(pitch: int) -> int:
        return _top(view) + rows * pitch + _CUT_CARD_EXTRA + _FOOT

    if rows > _MOST_ROWS_USUAL:
        least = needed(PITCHES[-1])
        return max(least + (TALL - least) % _GROWTH, TALL)
    if not _piles_up(view):
        if needed(_LARGE_PITCH if large_print else _MIDDLING_PITCH) <= MIDDLING:
            return MIDDLING
    # Once a run has gone the columns shorten, but only until the next one is put together.
    elif rows <= _MOST_ROWS_SHORT and not view.runs:
        return SHORT
    # On a phone, a tall board's header scrolls out of view, and its cards would go with it.
    return TALL if large_print and not (any(view.reserve) or view.foundations) else USUAL


def _piles_up(view: BoardView) -> bool:
    """Where any card moves and none leaves alone, columns are long for most of a game."""
    return view.variant.family.lifts_any_card and not view.foundations


def _top(view: BoardView) -> int:
    return header_of(view.variant).box.bottom + NAMES_HEIGHT


def _even_pitch(rows: int, room: int) -> int:
    return next(pitch for pitch in PITCHES if rows * pitch <= room)


def _own_pitches(column: Column, room: int, build: Build) -> list[int]:
    """Row by row, for large print: the cards that have to be read take room from the others.

    Face-down cards give it first, then those inside a sequence, which its two ends imply.
    """
    even, hidden = _even_pitch(len(column), room), column.count(None)
    face_down = min(_FACE_DOWN_PITCH, even)
    cards = [card for card in column if card]
    room -= hidden * face_down
    joins = [False, *(build.allows(child, card) for card, child in pairwise(cards)), False]
    inside = [above and below for above, below in pairwise(joins)]
    folded, plain = sum(inside), len(cards) - sum(inside)
    large = small = min(_even_pitch(len(cards), room), _FULL_PITCH)
    if folded and large < _LARGE_PITCH:
        least = min(pitch for pitch in PITCHES if pitch >= even * _FOLDED_SHARE)
        large = min(_even_pitch(plain, room - folded * least), _LARGE_PITCH)
        small = min(_even_pitch(folded, room - plain * large), large)
    return [face_down] * hidden + [small if is_inside else large for is_inside in inside]


@dataclass(frozen=True, slots=True)
class ColumnLayout:
    header: Header
    card_width: int
    step: int  # from one column to the next
    pitch: int  # from one row to the next
    large_print: bool
    left: int
    top: int
    bottom: int
    own_edges: Mapping[int, Sequence[int]] = field(default_factory=dict)  # where `pitch` won't fit

    @classmethod
    def fitting(
        cls, view: BoardView, large_print: bool, height: int, rows: int = 0
    ) -> "ColumnLayout":
        step = (WIDTH - GUTTER_WIDTH - 2) // len(view.columns)
        width = step - (8 if step > 120 else 6)
        rows, top, bottom = max(view.tallest, rows), _top(view), height - _FOOT
        room = bottom - top - _CUT_CARD_EXTRA

        def fits(pitch: int) -> bool:
            if pitch > _FULL_PITCH:
                return top + (rows - 1) * pitch + card_height(width) <= bottom
            return large_print or rows * pitch <= room

        pitch = next(filter(fits, PITCHES))
        own_edges = {
            index: list(accumulate(_own_pitches(column, room, view.sequence_build), initial=0))
            for index, column in enumerate(view.columns)
            if len(column) * pitch > room
        }
        header = header_of(view.variant)
        return cls(header, width, step, pitch, large_print, GUTTER_WIDTH, top, bottom, own_edges)

    def edges(self, column: int) -> Sequence[int]:
        """How far below `top` each of a column's rows starts, and the last one ends."""
        return self.own_edges.get(column) or range(0, self.bottom + self.pitch, self.pitch)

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

    def handle(self, cell: Cell, heading: int) -> Point:
        """Where an arrow leaves a card, for the right (1) or the left (-1)."""
        strip = self.strip(cell)
        return strip.right + 4 if heading > 0 else strip.left - 8, strip.centre[1]

    def hides_index(self, view: BoardView, point: Point) -> bool:
        column, x = divmod(round(point[0]) - self.left, self.step)
        if not (0 <= column < len(view.columns) and 6 < x < self.card_width - 10):
            return False
        cards, y = view.columns[column], round(point[1])
        row = min(self.row_at(column, y), len(cards) - 1)
        if row < 0 or cards[row] is None:
            return False
        # Only the middle of an index counts, so that an arrow crosses a column along a seam.
        edges = self.edges(column)
        middle = min((edges[row + 1] - edges[row]) // 2, 44) if row < len(cards) - 1 else 40
        return abs(y - self.top - edges[row] - middle) < middle * 0.7
