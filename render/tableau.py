"""The columns of cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.cards import Card
from render.cards import RADIUS, lay_back, lay_face, lay_strip
from render.inks import SUIT_INKS, Ink
from render.layout import Layout, card_height
from render.lettering import lettering
from render.sheet import Box, Sheet
from render.view import Back, BoardView, Cell


@lru_cache(maxsize=8)
def _empty_place(width: int, kings_only: bool) -> Sheet:
    sheet = Sheet(width, card_height(width))
    sheet.rounded(Ink.SHADE, sheet.box, RADIUS)
    sheet.rounded(Ink.MUTED, sheet.box, RADIUS, thickness=3)
    if kings_only:
        sheet.centre(Ink.MUTED, lettering("K", width * 2 // 3), *sheet.box.centre)
    return sheet


def sequences(column: Sequence[Card | None]) -> Iterator[tuple[Card, int, int]]:
    """Each stretch of two or more cards in suit and order: its last card, first and last row."""
    first = 0
    for row, card in enumerate(column):
        child = column[row + 1] if row + 1 < len(column) else None
        if not (card and child and child.goes_on(card)):
            if card and row > first:
                yield card, first, row
            first = row + 1


def _join(sheet: Sheet, ink: Ink, first: Box, last: Box) -> None:
    inset = first.height // 4
    line = Box(first.right - 8, first.top + inset, first.right - 4, last.bottom - inset)
    sheet.fill(ink, line)
    for end in (
        line._replace(bottom=line.top + 1).lowered(-1),
        line._replace(top=line.bottom - 1).lowered(1),
    ):
        sheet.fill(ink, Box(end.left + 1, end.top, end.right - 1, end.bottom))


def draw_tableau(sheet: Sheet, layout: Layout, view: BoardView, back: Back) -> None:
    for index, column in enumerate(view.columns):
        if not column:
            place = layout.card(Cell(index, 0))
            sheet.put(_empty_place(place.width, view.variant.kings_only), place.left, place.top)
        under = Ink.TABLE
        for row, card in enumerate(column):
            cell = Cell(index, row)
            if card is None:
                lay_back(sheet, back, layout.strip(cell), under)
            elif row < len(column) - 1:
                lay_strip(sheet, card, layout.strip(cell), under, layout.large_print)
            else:
                lay_face(sheet, card, layout.card(cell), under, layout.large_print)
            under = Ink.PAPER if card else Ink.BACK
        for card, first, last in sequences(column):
            ends = layout.strip(Cell(index, first)), layout.strip(Cell(index, last))
            _join(sheet, SUIT_INKS[card.suit], *ends)
