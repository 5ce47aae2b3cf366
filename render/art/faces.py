"""What is printed on a face-up card: its index, and the picture below it."""

from functools import cache, lru_cache

from PIL import Image

from engine.model.cards import ACE, Card
from render.art.courts import COURT_RANKS, portrait
from render.art.suits import pip
from render.art.symbols import Symbol, symbol
from render.paint.inks import SUIT_INKS, Ink
from render.paint.lettering import Weight, lettering
from render.paint.sheet import Box, Sheet
from render.paint.stencils import Stencil

_LEFT_MARGIN = 6
_RIGHT_MARGIN = 12  # holds the line that joins a sequence
_MASTER_SIZE = 160
_QUEENS_TAIL = 0.11  # of the height, below the baseline


def tallest_index(card_width: int, large_print: bool) -> int:
    return round(card_width * 0.33 + 15) if large_print else round(card_width * 0.24 + 17)


@cache
def _master(rank: str, weight: Weight) -> Stencil:
    glyphs = [lettering(letter, _MASTER_SIZE, weight) for letter in rank]
    glyphs = [glyph.crop(glyph.getbbox()) for glyph in glyphs]
    gap = _MASTER_SIZE // 10  # tighter than the font sets a 10
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    master = Image.new("L", (width, max(glyph.height for glyph in glyphs)))
    left = 0
    for glyph in glyphs:
        master.paste(glyph, (left, (master.height - glyph.height) // 2))
        left += glyph.width + gap
    return master


def _stretch(height: int, large_print: bool) -> float:
    """A low strip has width to spare, and wider shapes keep their holes and gaps open."""
    return min(max(44 / height, 1), 1.22) * (1.22 if large_print else 1)


@lru_cache(maxsize=512)
def _rank(rank: str, room: int, height: int, large_print: bool) -> Stencil:
    master = _master(rank, Weight.BLACK if large_print else Weight.BOLD)
    width = min(round(master.width * height / master.height * _stretch(height, large_print)), room)
    return master.resize((width, height), Image.Resampling.HAMMING)


def print_index(sheet: Sheet, card: Card, room: Box, large_print: bool) -> None:
    """Rank and suit side by side, as large as the room allows."""
    margin = 2 if large_print else max(room.height // 14, 2)
    height = min(room.height - 2 * margin, tallest_index(room.width, large_print))
    top = (room.height - height) // 2
    tail = min(round(height * _QUEENS_TAIL), top) if card.rank_label == "Q" else 0

    width = room.width - _LEFT_MARGIN - _RIGHT_MARGIN
    suit_width = min(round(height * _stretch(height, large_print) * 1.02), round(width * 0.45))
    suit_width = min(suit_width, tallest_index(room.width, large_print))
    suit_height = min(height + 2, round(suit_width * 1.15))
    gap = min(max((width - suit_width - height) // 4, 4), 8)
    rank_room = min(width - suit_width - gap, round(height * (2.1 if large_print else 1.65)))
    left = _LEFT_MARGIN + (width - rank_room - gap - suit_width + 1) // 2

    stencil = Image.new("L", (room.width, room.height))
    rank = _rank(card.rank_label, rank_room, height + tail, large_print)
    stencil.paste(rank, (left + (rank_room - rank.width) // 2, top))
    suit_corner = (left + rank_room + gap, top + (height - suit_height) // 2)
    stencil.paste(pip(card.suit, suit_width, suit_height), suit_corner)
    sheet.paint(SUIT_INKS[card.suit], stencil, room.left, room.top)


def print_upright_index(sheet: Sheet, card: Card, room: Box, large_print: bool) -> None:
    """Rank above suit, for a card that shows only its left edge."""
    ink, x, size = SUIT_INKS[card.suit], room.centre[0], 44 if large_print else 40
    rank = _rank(card.rank_label, room.width - 6, size, large_print)
    sheet.centre(ink, rank, x, room.top + 34)
    sheet.centre(ink, pip(card.suit, size - 2), x, room.top + 82)


def print_picture(sheet: Sheet, card: Card, square: Box) -> None:
    ink, size = SUIT_INKS[card.suit], square.width
    if card.rank in COURT_RANKS:
        sheet.put(portrait(card, size), square.left, square.top)
    elif card.rank == ACE:
        sheet.centre(Ink.GOLD, symbol(Symbol.HALO, size), *square.centre)
        sheet.centre(ink, pip(card.suit, round(size * 0.54)), *square.centre)
    else:
        sheet.centre(ink, pip(card.suit, round(size * 0.74)), *square.centre)
