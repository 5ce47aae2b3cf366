"""The picture of a board."""

from engine.deals import dealt_order, opening
from engine.variants import SCORPION
from language import ENGLISH, catalogue
from render.art.cards import back_rows, face_rows, strip_rows
from render.celebration import win_banner
from render.overlay.highlights import draw_highlights
from render.paint.png import png
from render.paint.sheet import Sheet
from render.table.felt import draw_table, draw_win
from render.table.header import draw_header
from render.table.layout import HEIGHT, WIDTH, Layout, card_height
from render.table.tableau import draw_tableau
from render.view import BoardView, Theme

DEFAULT_THEME = Theme()
MAX_BYTES = 80_000
_COMMON_HEIGHTS = range(1, 31)


def compose_board(view: BoardView, theme: Theme, rows: int = 0, language: str = ENGLISH) -> Sheet:
    """The board in inks, spaced for at least `rows` rows."""
    sheet, say = Sheet(WIDTH, HEIGHT), catalogue(language)
    draw_header(sheet, view, theme, say)
    if view.won:
        draw_win(sheet, say)
        return sheet
    layout = Layout.fitting(len(view.columns), max(view.tallest, rows), theme.large_print)
    draw_table(sheet, layout, view)
    draw_tableau(sheet, layout, view, theme.back)
    draw_highlights(sheet, layout, view)
    return sheet


def draw_board(view: BoardView, theme: Theme = DEFAULT_THEME, language: str = ENGLISH) -> bytes:
    """A PNG of WIDTH by HEIGHT pixels."""
    return png(compose_board(view, theme, language=language).coloured(theme), aim=MAX_BYTES)


def warm_up() -> None:
    """Draws the default theme's cards, at the pitches that most games use, and its win banner."""
    layouts = {Layout.fitting(SCORPION.columns, rows, False) for rows in _COMMON_HEIGHTS}
    for layout in layouts:
        width = layout.card_width
        back_rows(DEFAULT_THEME.back, width, layout.pitch)
        for card in dealt_order(SCORPION, 1):
            strip_rows(card, width, layout.pitch, False)
            face_rows(card, width, card_height(width), False)
    draw_board(BoardView.of(opening(SCORPION, 1)))
    win_banner(DEFAULT_THEME)
