"""Cards as cached rows of pixels. Rows of one width join into a column with no drawing at all."""

import re
from functools import lru_cache

from engine.model.cards import Card
from render.art.backs import back_panel
from render.art.faces import print_index, print_picture, tallest_index
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.paint.stencils import rounded_ends
from render.view import Back

RADIUS = 11
SEAM = 2  # the line along a card's top edge
SHADOW = 4
_BACK_MARGIN = 5
_SMALLEST_PICTURE = 64


@lru_cache(maxsize=8)
def _top_edge(width: int) -> Sheet:
    sheet = Sheet(width, SEAM + RADIUS, Ink.PAPER)
    corners, _ = rounded_ends(width, RADIUS)
    sheet.paint(Ink.EDGE, corners, 0, 0)
    sheet.fill(Ink.EDGE, Box(0, RADIUS, width, RADIUS + SEAM))
    sheet.paint(Ink.PAPER, corners, 0, SEAM)
    return sheet


def _blank(width: int, height: int) -> Sheet:
    """A card that lies on another."""
    sheet = Sheet(width, height, Ink.PAPER)
    sheet.put(_top_edge(width), 0, 0)
    return sheet


@lru_cache(maxsize=2304)
def strip_rows(card: Card, width: int, height: int, large_print: bool) -> bytes:
    """What shows of a face-up card under the next one."""
    sheet = _blank(width, height)
    print_index(sheet, card, sheet.box._replace(top=SEAM), large_print)
    return sheet.rows()


@lru_cache(maxsize=128)
def back_rows(back: Back, width: int, height: int) -> bytes:
    """What shows of a face-down card under the next one."""
    sheet = _blank(width, height)
    top = SEAM + _BACK_MARGIN - 1
    panel = back_panel(back, width - 2 * _BACK_MARGIN, height + RADIUS, showing=height - top)
    sheet.put(panel, _BACK_MARGIN, top)
    return sheet.rows()


def print_face(sheet: Sheet, card: Card, box: Box, large_print: bool) -> None:
    """A card that is cut short loses its picture before its index."""
    left, top, width, height = box.left, box.top, box.width, box.height
    index_bottom = min(tallest_index(width, large_print) + (14 if large_print else 24), height)
    print_index(sheet, card, box._replace(top=top + SEAM, bottom=top + index_bottom), large_print)
    size = min(width - 10, height - index_bottom) // 8 * 8
    if size >= _SMALLEST_PICTURE:
        middle = (index_bottom + height) // 2 - 5
        print_picture(sheet, card, Box.around(left + width // 2, top + middle, size, size))


@lru_cache(maxsize=768)
def face_rows(card: Card, width: int, height: int, large_print: bool) -> bytes:
    """An uncovered card."""
    sheet = _blank(width, height)
    print_face(sheet, card, sheet.box, large_print)
    return sheet.rows()


@lru_cache(maxsize=8)
def _ends(width: int) -> tuple[bytes, bytes]:
    """A column's head and foot: blank paper with corners against the table, and its shadow."""
    head, foot = Sheet(width, SEAM + RADIUS), Sheet(width, RADIUS + SHADOW)
    head.paint(Ink.PAPER, rounded_ends(width, RADIUS)[0], 0, SEAM)
    card = Box(0, -RADIUS, width, RADIUS)
    foot.rounded(Ink.SHADE, card.lowered(SHADOW), RADIUS)
    foot.rounded(Ink.PAPER, card, RADIUS)
    return head.rows(), foot.rows()


@lru_cache(maxsize=16)
def _patches(end: bytes) -> list[tuple[int, int, bytes]]:
    """The few stretches that are not paper. Slices cost less than a masked paste."""
    return [(*found.span(), found[0]) for found in re.finditer(b"[^%c]+" % Ink.PAPER, end)]


def lay_cards(sheet: Sheet, rows: bytearray, box: Box) -> None:
    """Rounds off the joined rows of a column, or of one face, which fill `box`, and lays them."""
    head, foot = _ends(box.width)
    for end, at in ((head, 0), (foot, len(rows) - RADIUS * box.width)):
        for start, stop, patch in _patches(end):
            rows[at + start : at + stop] = patch
    sheet.put_rows(rows, Box(box.left, box.top, box.right, box.bottom + SHADOW))


def lay_back(sheet: Sheet, back: Back, box: Box) -> None:
    """A whole face-down card, outside the tableau."""
    sheet.rounded(Ink.LINE, box.grown(2), 9)
    sheet.rounded(Ink.PAPER, box, 7)
    field = box.grown(1 - _BACK_MARGIN)
    sheet.put(back_panel(back, field.width, field.height, field.height), field.left, field.top)
