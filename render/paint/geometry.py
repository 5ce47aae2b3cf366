"""Outlines as lists of points: curves, ellipses, ribbons and their transforms."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

Point = tuple[float, float]
Outline = list[Point]

_COMMAND = re.compile(r"([MLQC])([^MLQC]+)")
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


@lru_cache(maxsize=64)
def _bezier_weights(order: int, segments: int) -> list[list[float]]:
    return [
        [
            math.comb(order, power) * t**power * (1 - t) ** (order - power)
            for power in range(order + 1)
        ]
        for t in (index / segments for index in range(segments + 1))
    ]


def bezier(controls: Sequence[Point], segments: int = 12) -> Outline:
    xs, ys = zip(*controls, strict=True)
    return [
        (sum(map(mul, weights, xs)), sum(map(mul, weights, ys)))
        for weights in _bezier_weights(len(controls) - 1, segments)
    ]


def path(commands: str) -> Outline:
    """Follows SVG's absolute M, L, Q and C commands."""
    outline: Outline = []
    for letter, arguments in _COMMAND.findall(commands):
        numbers = [float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        taken = _POINTS_TAKEN[letter]
        for start in range(0, len(points), taken):
            controls = points[start : start + taken]
            outline += controls if taken == 1 else bezier([outline[-1], *controls])[1:]
    return outline


def flipped(outline: Outline) -> Outline:
    """The mirror image, in the 100-unit square that all art is drawn in."""
    return [(100 - x, y) for x, y in reversed(outline)]


def symmetric(commands: str) -> Outline:
    """A whole outline from one half of it."""
    half = path(commands)
    return half + flipped(half)


def ellipse(x: float, y: float, radius: float, y_radius: float | None = None) -> Outline:
    angles = (math.tau * index / 40 for index in range(40))
    return [(x + radius * math.cos(a), y + (y_radius or radius) * math.sin(a)) for a in angles]


def star(x: float, y: float, outer: float, inner: float, tips: int) -> Outline:
    corners = ((math.pi * i / tips, inner if i % 2 else outer) for i in range(2 * tips))
    return [(x + radius * math.sin(a), y - radius * math.cos(a)) for a, radius in corners]


def ribbon(spine: Outline, width: float, end_width: float | None = None) -> Outline:
    """A band along a smooth line, which may taper."""
    last = len(spine) - 1
    growth = 0 if end_width is None else (end_width - width) / last
    left, right = [], []
    for index, (x, y) in enumerate(spine):
        before, after = spine[max(index - 1, 0)], spine[min(index + 1, last)]
        scale = (width + growth * index) / 2 / math.dist(before, after)
        across, down = (before[1] - after[1]) * scale, (after[0] - before[0]) * scale
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    return left + right[::-1]


def placed(outline: Outline, at: Point, angle: float = 0, scale: float = 1) -> Outline:
    """An outline drawn about the origin, turned clockwise by `angle` radians and moved."""
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in outline]
