"""The columns of cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.cards import Card
from render.cards import RADIUS, SEAM, back_rows, face_rows, lay_cards, strip_rows
from render.inks import SUIT_INKS, Ink, mixed
from render.layout import Layout, card_height
from render.lettering import lettering
from render.sheet import Box, Sheet
from render.view import Back, BoardView, Cell

_FAINT_SEAM = mixed(Ink.PAPER, Ink.EDGE, 1)


@lru_cache(maxsize=8)
def _empty_place(width: int, kings_only: bool) -> Sheet:
    sheet = Sheet(width, card_height(width))
    place = sheet.box._replace(top=SEAM)
    sheet.rounded(Ink.SHADE, place, RADIUS)
    sheet.rounded(Ink.MUTED, place, RADIUS, thickness=2)
    if kings_only:
        sheet.centre(Ink.MUTED, lettering("K", width * 3 // 5), *place.centre)
    return sheet


def sequences(column: Sequence[Card | None]) -> Iterator[tuple[Card, int, int]]:
    """Each stretch of two or more cards in suit and order: its last card, first and last row."""
    first = 0
    for row, (card, child) in enumerate(zip(column, (*column[1:], None), strict=True)):
        if not (card and child and child.goes_on(card)):
            if card and row > first:
                yield card, first, row
            first = row + 1


def _join(sheet: Sheet, card: Card, first: Box, last: Box) -> None:
    """Fades the seams inside a sequence, and brackets it."""
    for top in range(first.bottom, last.bottom, first.height):
        sheet.fill(_FAINT_SEAM, Box(first.left + 7, top, first.right - 7, top + SEAM))
    inset = first.height // 3
    line = Box(first.right - 9, first.top + inset + SEAM, first.right - 4, last.bottom - inset)
    shade = mixed(Ink.PAPER, SUIT_INKS[card.suit], 2)
    sheet.fill(shade, line)
    sheet.fill(shade, Box(line.left + 1, line.top - 1, line.right - 1, line.bottom + 1))


def draw_tableau(sheet: Sheet, layout: Layout, view: BoardView, back: Back) -> None:
    width, pitch, large_print = layout.card_width, layout.pitch, layout.large_print
    for index, column in enumerate(view.columns):
        exposed = layout.exposed(view, index)
        if not column:
            sheet.put(_empty_place(width, view.variant.kings_only), exposed.left, exposed.top)
            continue
        *covered, last = column
        assert last, "an uncovered card has turned up"
        rows = [
            strip_rows(card, width, pitch, large_print) if card else back_rows(back, width, pitch)
            for card in covered
        ]
        rows.append(face_rows(last, width, exposed.height, large_print))
        lay_cards(sheet, b"".join(rows), exposed._replace(top=layout.top))
        for card, start, end in sequences(column):
            _join(sheet, card, layout.strip(Cell(index, start)), layout.strip(Cell(index, end)))
