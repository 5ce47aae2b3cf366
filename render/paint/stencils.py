"""Anti-aliased masks of shapes. A stencil is an "L" image of how much each pixel is covered."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageDraw

from render.paint.geometry import Outline

Stencil = Image.Image

_OVERSAMPLING = 4


def fill(
    outlines: Iterable[Outline], size: tuple[int, int], oversampling: int = _OVERSAMPLING
) -> Stencil:
    """Outlines that are given in pixels."""
    large = Image.new("L", (size[0] * oversampling, size[1] * oversampling))
    draw = ImageDraw.Draw(large)
    for outline in outlines:
        draw.polygon([(x * oversampling, y * oversampling) for x, y in outline], fill=255)
    return large.reduce(oversampling)


def fit(outlines: Iterable[Outline], width: int, height: int) -> Stencil:
    """Outlines that are given in a 100-unit square."""
    across, down = width / 100, height / 100
    scaled = ([(x * across, y * down) for x, y in outline] for outline in outlines)
    return fill(scaled, (width, height))


@lru_cache(maxsize=128)
def rounded_ends(width: int, radius: int, thickness: int = 0) -> tuple[Stencil, Stencil]:
    """The top and bottom `radius` rows of a rounded box: solid, or a frame of some thickness."""
    scale = _OVERSAMPLING
    large = Image.new("L", (width * scale, radius * scale))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, width * scale - 1, radius * scale * 3),
        radius * scale,
        fill=None if thickness else 255,
        outline=255,
        width=thickness * scale,
    )
    top = large.reduce(scale)
    return top, top.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
