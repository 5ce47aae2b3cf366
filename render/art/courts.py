"""The Jack, Queen and King, as busts dressed in their suit's ink."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.model.cards import Card
from render.paint.geometry import Outline, ellipse, flipped, path, ribbon, star, symmetric
from render.paint.inks import SUIT_INKS, Ink
from render.paint.sheet import Sheet
from render.paint.stencils import Stencil

_OVERSAMPLING = 3
_LINE_WIDTH = 1.3


class _Layer(NamedTuple):
    ink: Ink | None  # None is the suit's
    outlines: list[Outline]
    lined: bool = True


def _pair(outline: Outline) -> list[Outline]:
    return [outline, flipped(outline)]


def _features(y: float) -> _Layer:
    """Eyes, brows and nose, with the eyes at height `y`."""
    return _Layer(
        Ink.LINE,
        [
            *_pair(ellipse(43.5, y, 1.7, 2)),
            *_pair(ribbon(path(f"M 47 {y - 4} Q 43 {y - 6} 39.5 {y - 3.6}"), 1.3, 0.7)),
            ribbon(path(f"M 47.8 {y + 7} Q 50 {y + 8.8} 52.2 {y + 7}"), 0.9),
        ],
        lined=False,
    )


_KING = (
    _Layer(Ink.PAPER, [path("M 8 70 L 8 22 11.5 13 15 22 15 70")]),
    _Layer(None, [symmetric("M 50 62 L 68 64 C 86 68 95 80 96 100 L 50 100")]),
    _Layer(Ink.GOLD, [path("M 2 66 L 21 66 21 71 14 71 14 84 9 84 9 71 2 71")]),
    _Layer(Ink.ROYAL, [symmetric("M 50 70 L 64 70 61 100 50 100")]),
    _Layer(Ink.PAPER, _pair(path("M 64 62 Q 76 64 82 71 Q 71 82 68 100 L 57 100 Q 58 78 64 62"))),
    _Layer(
        Ink.LINE,
        [
            spot
            for x, y in ((73, 71), (66.5, 80), (63.3, 92))
            for spot in _pair(ellipse(x, y, 1.2, 2.2))
        ],
        lined=False,
    ),
    _Layer(Ink.PAPER, [symmetric("M 50 28 L 67 30 C 72 40 70 48 74 55 C 77 65 65 68 61 62")]),
    _Layer(Ink.SKIN, [symmetric("M 50 28 L 64 28 C 66 44 65 66 50 66")]),
    _Layer(Ink.PAPER, [symmetric("M 50 57 Q 61 59 65 48 C 69 66 60 78 50 86")]),
    _Layer(Ink.CRIMSON, [ellipse(50, 60.5, 3.6, 2.2)], lined=False),
    _Layer(Ink.PAPER, _pair(path("M 50 54 C 55 51 58 57 64 55 C 62 62 53 61 50 57"))),
    _features(43),
    _Layer(Ink.CRIMSON, [symmetric("M 50 11 Q 66 11 67 28 L 50 28")]),
    _Layer(Ink.GOLD, [symmetric("M 50 6 L 56 21 62 10 65 22 74 13 68 30 50 30")]),
    _Layer(Ink.GOLD, [symmetric("M 50 26 Q 60 26 69 28 L 68 35 Q 60 33 50 33")]),
    _Layer(
        Ink.GOLD,
        [ellipse(50, 5, 3), *_pair(ellipse(62, 9, 2.3)), *_pair(ellipse(74, 12, 2.3))],
    ),
    _Layer(Ink.CRIMSON, [ellipse(50, 29.5, 2.1), *_pair(ellipse(61, 30.3, 1.7))], lined=False),
    _Layer(Ink.GOLD, [star(50, 93, 5.5, 3, tips=4)], lined=False),
)
_QUEEN = (
    _Layer(
        Ink.GOLD,
        [symmetric("M 50 20 C 70 20 72 36 72 46 C 72 56 80 60 79 70 C 78 78 72 82 50 82")],
    ),
    _Layer(None, [symmetric("M 50 72 L 66 73 C 84 73 91 85 92 100 L 50 100")]),
    _Layer(Ink.ROYAL, [symmetric("M 50 84 L 66 84 60 100 50 100")]),
    _Layer(Ink.PAPER, [symmetric("M 50 72 L 66 71 75 74 Q 72 90 50 95")]),
    _Layer(Ink.SKIN, [symmetric("M 50 58 L 56 58 Q 55 71 67 73 Q 63 85 50 88")]),
    _Layer(Ink.SKIN, [symmetric("M 50 26 C 62 26 65 36 64.5 46 C 64 58 56 66 50 66")]),
    _Layer(Ink.GOLD, _pair(path("M 50 24 L 64 24 Q 71 34 67 50 C 64 38 55 38 50 30"))),
    _features(46),
    _Layer(
        Ink.CRIMSON,
        [symmetric("M 50 57.6 Q 52 56 55 58.4 Q 53 61.4 50 61.4"), *_pair(ellipse(66, 55, 2, 3))],
        lined=False,
    ),
    _Layer(Ink.LINE, [ribbon(path("M 42 70 Q 50 82 58 70"), 1)], lined=False),
    _Layer(Ink.CRIMSON, [star(50, 79.5, 4.2, 2.6, tips=4)]),
    _Layer(None, [symmetric("M 50 7 Q 53 17 57 19 L 61 11 Q 62 19 64 20 L 71 15 66 27 50 25")]),
    _Layer(Ink.GOLD, [symmetric("M 50 21.5 Q 60 21.5 67.5 24.5 L 66 29 Q 59 26 50 26")]),
    _Layer(
        Ink.PAPER,
        [ellipse(50, 6, 2.8), *_pair(ellipse(61, 10, 2.2)), *_pair(ellipse(71.5, 14, 2.2))],
    ),
    _Layer(Ink.LINE, [ribbon(path("M 11 56 Q 10 72 16 86"), 1.6)], lined=False),
    _Layer(Ink.CRIMSON, [ellipse(x, y, 4.3) for x, y in star(11, 50, 5.2, 0, tips=5)[::2]]),
    _Layer(Ink.GOLD, [ellipse(11, 50, 2.8)]),
)
_JACK = (
    _Layer(Ink.GOLD, [path("M 9.5 100 L 9.5 30 13 30 13 100")]),
    _Layer(Ink.PAPER, [path("M 11.2 10 Q 21 28 13 36 L 9.5 36 Q 1.5 28 11.2 10")]),
    _Layer(None, [symmetric("M 50 70 L 64 71 C 84 73 92 84 93 100 L 50 100")]),
    _Layer(Ink.GOLD, _pair(path("M 68 72 L 75 74 Q 70 86 70 100 L 63 100 Q 63 84 68 72"))),
    _Layer(Ink.ROYAL, [symmetric("M 50 72 L 68 72 Q 63 84 63 100 L 50 100")]),
    _Layer(Ink.GOLD, [ellipse(50, 86, 2.1), ellipse(50, 94, 2.1)], lined=False),
    _Layer(Ink.GOLD, [symmetric("M 50 26 L 67 28 C 71 38 69 48 73 55 C 76 65 64 67 58 62")]),
    _Layer(Ink.SKIN, [symmetric("M 50 58 L 57 58 57 72 50 78")]),
    _Layer(Ink.PAPER, _pair(path("M 50 76 L 58 66 69 71 60 83"))),
    _Layer(Ink.SKIN, [symmetric("M 50 28 L 64 28 65 46 C 64 59 57 67 50 67")]),
    _features(45),
    _Layer(Ink.CRIMSON, [ribbon(path("M 45 57.5 Q 50 61.5 55 57.5"), 1.7)], lined=False),
    _Layer(Ink.PAPER, [path("M 62 26 C 62 8 78 1 94 4 C 88 8 90 12 84 15 C 82 22 72 25 62 26")]),
    _Layer(Ink.LINE, [ribbon(path("M 64 24 Q 73 10 87 6"), 1, 0.4)], lined=False),
    _Layer(None, [path("M 32 33 C 16 28 26 12 48 12 C 66 12 76 20 68 30")]),
    _Layer(Ink.ROYAL, [path("M 31 30 Q 50 23 69 26 L 69 33 Q 50 30 32 37")]),
    _Layer(Ink.GOLD, [ellipse(64, 28, 3.8)]),
)
FIGURES = {11: _JACK, 12: _QUEEN, 13: _KING}
COURT_RANKS = frozenset(FIGURES)


class _Stroke(NamedTuple):
    ink: Ink | None
    stencil: Stencil
    left: int
    top: int


def _stroke(ink: Ink | None, large: Image.Image) -> _Stroke:
    stencil = large.reduce(_OVERSAMPLING)
    box = stencil.getbbox()
    assert box, "every layer shows"
    return _Stroke(ink, stencil.crop(box), box[0], box[1])


@lru_cache(maxsize=36)
def _strokes(rank: int, size: int) -> list[_Stroke]:
    side = size * _OVERSAMPLING
    scale = side / 100
    strokes = []
    for layer in FIGURES[rank]:
        filled, lined = Image.new("L", (side, side)), Image.new("L", (side, side))
        for outline in layer.outlines:
            points = [(x * scale, y * scale) for x, y in outline]
            ImageDraw.Draw(filled).polygon(points, 255)
            ImageDraw.Draw(lined).line([*points, points[0]], 255, round(_LINE_WIDTH * scale))
        strokes.append(_stroke(layer.ink, filled))
        if layer.lined:
            strokes.append(_stroke(Ink.LINE, lined))
    return strokes


@lru_cache(maxsize=96)
def portrait(card: Card, size: int) -> Sheet:
    sheet = Sheet(size, size, Ink.PAPER)
    for ink, stencil, left, top in _strokes(card.rank, size):
        sheet.paint(ink or SUIT_INKS[card.suit], stencil, left, top)
    return sheet
