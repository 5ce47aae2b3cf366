"""Arrows along a route, solid or broken."""

import math
from collections import defaultdict

from render.paint.geometry import Outline, Point, ellipse, placed, ribbon
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.paint.stencils import fill

_SHAFT = 12
_RIM = 3
_TAIL = 10  # the radius of the dot that an arrow starts from
_HEAD_LENGTH = 36
_HEAD: Outline = [(_HEAD_LENGTH, 0), (-5, 22), (1, 0), (-5, -22)]
_HEAD_RIM: Outline = [(_HEAD_LENGTH + 6, 0), (-10, 28), (-3, 0), (-10, -28)]
_BAND = 128


def _paint(sheet: Sheet, ink: Ink, outlines: list[Outline]) -> None:
    """Paints band by band, since a long arrow covers very little of the box around it."""
    spans: defaultdict[int, list[Point]] = defaultdict(list)
    shapes: defaultdict[int, dict[int, Outline]] = defaultdict(dict)
    for number, outline in enumerate(outlines):
        for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
            low, high = sorted((start[1], end[1]))
            for band in range(int(low // _BAND), int(high // _BAND) + 1):
                spans[band] += start, end
                shapes[band][number] = outline
    for band, points in spans.items():
        xs, ys = zip(*points, strict=True)
        top, bottom = max(int(min(ys)), band * _BAND), min(int(max(ys)) + 1, (band + 1) * _BAND)
        box = Box(int(min(xs)), top, int(max(xs)) + 2, bottom)
        shifted = ([(x - box.left, y - top) for x, y in shape] for shape in shapes[band].values())
        sheet.paint(ink, fill(shifted, (box.width, box.height), oversampling=2), box.left, top)


def draw_arrow(
    sheet: Sheet, routes: list[Outline], ink: Ink, broken: bool, scale: float = 1
) -> None:
    """One arrow, which forks if it has several routes."""
    head_length = _HEAD_LENGTH * scale
    rim: list[Outline] = []
    body: list[Outline] = []
    for route in routes:
        tip = route[-1]
        spine = route[:2] + [point for point in route[2:] if math.dist(point, tip) >= head_length]
        neck = spine[-1]
        angle = math.atan2(tip[1] - neck[1], tip[0] - neck[0])
        # Dashes are counted from the head, so that one always joins it.
        dashes = [spine[max(end - 3, 0) : end] for end in range(len(spine), 1, -5)]
        for shapes, head, extra in ((rim, _HEAD_RIM, _RIM), (body, _HEAD, 0)):
            point = placed([(x * scale, y * scale) for x, y in head], neck, angle)
            shapes += [ellipse(*route[0], _TAIL * scale + extra), point]
            for piece in dashes if broken else [spine]:
                shapes.append(ribbon(_lengthened(piece, 3 + extra), _SHAFT * scale + 2 * extra))
    _paint(sheet, Ink.LINE, rim)
    _paint(sheet, ink, body)


def _lengthened(line: Outline, by: float) -> Outline:
    def beyond(inner: Point, end: Point) -> Point:
        scale = by / math.dist(inner, end)
        return end[0] + (end[0] - inner[0]) * scale, end[1] + (end[1] - inner[1]) * scale

    return [beyond(line[1], line[0]), *line[1:-1], beyond(line[-2], line[-1])]
