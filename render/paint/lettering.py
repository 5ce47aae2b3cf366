"""Stencils of words, set in the bundled Roboto."""

from enum import StrEnum
from functools import lru_cache

from font_roboto import font_files
from PIL import Image, ImageDraw, ImageFont

from render.paint.stencils import Stencil

CAPITAL_HEIGHT = 0.711  # of Roboto's size


class Weight(StrEnum):
    MEDIUM = "RobotoMedium"
    BOLD = "RobotoBold"
    BLACK = "RobotoBlack"


@lru_cache(maxsize=12)
def _font(weight: Weight, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every Pillow build has.
    return ImageFont.truetype(font_files[weight], size, layout_engine=ImageFont.Layout.BASIC)


def lettering(text: str, size: int, weight: Weight = Weight.BOLD, room: int = 2000) -> Stencil:
    """A line with its capitals centred from top to bottom, shrunk if wider than `room`."""
    font = _font(weight, size)
    left, _, right, _ = font.getbbox(text, anchor="ls")
    capital, margin = round(size * CAPITAL_HEIGHT), round(size * 0.26)
    stencil = Image.new("L", (max(int(right - left), 1), capital + 2 * margin))
    ImageDraw.Draw(stencil).text((-left, margin + capital), text, 255, font, anchor="ls")
    if stencil.width <= room:
        return stencil
    height = max(stencil.height * room // stencil.width, 1)
    return stencil.resize((room, height), Image.Resampling.HAMMING)


# For the few short labels that a board repeats.
label = lru_cache(maxsize=256)(lettering)
