"""Keeps labels whole on a phone, where Telegram shares a row out evenly and cuts what is over."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.chat.screens.screen import Button, Rows, in_rows
from render.paint.lettering import Weight, lettering

# On a phone 390 px wide: a keyboard's width, the gap between buttons, and a button's padding.
UNDER_A_PICTURE, UNDER_TEXT, _GAP, _PADDING = 300, 346, 4, 8
_SIZE, _SYMBOL_WIDTH = 14, 18
_WIDEST_FONT = 1.15  # a system's, against the Roboto that we can measure
_SYMBOL = re.compile("[^\0-\u2100]\ufe0f?")


@lru_cache(maxsize=4096)
def _width(label: str) -> float:
    letters, symbols = _SYMBOL.subn("", label)
    # Between bars, so that spaces count, and at twice the size, so that rounding does not.
    full, bars = (lettering(f"|{text}|", 2 * _SIZE, Weight.MEDIUM).width for text in (letters, ""))
    return (full - bars) / 2 * _WIDEST_FONT + symbols * _SYMBOL_WIDTH


def fits(labels: Sequence[str], width: int) -> bool:
    room = (width + _GAP) / len(labels) - _GAP - _PADDING
    return all(_width(label) <= room for label in labels)


def fitted(rows: Rows, width: int = UNDER_A_PICTURE) -> list[list[Button]]:
    """With each row that would cut a label divided into as few as cut none."""
    whole: list[list[Button]] = []
    for row in filter(None, rows):
        ways = (in_rows(row, -(-len(row) // parts)) for parts in range(1, len(row) + 1))
        fitting = (way for way in ways if all(fits([b.label for b in r], width) for r in way))
        whole += next(fitting, in_rows(row, 1))
    return whole
