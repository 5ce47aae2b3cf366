"""Small cached marks that are stamped over cards."""

from functools import cache, lru_cache

from PIL import Image

from render.art.symbols import Symbol, symbol
from render.paint.geometry import Outline
from render.paint.inks import Ink
from render.paint.lettering import Weight, label
from render.paint.sheet import Box, Sheet
from render.paint.stencils import fill

_BADGE_SIZE = 46
_CLASP_HEIGHT = 34
_CLASP_OVERHANG = 6
_PADLOCK_WIDTH, _PADLOCK_HEIGHT = 34, 46


@lru_cache(maxsize=8)
def _badge(sign: Symbol, ink: Ink) -> tuple[Sheet, Image.Image]:
    sheet = Sheet(_BADGE_SIZE, _BADGE_SIZE, Ink.EDGE)
    sheet.centre(Ink.LINE, symbol(Symbol.DISC, _BADGE_SIZE), *sheet.box.centre)
    sheet.centre(ink, symbol(Symbol.DISC, _BADGE_SIZE - 6), *sheet.box.centre)
    stencil = symbol(sign, 34 if sign is Symbol.SPARKLE else 24)
    sheet.centre(Ink.PAPER if ink is Ink.MISTAKE else Ink.LINE, stencil, *sheet.box.centre)
    return sheet, sheet.mask_without(Ink.EDGE)


def stamp_badge(sheet: Sheet, sign: Symbol, x: int, y: int, ink: Ink) -> None:
    """A sign on a disc, centred on a point."""
    badge, mask = _badge(sign, ink)
    sheet.put(badge, x - _BADGE_SIZE // 2, y - _BADGE_SIZE // 2, mask)


def stamp_number(sheet: Sheet, number: int, x: int, y: int, ink: Ink) -> None:
    sheet.centre(Ink.LINE, symbol(Symbol.DISC, _BADGE_SIZE), x, y)
    sheet.centre(ink, symbol(Symbol.DISC, _BADGE_SIZE - 6), x, y)
    sheet.centre(Ink.LINE, label(str(number), 38, Weight.BLACK), x, y)


@lru_cache(maxsize=16)
def _clasp(width: int) -> tuple[Sheet, Image.Image]:
    middle = _CLASP_HEIGHT / 2

    def bow_tie(inset: float, half_height: float, reach: float, half_bar: float) -> Outline:
        left = [
            (reach, middle + half_bar),
            (inset, middle + half_height),
            (inset, middle - half_height),
            (reach, middle - half_bar),
        ]
        return left + [(width - x, y) for x, y in reversed(left)]

    sheet = Sheet(width, _CLASP_HEIGHT, Ink.EDGE)
    size = (width, _CLASP_HEIGHT)
    sheet.paint(Ink.LINE, fill([bow_tie(0, middle, 20, 1.9)], size), 0, 0)
    sheet.paint(Ink.GOLD, fill([bow_tie(2.5, middle - 5.5, 17.5, 0)], size), 0, 0)
    return sheet, sheet.mask_without(Ink.EDGE)


def stamp_clasp(sheet: Sheet, packet: Box) -> None:
    """Two wedges that pinch the seam where a packet was put down."""
    clasp, mask = _clasp(packet.width + 2 * _CLASP_OVERHANG)
    sheet.put(clasp, packet.left - _CLASP_OVERHANG, packet.top + 1 - _CLASP_HEIGHT // 2, mask)


@cache
def _padlock() -> tuple[Sheet, Image.Image]:
    sheet = Sheet(_PADLOCK_WIDTH, _PADLOCK_HEIGHT, Ink.EDGE)
    body = sheet.box._replace(top=18)
    sheet.rounded(Ink.LINE, Box(3, 0, _PADLOCK_WIDTH - 3, 32), 14, thickness=9)
    sheet.rounded(Ink.WAITING, Box(5, 2, _PADLOCK_WIDTH - 5, 32), 12, thickness=5)
    sheet.rounded(Ink.LINE, body, 7)
    sheet.rounded(Ink.WAITING, body.grown(-2), 5)
    sheet.rounded(Ink.LINE, Box.around(*body.centre, 6, 14), 3)
    return sheet, sheet.mask_without(Ink.EDGE)


def stamp_padlock(sheet: Sheet, x: int, y: int) -> None:
    """Centred on a point, as far as the picture's right edge allows."""
    padlock, mask = _padlock()
    left = min(x - _PADLOCK_WIDTH // 2, sheet.box.right - _PADLOCK_WIDTH - 1)
    sheet.put(padlock, left, y - _PADLOCK_HEIGHT // 2 - 2, mask)
