"""The 256 pixel values: named inks, and the mixes between them that smooth an edge.

A pixel names a role, not a colour, so one cached sprite serves every theme.
"""

from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.model.cards import Suit

STEPS = 4  # an edge covers a pixel by 0 to STEPS parts


class Ink(IntEnum):
    TABLE = 0
    SHADE = 1  # the table, darker
    GLOW = 2  # the table, lighter
    LABEL = 3
    MUTED = 4
    PAPER = 5
    MOVED_PAPER = 6
    PICKED_PAPER = 7
    EDGE = 8  # between overlapping cards
    LINE = 9
    CLUBS = 10
    SPADES = 11
    HEARTS = 12
    DIAMONDS = 13
    BACK = 14
    BACK_ART = 15
    GOLD = 16
    SKIN = 17
    ROYAL = 18
    CRIMSON = 19
    SELECTION = 20
    HINT = 21
    MISTAKE = 22
    WAITING = 23
    WAITING_PAPER = 24
    PLAYED = 25


SUIT_INKS = {suit: Ink[suit.name] for suit in Suit}


class Mix(NamedTuple):
    under: Ink
    over: Ink
    parts: int  # of `over`

    @property
    def dominant(self) -> Ink:
        return self.over if self.parts * 2 > STEPS else self.under


_PAPERS = (Ink.PAPER, Ink.MOVED_PAPER, Ink.PICKED_PAPER, Ink.WAITING_PAPER)
_ACCENTS = (Ink.GOLD, Ink.SELECTION, Ink.HINT, Ink.MISTAKE, Ink.WAITING, Ink.PLAYED)
# Inks that meet anywhere else get a hard edge.
_NEIGHBOURS = (
    *product(_PAPERS, (*SUIT_INKS.values(), Ink.EDGE, Ink.LINE, Ink.SHADE, Ink.TABLE, Ink.GOLD)),
    *product([Ink.PAPER], (Ink.BACK, Ink.CRIMSON, Ink.ROYAL, Ink.MISTAKE)),
    *product([Ink.TABLE], (Ink.SHADE, Ink.GLOW, Ink.LABEL, Ink.MUTED, Ink.LINE)),
    *product([Ink.TABLE], (Ink.GOLD, Ink.SELECTION)),
    *product([Ink.SHADE], (Ink.GLOW, Ink.LABEL, Ink.MUTED, Ink.GOLD, Ink.LINE, Ink.SELECTION)),
    *product([Ink.GLOW], (Ink.LABEL, Ink.MUTED, Ink.LINE)),
    (Ink.BACK, Ink.BACK_ART),
    *product([Ink.LINE], (*_ACCENTS, Ink.SKIN, Ink.ROYAL, Ink.CRIMSON)),
    *product([Ink.GOLD], (*SUIT_INKS.values(), Ink.CRIMSON, Ink.ROYAL)),
    (Ink.SKIN, Ink.CRIMSON),
    (Ink.EDGE, Ink.LINE),
)
MIXES = (
    *(Mix(ink, ink, 0) for ink in Ink),
    *(Mix(under, over, parts) for under, over in _NEIGHBOURS for parts in range(1, STEPS)),
)
_VALUES = {mix: value for value, mix in enumerate(MIXES)}


def _find(mix: Mix) -> int | None:
    return _VALUES.get(mix, _VALUES.get(Mix(mix.over, mix.under, STEPS - mix.parts)))


def _table(values: list[int]) -> bytes:
    return bytes(values).ljust(256, b"\0")


def mixed(under: Ink, over: Ink, parts: int) -> int:
    """The pixel value for `over` partly covering `under`."""
    mix = Mix(under, over, parts)
    return _find(mix) or mix.dominant


# A pixel's entry here, plus a coverage, is a place in a `blend_table`.
BLEND_ROWS = _table([mix.dominant * (STEPS + 1) for mix in MIXES])


@cache
def blend_table(over: Ink) -> bytes:
    return _table([mixed(under, over, parts) for under in Ink for parts in range(STEPS + 1)])


@cache
def tint_table(paper: Ink) -> bytes:
    """Turns white paper into tinted paper, and keeps what is printed on it."""

    def tinted(mix: Mix) -> Mix:
        under, over = (paper if ink is Ink.PAPER else ink for ink in (mix.under, mix.over))
        return Mix(under, over, mix.parts)

    return _table([_find(tinted(mix)) or value for value, mix in enumerate(MIXES)])
