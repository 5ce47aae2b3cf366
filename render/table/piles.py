"""The stock, the waste, a cell or a foundation, drawn as whole cards."""

from functools import lru_cache

from engine.model.cards import Suit
from engine.model.moves import WASTE, Area, Pile
from engine.model.position import FOUNDATION_SUITS
from render.art.cards import RADIUS, SEAM
from render.art.loose import lay_loose
from render.art.suits import pip
from render.art.symbols import Symbol, symbol
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.table.header_layout import FAN_STEP
from render.view import BoardView, Location, Theme

_MOST_LAYERS, _LAYER_STEP, _CARDS_A_LAYER = 3, 7, 6


@lru_cache(maxsize=32)
def _vacancy(width: int, height: int, sign: Suit | Symbol | None) -> Sheet:
    sheet = Sheet(width, height, Ink.SHADE)
    sheet.rounded(Ink.TABLE, sheet.box, RADIUS)
    if isinstance(sign, Symbol):
        sheet.centre(Ink.LABEL, symbol(sign, width * 2 // 3), *sheet.box.centre)
    elif sign:
        faint = pip(sign, min(width, height + 16) // 2).point(lambda cover: cover // 2)
        sheet.centre(Ink.MUTED, faint, *sheet.box.centre)
    return sheet


def draw_vacancy(sheet: Sheet, view: BoardView, pile: Location | None, box: Box) -> None:
    """A foundation shows its suit, and a stock that the waste can refill shows a turning arrow."""
    sign: Suit | Symbol | None = Symbol.AGAIN if pile is None and view.turns_over else None
    if isinstance(pile, Pile) and pile.area is Area.FOUNDATION:
        sign = FOUNDATION_SUITS[pile.number]
    sheet.put(_vacancy(box.width, box.height, sign), box.left, box.top)


def draw_pile(sheet: Sheet, view: BoardView, pile: Location | None, box: Box, theme: Theme) -> None:
    """None is the stock."""
    if pile == WASTE:
        for depth, card in reversed(list(enumerate(reversed(view.waste[:-1]), start=1))):
            under = box.shifted(-depth * FAN_STEP)
            lay_loose(sheet, card, under, theme.large_print, dimmed=True, showing=FAN_STEP - 3)
    if pile is None and view.stock:
        for layer in range(min(1 + (view.stock - 1) // _CARDS_A_LAYER, _MOST_LAYERS))[::-1]:
            lay_loose(sheet, theme.back, box.shifted(-layer * _LAYER_STEP))
    elif pile is not None and (top := view.card_at(pile)):
        lay_loose(sheet, top, box, theme.large_print)
    else:
        draw_vacancy(sheet, view, pile, box._replace(top=box.top + SEAM))
