"""Whole cards that lie outside the columns, and may overlap in any direction."""

from functools import lru_cache

from PIL import Image

from engine.model.cards import Card
from render.art.backs import back_panel
from render.art.cards import RADIUS, SEAM, print_face
from render.art.faces import print_upright_index
from render.paint.inks import Ink, mixed
from render.paint.sheet import Box, Sheet
from render.view import Back

_RIM = 3
_COVERED_FACE = 100
_CLEAR = Ink.HINT  # no card has any
_DIMMED = mixed(Ink.PAPER, Ink.EDGE, 1)


@lru_cache(maxsize=16)
def _blank(width: int, height: int) -> tuple[Sheet, Image.Image]:
    sheet = Sheet(width + 2 * _RIM, height + 2 * _RIM, _CLEAR)
    outline = sheet.box._replace(top=SEAM)
    sheet.rounded(Ink.SHADE, outline, RADIUS + _RIM)
    sheet.rounded(Ink.PAPER, outline.grown(-_RIM), RADIUS)
    return sheet, sheet.mask_without(_CLEAR)


@lru_cache(maxsize=512)
def _sprite(
    side: Card | Back, width: int, height: int, large_print: bool, dimmed: bool, showing: int
) -> Sheet:
    blank, _ = _blank(width, height)
    sheet, card = Sheet(blank.box.width, blank.box.height), blank.box.grown(-_RIM)
    sheet.put(blank, 0, 0)
    if isinstance(side, Back):
        field = card._replace(top=card.top + SEAM).grown(-5)
        sheet.put(back_panel(side, field.width, field.height, field.height), field.left, field.top)
        return sheet
    if showing:
        print_upright_index(sheet, side, card._replace(right=card.left + showing), large_print)
    else:  # a covered card has no picture, since pieces of one are only clutter
        face = card._replace(bottom=card.top + _COVERED_FACE) if dimmed else card
        print_face(sheet, side, face, large_print)
    if dimmed:
        sheet.pixels.paste(_DIMMED, mask=sheet.pixels.point(lambda v: 255 if v == Ink.PAPER else 0))
    return sheet


def lay_loose(
    sheet: Sheet,
    side: Card | Back,
    box: Box,
    large_print: bool = False,
    dimmed: bool = False,
    showing: int = 0,
) -> None:
    """A card in a fan has its index in the `showing` pixels at its left edge."""
    sprite = _sprite(side, box.width, box.height, large_print, dimmed, showing)
    sheet.put(sprite, box.left - _RIM, box.top - _RIM, _blank(box.width, box.height)[1])
