"""Where everything goes."""

from dataclasses import dataclass

from render.paint.sheet import Box
from render.view import BoardView, Cell, Slot

WIDTH, HEIGHT = 1080, 1280
HEADER_HEIGHT = 92
GUTTER_WIDTH = 52
TABLEAU_TOP = 142
TABLEAU_BOTTOM = HEIGHT - 8
STOCK_BOX = Box.at(GUTTER_WIDTH, 9, 104, 74)

# Few pitches, so that most moves leave the other cards where they were and sprites are reused.
# Past 30 rows, though, every pixel counts.
PITCHES = (92, 82, 74, 67, 61, 56, 52, 48, 45, 42, 39, *range(37, 20, -1))
_WHOLE_CARD_PITCH = 52  # below this, strips need the height more than the last card's picture
_CUT_CARD_EXTRA = 12


def card_height(width: int) -> int:
    return max(round(width * 1.42), 148)


def reserve_box(slot: Slot) -> Box:
    return Box.at(GUTTER_WIDTH + 9 + slot.slot * 202, 12, 124, 68)


@dataclass(frozen=True, slots=True)
class Layout:
    card_width: int
    step: int  # from one column to the next
    pitch: int  # from one row to the next
    large_print: bool
    left: int = GUTTER_WIDTH
    top: int = TABLEAU_TOP
    bottom: int = TABLEAU_BOTTOM

    @classmethod
    def fitting(cls, columns: int, rows: int, large_print: bool) -> "Layout":
        step = (WIDTH - GUTTER_WIDTH - 2) // columns
        width = step - (8 if step > 120 else 6)

        def fits(pitch: int) -> bool:
            whole = pitch >= _WHOLE_CARD_PITCH and not large_print
            last = card_height(width) if whole else pitch + _CUT_CARD_EXTRA
            return (rows - 1) * pitch + last <= TABLEAU_BOTTOM - TABLEAU_TOP

        return cls(width, step, next(filter(fits, PITCHES)), large_print)

    def strip(self, cell: Cell) -> Box:
        """The part of a card that shows when another lies on it."""
        left, top = self.left + cell.column * self.step, self.top + cell.row * self.pitch
        return Box(left, top, left + self.card_width, top + self.pitch)

    def card(self, cell: Cell) -> Box:
        """An uncovered card, which is cut short at the foot of the picture."""
        left, top, right, _ = self.strip(cell)
        return Box(left, top, right, min(top + card_height(self.card_width), self.bottom))

    def exposed(self, view: BoardView, column: int) -> Box:
        """A column's last card, or its empty place."""
        return self.card(Cell(column, max(len(view.columns[column]) - 1, 0)))

    def packet(self, view: BoardView, cell: Cell) -> Box:
        """A card with all that lies on it."""
        return self.strip(cell)._replace(bottom=self.exposed(view, cell.column).bottom)
