"""Lays cards on a sheet, from cached pieces."""

from functools import lru_cache

from PIL import Image

from engine.cards import Card
from render.art.backs import back_panel
from render.faces import LEFT_MARGIN, index, picture, tallest_index
from render.inks import Ink, mixed
from render.sheet import Box, Sheet
from render.stencils import rounded_ends
from render.view import Back

RADIUS = 11
SHADOW = 4
_SEAM = 2  # the line along a card's top edge
_BACK_MARGIN = 4
_SMALLEST_PICTURE = 56

_Piece = tuple[Sheet, Image.Image]  # with its mask


@lru_cache(maxsize=32)
def _top_edge(width: int, under: Ink) -> _Piece:
    sheet = Sheet(width, _SEAM + RADIUS, under)
    top, _ = rounded_ends(width, RADIUS)
    if under is not Ink.TABLE:
        sheet.rounded(Ink.EDGE if under is Ink.PAPER else Ink.LINE, Box(0, 0, width, 99), RADIUS)
    sheet.paint(Ink.PAPER, top, 0, _SEAM)
    return sheet, sheet.mask_without(under)


@lru_cache(maxsize=16)
def _bottom_edge(width: int) -> _Piece:
    sheet = Sheet(width, RADIUS + SHADOW)
    card = Box(0, -RADIUS, width, RADIUS)
    sheet.rounded(Ink.SHADE, card.lowered(SHADOW), RADIUS)
    sheet.rounded(Ink.PAPER, card, RADIUS)
    return sheet, sheet.mask_without(Ink.TABLE)


def _lay_paper(sheet: Sheet, box: Box, under: Ink, covered: bool) -> None:
    edge, mask = _top_edge(box.width, under)
    sheet.put(edge, box.left, box.top - _SEAM, mask)
    if under is Ink.PAPER:
        # The mask drops the paper's own colour, so a hairline of shadow can go on freely.
        shadow = Box(
            box.left + RADIUS - 3, box.top - _SEAM - 1, box.right - RADIUS + 3, box.top - 2
        )
        sheet.fill(mixed(Ink.PAPER, Ink.EDGE, 1), shadow)
    # A covered card goes on behind the next one's corners.
    bottom = box.bottom + RADIUS if covered else box.bottom - RADIUS
    sheet.fill(Ink.PAPER, Box(box.left, box.top + RADIUS, box.right, bottom))
    if not covered:
        edge, mask = _bottom_edge(box.width)
        sheet.put(edge, box.left, bottom, mask)


def _print_index(sheet: Sheet, card: Card, box: Box, large_print: bool) -> None:
    room = box.height - _SEAM
    margin = max(round(room * (0.05 if large_print else 0.09)), 2)
    height = min(room - 2 * margin, tallest_index(box.width, large_print))
    top = box.top + (room - height) // 2
    sheet.put(index(card, box.width, height, large_print), box.left + LEFT_MARGIN, top)


def lay_strip(sheet: Sheet, card: Card, strip: Box, under: Ink, large_print: bool) -> None:
    """A face-up card that the next one will cover. It lies on TABLE, PAPER or BACK."""
    _lay_paper(sheet, strip, under, covered=True)
    _print_index(sheet, card, strip, large_print)


def lay_back(sheet: Sheet, back: Back, strip: Box, under: Ink) -> None:
    """A face-down card that the next one will cover."""
    _lay_paper(sheet, strip, under, covered=True)
    showing = strip.height - _BACK_MARGIN - _SEAM
    panel = back_panel(back, strip.width - 2 * _BACK_MARGIN, showing + 2 * RADIUS, showing)
    sheet.put(panel, strip.left + _BACK_MARGIN, strip.top + _BACK_MARGIN)


def lay_face(sheet: Sheet, card: Card, box: Box, under: Ink, large_print: bool) -> None:
    """An uncovered card. One that is cut short loses its picture before its index."""
    _lay_paper(sheet, box, under, covered=False)
    index_room = tallest_index(box.width, large_print) + 20
    size = min(box.width - 14, box.height - index_room - 4) // 4 * 4
    if size < _SMALLEST_PICTURE:
        _print_index(
            sheet, card, box._replace(bottom=box.top + min(box.height, index_room)), large_print
        )
        return
    _print_index(sheet, card, box._replace(bottom=box.top + index_room), large_print)
    top = (box.top + index_room + box.bottom - size) // 2 - 3
    sheet.put(picture(card, size), box.left + (box.width - size) // 2, top)


def lay_loose_back(sheet: Sheet, back: Back, box: Box) -> None:
    """A whole face-down card, outside the tableau."""
    sheet.rounded(Ink.LINE, box.grown(2), 9)
    sheet.rounded(Ink.PAPER, box, 7)
    field = box.grown(-_BACK_MARGIN)
    sheet.put(back_panel(back, field.width, field.height, field.height), field.left, field.top)
