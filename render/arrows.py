"""Curved arrows: solid for a hint, broken and crossed out for a mistake."""

import math
from collections import defaultdict

from render.art.symbols import Symbol, symbol
from render.geometry import Outline, Point, bezier, ellipse, placed, ribbon
from render.inks import Ink
from render.sheet import Box, Sheet
from render.stencils import fill

_SHAFT = 12
_RIM = 3
_HEAD_LENGTH = 36
_HEAD: Outline = [(_HEAD_LENGTH, 0), (-5, 22), (1, 0), (-5, -22)]
_HEAD_RIM: Outline = [(_HEAD_LENGTH + 6, 0), (-10, 28), (-3, 0), (-10, -28)]
_SEGMENT = 9  # pixels between the points of a curve
_BAND = 96


def _paint(sheet: Sheet, ink: Ink, outlines: list[Outline]) -> None:
    """Paints band by band, since a long arrow covers very little of the box around it."""
    spans: defaultdict[int, list[Point]] = defaultdict(list)
    for outline in outlines:
        for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
            low, high = sorted((start[1], end[1]))
            for band in range(int(low // _BAND), int(high // _BAND) + 1):
                spans[band] += start, end
    for band, points in spans.items():
        xs, ys = zip(*points, strict=True)
        top, bottom = max(int(min(ys)), band * _BAND), min(int(max(ys)) + 1, (band + 1) * _BAND)
        box = Box(int(min(xs)), top, int(max(xs)) + 2, bottom)
        shifted = ([(x - box.left, y - top) for x, y in outline] for outline in outlines)
        sheet.paint(ink, fill(shifted, (box.width, box.height), oversampling=2), box.left, top)


def draw_arrow(sheet: Sheet, start: Point, bend: Point, tip: Point, mistaken: bool) -> None:
    length = math.dist(start, bend) + math.dist(bend, tip)
    curve = bezier((start, bend, tip), max(round(length / _SEGMENT), 8))
    spine = curve[:2] + [point for point in curve[2:] if math.dist(point, tip) >= _HEAD_LENGTH]
    neck = spine[-1]
    angle = math.atan2(tip[1] - neck[1], tip[0] - neck[0])
    # Dashes are counted from the head, so that one always joins it.
    dashes = [spine[max(end - 3, 0) : end] for end in range(len(spine), 1, -4)]
    pieces = dashes if mistaken else [spine]

    rim = [ribbon(piece, _SHAFT + 2 * _RIM) for piece in pieces]
    rim += [ellipse(*piece[end], _SHAFT / 2 + _RIM) for piece in pieces for end in (0, -1)]
    _paint(sheet, Ink.LINE, [*rim, ellipse(*start, 11 + _RIM), placed(_HEAD_RIM, neck, angle)])
    body = [ribbon(piece, _SHAFT) for piece in pieces]
    body += [ellipse(*piece[end], _SHAFT / 2) for piece in pieces for end in (0, -1)]
    ink = Ink.MISTAKE if mistaken else Ink.HINT
    _paint(sheet, ink, [*body, ellipse(*start, 11), placed(_HEAD, neck, angle)])
    if mistaken:
        x, y = spine[len(spine) // 2]
        draw_badge(sheet, Symbol.CROSS, round(x), round(y), Ink.MISTAKE, Ink.PAPER)


def draw_badge(sheet: Sheet, sign: Symbol, x: int, y: int, ground: Ink, ink: Ink) -> None:
    sheet.centre(Ink.LINE, symbol(Symbol.DISC, 48), x, y)
    sheet.centre(ground, symbol(Symbol.DISC, 42), x, y)
    sheet.centre(ink, symbol(sign, 24 if sign is Symbol.CROSS else 34), x, y)
