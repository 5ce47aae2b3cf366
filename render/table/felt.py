"""What is printed on the table under the cards: column names, row numbers and the emblem."""

from functools import cache, lru_cache

from language import Catalogue
from render.art.symbols import Symbol, symbol
from render.paint.inks import Ink
from render.paint.lettering import Weight, label, lettering
from render.paint.sheet import Box, Sheet
from render.paint.stencils import Stencil
from render.table.layout import GUTTER_WIDTH, HEADER_HEIGHT, HEIGHT, TABLEAU_TOP, WIDTH, Layout
from render.view import BoardView, Cell

_CROWDED_PITCH = 48
_EMBLEM_SIZE = 380
_EMBLEM_BOX = Box.around(WIDTH // 2 + 22, HEIGHT - 232, _EMBLEM_SIZE, _EMBLEM_SIZE)
_NAMES_HEIGHT = TABLEAU_TOP - HEADER_HEIGHT


def column_name(column: int, large_print: bool) -> Stencil:
    return label(f"c{column + 1}", *((44, Weight.BLACK) if large_print else (38, Weight.BOLD)))


def column_name_box(layout: Layout, column: int) -> Box:
    strip = layout.strip(Cell(column, 0))
    return Box(strip.left, strip.top - _NAMES_HEIGHT + 4, strip.right, strip.top - 6)


def row_number(row: int, pitch: int, large_print: bool) -> Stencil:
    size = min(pitch + 1, 39) if large_print else min(pitch, 34)
    return label(str(row + 1), size, Weight.BLACK if large_print else Weight.BOLD)


def row_number_box(layout: Layout, row: int) -> Box:
    height = min(layout.pitch + 2, 48)
    _, middle = layout.strip(Cell(0, row)).centre
    return Box.around(GUTTER_WIDTH // 2 - 1, middle + 1, GUTTER_WIDTH - 6, height)


@lru_cache(maxsize=4)
def _column_names(columns: int, card_width: int, step: int, large_print: bool) -> Sheet:
    sheet = Sheet(WIDTH, _NAMES_HEIGHT)
    layout = Layout(card_width, step, pitch=0, large_print=large_print, top=_NAMES_HEIGHT)
    for column in range(columns):
        name = column_name(column, large_print)
        sheet.centre(Ink.LABEL, name, *column_name_box(layout, column).centre)
    return sheet


@lru_cache(maxsize=1024)
def _gutter_rows(row: int, pitch: int, large_print: bool) -> bytes:
    sheet = Sheet(GUTTER_WIDTH, pitch, Ink.GLOW if _is_banded(row, pitch) else Ink.TABLE)
    ink = Ink.LABEL if large_print or _is_banded(row, pitch) else Ink.MUTED
    sheet.centre(ink, row_number(row, pitch, large_print), GUTTER_WIDTH // 2 - 1, pitch // 2 + 1)
    return sheet.rows()


def _is_banded(row: int, pitch: int) -> bool:
    """On a crowded board, a band leads the eye across from every fifth number."""
    return pitch <= _CROWDED_PITCH and (row + 1) % 5 == 0


@cache
def _emblem() -> Sheet:
    sheet = Sheet(_EMBLEM_SIZE, _EMBLEM_SIZE)
    sheet.centre(Ink.GLOW, symbol(Symbol.DISC, _EMBLEM_SIZE), *sheet.box.centre)
    sheet.centre(Ink.TABLE, symbol(Symbol.SCORPION, _EMBLEM_SIZE * 7 // 10), *sheet.box.centre)
    return sheet


def draw_table(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    names = _column_names(len(view.columns), layout.card_width, layout.step, layout.large_print)
    sheet.put(names, 0, HEADER_HEIGHT)
    if layout.pitch > _CROWDED_PITCH:
        sheet.put(_emblem(), _EMBLEM_BOX.left, _EMBLEM_BOX.top)
    rows, pitch = range(view.tallest), layout.pitch
    gutter = Box.at(0, layout.top, GUTTER_WIDTH, len(rows) * pitch)
    sheet.put_rows(b"".join(_gutter_rows(row, pitch, layout.large_print) for row in rows), gutter)
    for row in rows:
        if _is_banded(row, pitch):
            sheet.fill(Ink.GLOW, layout.strip(Cell(0, row))._replace(right=WIDTH))


def draw_win(sheet: Sheet, say: Catalogue) -> None:
    """Takes the place of the table once every card has gone."""
    sheet.centre(Ink.GLOW, symbol(Symbol.DISC, 640), WIDTH // 2, 560)
    sheet.centre(Ink.SHADE, symbol(Symbol.DISC, 580), WIDTH // 2, 560)
    sheet.centre(Ink.GOLD, symbol(Symbol.SCORPION, 430), WIDTH // 2, 555)
    words = lettering(say("picture-won"), 130, Weight.BLACK, room=WIDTH - 80)
    sheet.centre(Ink.LABEL, words, WIDTH // 2, 1020)
    for x, y, size in (
        (150, 290, 80),
        (225, 200, 40),
        (925, 260, 56),
        (940, 800, 84),
        (130, 830, 48),
    ):
        sheet.centre(Ink.GOLD, symbol(Symbol.SPARKLE, size), x, y)
