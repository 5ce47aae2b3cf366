"""The three card backs. They differ in pattern as well as in colour."""

from PIL import Image, ImageDraw

from render.art.symbols import Symbol, symbol
from render.paint.geometry import ellipse, path, ribbon, star
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.paint.stencils import Stencil, fit
from render.view import Back

_TILE = 30
_BORDER = 5
_RADIUS = 6


def _lattice() -> Stencil:
    bars = [ribbon(path(line), 6) for line in ("M -9 -9 L 109 109", "M 109 -9 L -9 109")]
    studs = [star(x, y, 16, 10, tips=4) for x, y in ((50, 0), (0, 50), (100, 50), (50, 100))]
    return fit(bars + studs, _TILE, _TILE)


def _scales() -> Stencil:
    centres = ((50, 0), (0, 50), (100, 50), (50, 100))
    arcs = [ribbon(ellipse(x, y, 48)[:21], 7) for x, y in (*centres, (0, -50), (100, -50))]
    return fit(arcs + [ellipse(x, y + 18, 7) for x, y in centres], _TILE, _TILE)


_TILES = {Back.BLUE: _lattice(), Back.RED: _scales()}


def _tiled(tile: Stencil, width: int, height: int) -> Stencil:
    pattern = Image.new("L", (width, height))
    for left in range((width // 2) % _TILE - _TILE, width, _TILE):
        for top in range(0, height, _TILE):
            pattern.paste(tile, (left, top))
    return pattern


def _crest(width: int, height: int) -> Stencil:
    """The scorpion, between two sparkles where they fit."""
    crest = Image.new("L", (width, height))
    draw = ImageDraw.Draw(crest)
    size = min(height - 2, width)
    draw.bitmap(((width - size) // 2, (height - size) // 2), symbol(Symbol.SCORPION, size), 255)
    sparkle = min(size // 2, 18)
    if width >= size + 2 * sparkle:
        inset = (width - size) // 4 - sparkle // 2 + 2
        for left in (inset, width - inset - sparkle):
            draw.bitmap((left, (height - sparkle) // 2), symbol(Symbol.SPARKLE, sparkle), 255)
    return crest


def back_panel(back: Back, width: int, height: int, showing: int) -> Sheet:
    """What is printed inside a back's white border, of which the top `showing` rows are seen."""
    sheet = Sheet(width, height, Ink.PAPER)
    sheet.rounded(Ink.BACK, sheet.box, _RADIUS)
    field = Box(0, 0, width, height).grown(-_BORDER)
    if back in _TILES:
        art = _tiled(_TILES[back], field.width, field.height)
        sheet.paint(Ink.BACK_ART, art, field.left, field.top)
        sheet.rounded(Ink.BACK_ART, field.grown(1), 3, thickness=2)
    else:
        sheet.paint(Ink.BACK_ART, _crest(field.width, showing - 4), field.left, 2)
    return sheet
