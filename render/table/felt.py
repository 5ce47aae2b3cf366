"""What is printed on the table under the cards: column names, row numbers and the emblem."""

from functools import cache, lru_cache

from language import Catalogue
from render.art.cards import SHADOW
from render.art.symbols import Symbol, symbol
from render.paint.inks import Ink
from render.paint.lettering import Weight, label, lettering
from render.paint.sheet import Box, Sheet
from render.paint.stencils import Stencil
from render.table.column_layout import MIDDLING, NAMES_HEIGHT, ColumnLayout
from render.table.sizes import GUTTER_WIDTH, WIDTH
from render.view import BoardView, Cell

_CROWDED_PITCH = 48
_EMBLEM_SIZE = 380
_WIN_HEIGHT = 1012


def pile_name(name: str, large_print: bool) -> Stencil:
    return label(name, 44, Weight.BLACK) if large_print else label(name, 38)


def name_box(card: Box) -> Box:
    """Above a column's first card."""
    return Box(card.left, card.top - NAMES_HEIGHT + 4, card.right, card.top - 6)


def row_number(row: int, pitch: int, large_print: bool) -> Stencil:
    size = min(pitch + 1, 39) if large_print else min(pitch, 34)
    return label(str(row + 1), size, Weight.BLACK if large_print else Weight.BOLD)


def _in_the_gutter(layout: ColumnLayout, column: int) -> bool:
    """The gutter counts the first column, and with it all that are spaced alike."""
    return layout.own_edges.get(column) == layout.own_edges.get(0)


def row_number_place(layout: ColumnLayout, view: BoardView, cell: Cell) -> Box | None:
    """In the gutter, or else beside the card, if the felt is bare there."""
    strip = layout.strip(cell)
    if _in_the_gutter(layout, cell.column):
        return strip._replace(left=0, right=GUTTER_WIDTH)
    if strip.top < layout.exposed(view, cell.column - 1).bottom + SHADOW:
        return None
    return strip._replace(left=strip.left - GUTTER_WIDTH, right=strip.left)


@lru_cache(maxsize=8)
def _column_names(columns: int, card_width: int, step: int, large_print: bool) -> Sheet:
    sheet = Sheet(WIDTH, NAMES_HEIGHT)
    for column in range(columns):
        card = Box.at(GUTTER_WIDTH + column * step, NAMES_HEIGHT, card_width, 0)
        sheet.centre(Ink.LABEL, pile_name(f"c{column + 1}", large_print), *name_box(card).centre)
    return sheet


@lru_cache(maxsize=1024)
def _number_rows(row: int, pitch: int, large_print: bool, banded: bool) -> bytes:
    sheet = Sheet(GUTTER_WIDTH, pitch, Ink.GLOW if banded else Ink.TABLE)
    ink = Ink.LABEL if large_print or banded else Ink.MUTED
    sheet.centre(ink, row_number(row, pitch, large_print), GUTTER_WIDTH // 2 - 1, pitch // 2 + 1)
    return sheet.rows()


def _number_column(sheet: Sheet, layout: ColumnLayout, view: BoardView, column: int) -> None:
    rows, edges = range(len(view.columns[column])), layout.edges(column)
    for first in rows:
        if place := row_number_place(layout, view, Cell(column, first)):
            break
    else:
        return
    numbers = []  # they adjoin from there on, so one paste does for all
    for row in rows[first:]:
        top, bottom = layout.top + edges[row], layout.top + edges[row + 1]
        # On a crowded board, a band leads the eye across from every fifth number.
        banded = layout.pitch <= _CROWDED_PITCH and (row + 1) % 5 == 0
        if banded:
            sheet.fill(Ink.GLOW, Box(place.left, top, WIDTH, bottom))
        numbers.append(_number_rows(row, bottom - top, layout.large_print, banded))
    sheet.put_rows(b"".join(numbers), place._replace(bottom=bottom))


@cache
def _emblem() -> Sheet:
    sheet = Sheet(_EMBLEM_SIZE, _EMBLEM_SIZE)
    sheet.centre(Ink.GLOW, symbol(Symbol.DISC, _EMBLEM_SIZE), *sheet.box.centre)
    sheet.centre(Ink.TABLE, symbol(Symbol.SCORPION, _EMBLEM_SIZE * 7 // 10), *sheet.box.centre)
    return sheet


def draw_table(sheet: Sheet, layout: ColumnLayout, view: BoardView) -> None:
    names = _column_names(len(view.columns), layout.card_width, layout.step, layout.large_print)
    sheet.put(names, 0, layout.top - NAMES_HEIGHT)
    if layout.pitch > _CROWDED_PITCH and sheet.box.height > MIDDLING and not layout.own_edges:
        left, top = (WIDTH - _EMBLEM_SIZE) // 2 + 22, layout.bottom - _EMBLEM_SIZE - 36
        sheet.put(_emblem(), left, top)
    columns = range(len(view.columns))
    shared = [column for column in columns if _in_the_gutter(layout, column)]
    longest = max(shared, key=lambda column: len(view.columns[column]))
    for column in columns:
        if column == longest or column not in shared:
            _number_column(sheet, layout, view, column)


def draw_win(sheet: Sheet, header: Box, say: Catalogue) -> None:
    """Takes the place of the table, above or below the header, once every card has gone."""
    table = Box(0, 0, WIDTH, header.top) if header.top else sheet.box._replace(top=header.bottom)

    def scaled(length: int) -> int:
        return length * min(table.height, _WIN_HEIGHT) // _WIN_HEIGHT

    centre, middle = WIDTH // 2, table.centre[1] - scaled(96)
    sheet.centre(Ink.GLOW, symbol(Symbol.DISC, scaled(640)), centre, middle)
    sheet.centre(Ink.SHADE, symbol(Symbol.DISC, scaled(580)), centre, middle)
    sheet.centre(Ink.GOLD, symbol(Symbol.SCORPION, scaled(430)), centre, middle - scaled(5))
    words = lettering(say("picture-won"), scaled(130), Weight.BLACK, room=WIDTH - 80)
    sheet.centre(Ink.LABEL, words, centre, middle + scaled(440))
    for x, y, size in (
        (150, -270, 80),
        (225, -340, 40),
        (925, -300, 56),
        (940, 240, 84),
        (130, 270, 48),
    ):
        sheet.centre(Ink.GOLD, symbol(Symbol.SPARKLE, size), x, middle + scaled(y))
