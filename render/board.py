"""The picture of a board."""

from engine.deals import opening
from engine.variants import SCORPION
from render.header import draw_header
from render.highlights import draw_highlights
from render.layout import HEIGHT, WIDTH, Layout
from render.png import png
from render.sheet import Sheet
from render.table import draw_table, draw_win
from render.tableau import draw_tableau
from render.view import BoardView, Theme

DEFAULT_THEME = Theme()
MAX_BYTES = 80_000


def compose_board(view: BoardView, theme: Theme) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    draw_header(sheet, view, theme)
    if view.won:
        draw_win(sheet)
        return sheet
    layout = Layout.of(view, theme.large_print)
    draw_table(sheet, layout, view)
    draw_tableau(sheet, layout, view, theme.back)
    draw_highlights(sheet, layout, view)
    return sheet


def draw_board(view: BoardView, theme: Theme = DEFAULT_THEME) -> bytes:
    """A PNG of WIDTH by HEIGHT pixels."""
    return png(compose_board(view, theme).coloured(theme), aim=MAX_BYTES)


def warm_up() -> None:
    """Draws the sprites that the first boards will need."""
    for number in range(1, 20):
        compose_board(BoardView.of(opening(SCORPION, number)), DEFAULT_THEME)
