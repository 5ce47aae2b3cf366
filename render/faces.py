"""What is printed on a face-up card: its index, and the picture below it."""

from functools import cache, lru_cache

from PIL import Image, ImageChops

from engine.cards import ACE, Card
from render.art.courts import COURT_RANKS, portrait
from render.art.suits import pip
from render.art.symbols import Symbol, symbol
from render.inks import SUIT_INKS, Ink
from render.lettering import Weight, lettering
from render.sheet import Sheet
from render.stencils import Stencil

LEFT_MARGIN = 6
RIGHT_MARGIN = 11  # holds the line that joins a sequence
_MASTER_SIZE = 160


def tallest_index(card_width: int, large_print: bool) -> int:
    return round(card_width**0.72 * (1.95 if large_print else 1.55))


@cache
def _master(rank: str, weight: Weight) -> Stencil:
    glyphs = [lettering(letter, _MASTER_SIZE, weight) for letter in rank]
    glyphs = [glyph.crop(glyph.getbbox()) for glyph in glyphs]
    gap = _MASTER_SIZE // 12  # tighter than the font sets a 10
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    master = Image.new("L", (width, max(glyph.height for glyph in glyphs)))
    left = 0
    for glyph in glyphs:
        master.paste(glyph, (left, (master.height - glyph.height) // 2))
        left += glyph.width + gap
    return master


@lru_cache(maxsize=1024)
def _rank(rank: str, room: int, height: int, large_print: bool) -> Stencil:
    master = _master(rank, Weight.BLACK if large_print else Weight.BOLD)
    # A low strip has width to spare, and wider figures keep their holes open.
    stretch = min(max(44 / height, 1), 1.22) * (1.15 if large_print else 1)
    width = min(round(master.width * height / master.height * stretch), room)
    return master.resize((width, height), Image.Resampling.HAMMING)


@lru_cache(maxsize=4096)
def index(card: Card, card_width: int, height: int, large_print: bool) -> Sheet:
    """Rank and suit side by side, to be put LEFT_MARGIN from the card's edge."""
    width = card_width - LEFT_MARGIN - RIGHT_MARGIN
    suit_width = min(round(height * (1.2 if large_print else 1.1)), round(width * 0.45))
    suit_height = min(height, round(suit_width * 1.15))
    gap = min(max((width - suit_width - round(height * 1.6)) // 3, 3), 8)
    rank_room = min(width - suit_width - gap, round(height * (1.9 if large_print else 1.65)))
    left = (width - rank_room - gap - suit_width + 1) // 2

    stencil = Image.new("L", (width, height))
    rank = _rank(card.rank_label, rank_room, height, large_print)
    stencil.paste(rank, (left + (rank_room - rank.width) // 2, 0))
    suit_corner = (left + rank_room + gap, (height - suit_height) // 2)
    stencil.paste(pip(card.suit, suit_width, suit_height), suit_corner)
    sheet = Sheet(width, height, Ink.PAPER)
    sheet.paint(SUIT_INKS[card.suit], stencil, 0, 0)
    return sheet


@lru_cache(maxsize=256)
def picture(card: Card, size: int) -> Sheet:
    if card.rank in COURT_RANKS:
        return portrait(card, size)
    sheet = Sheet(size, size, Ink.PAPER)
    ink, middle = SUIT_INKS[card.suit], size // 2
    if card.rank != ACE:
        sheet.centre(ink, pip(card.suit, round(size * 0.72)), middle, middle)
        return sheet
    ring = symbol(Symbol.DISC, size - 4).copy()
    hole = ImageChops.invert(symbol(Symbol.DISC, size - 12))
    ring.paste(hole, (4, 4), symbol(Symbol.DISC, size - 12))
    sheet.centre(Ink.GOLD, ring, middle, middle)
    sheet.centre(ink, pip(card.suit, round(size * 0.62)), middle, middle)
    return sheet
