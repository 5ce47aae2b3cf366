"""The picture of a board."""

from engine.deals import dealt_order, opening
from engine.variants import SCORPION
from language import ENGLISH, catalogue
from render.art.cards import back_rows, face_rows, strip_rows
from render.celebration import win_banner
from render.overlay.highlights import draw_highlights
from render.paint.sheet import Sheet
from render.table.column_layout import ColumnLayout
from render.table.felt import draw_table, draw_win
from render.table.header import draw_header
from render.table.layout import board_height, layout_at
from render.table.sizes import WIDTH, card_height
from render.table.tableau import draw_tableau
from render.view import BoardView, Theme

_COMMON_ROWS = range(7, 31)


def compose_at_height(
    height: int, view: BoardView, theme: Theme, language: str, rows: int = 0
) -> Sheet:
    sheet, say = Sheet(WIDTH, height), catalogue(language)
    layout = layout_at(height, view, theme.large_print, rows)
    draw_header(sheet, layout.header, view, theme, say)
    if view.won:
        draw_win(sheet, layout.header.box, say)
        return sheet
    if isinstance(layout, ColumnLayout):
        draw_table(sheet, layout, view)
    draw_tableau(sheet, layout, view, theme.back)
    draw_highlights(sheet, layout, view)
    return sheet


def compose_board(view: BoardView, theme: Theme, language: str, rows: int = 0) -> Sheet:
    """The board in inks, spaced for at least `rows` rows."""
    height = board_height(view, theme.large_print, rows)
    return compose_at_height(height, view, theme, language, rows)


def draw_board(view: BoardView, theme: Theme, language: str) -> bytes:
    """A PNG that is WIDTH pixels wide, and as high as its tallest column needs."""
    return compose_board(view, theme, language).png(theme)


def warm_up() -> None:
    """Draws the default theme's cards, at the pitches that most games use, and its win banner."""
    view, theme = BoardView.of(opening(SCORPION, 1)), Theme()
    for rows in _COMMON_ROWS:
        layout = ColumnLayout.fitting(view, False, board_height(view, False, rows), rows)
        width = layout.card_width
        back_rows(theme.back, width, layout.pitch)
        for card in dealt_order(SCORPION, 1):
            strip_rows(card, width, layout.pitch, False)
            face_rows(card, width, card_height(width), False)
    draw_board(view, theme, ENGLISH)
    win_banner(theme)
