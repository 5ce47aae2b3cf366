"""Small signs, and the scorpion."""

import math
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from render.paint.geometry import Outline, ellipse, flipped, path, placed, ribbon, star, symmetric
from render.paint.stencils import Stencil, fit


class Symbol(Enum):
    DISC = auto()
    HALO = auto()
    STAR = auto()
    SPARKLE = auto()
    TICK = auto()
    CROSS = auto()
    ONWARD = auto()
    AGAIN = auto()
    SCORPION = auto()


def _scorpion() -> list[Outline]:
    side = [
        ribbon(path("M 46 29 Q 38 31 31 28"), 3.6, 4.4),
        ribbon(path("M 32 29.5 Q 26 26 25 19"), 4.4, 3.6),
        path(
            "M 25 22 C 15 18 19 4 34 0 C 28 4 26.5 8 28 11 C 32 11 35 8 37 4.5 C 38 14 34 22 25 22"
        ),
        ribbon(path("M 44 36 Q 34 37 27 35 Q 22 33.5 17 29"), 3, 0.8),
        ribbon(path("M 43 41 Q 33 42.5 26 42 Q 20 42 13 46"), 3, 0.8),
        ribbon(path("M 43 46 Q 34 47 28 49.5 Q 22 52 17 59"), 3, 0.8),
        ribbon(path("M 44 51 Q 37 53 33 57 Q 29 61 27 69"), 3, 0.8),
        path("M 45.5 26 Q 45 21 48.5 19.5 L 49 26"),
    ]
    body = [
        symmetric("M 50 24 C 56 24 58.5 30 59 38 Q 55 39.6 50 39.6"),
        symmetric("M 50 40.8 Q 55 40.8 59.4 39.3 Q 60.3 42 60 45 Q 55 46.6 50 46.6"),
        symmetric("M 50 47.8 Q 55 47.8 59.8 46.3 Q 59.8 49 59 52 Q 55 53.6 50 53.6"),
        symmetric("M 50 54.8 Q 55 54.8 58.6 53.3 Q 58 57 56 59.4 Q 53 60.6 50 60.6"),
    ]
    joints = [(50, 61), (49, 70.5), (49.5, 80), (54, 89), (62.5, 94.5), (72, 94.5), (79.5, 88.5)]
    tail = [
        placed(
            ellipse(0, 0, math.dist(start, end) * 0.56, 4.7 - 0.25 * index),
            ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2),
            math.atan2(end[1] - start[1], end[0] - start[0]),
        )
        for index, (start, end) in enumerate(pairwise(joints))
    ]
    sting = path("M 79.5 89 C 90 85 87 68 68 68 C 73 70 76 73 76.5 76 C 73 80 74 86 79.5 89")
    return [*side, *map(flipped, side), *body, *tail, sting]


_BAR = path("M -60 -11 L 60 -11 60 11 -60 11")
OUTLINES = {
    Symbol.DISC: [ellipse(50, 50, 50)],
    Symbol.HALO: [
        placed(path("M 0 -49 L 2.6 -43 0 -39 -2.6 -43"), (50, 50), ray * math.tau / 24)
        for ray in range(24)
    ],
    Symbol.STAR: [star(50, 54, 52, 23, tips=5)],
    Symbol.SPARKLE: [symmetric("M 50 0 Q 57 43 100 50 Q 57 57 50 100")],
    Symbol.TICK: [path("M 0 55 L 14 41 36 63 86 12 100 26 36 91")],
    Symbol.CROSS: [placed(_BAR, (50, 50), turn * math.pi / 4) for turn in (1, -1)],
    Symbol.ONWARD: [path("M 0 37 L 50 37 50 10 100 50 50 90 50 63 0 63")],
    Symbol.AGAIN: [
        ribbon(ellipse(50, 54, 36)[:32], 13),
        placed(path("M -4 -19 L 26 0 -4 19"), (55, 19), 0.25),
    ],
    Symbol.SCORPION: _scorpion(),
}


@lru_cache(maxsize=96)
def symbol(which: Symbol, size: int) -> Stencil:
    return fit(OUTLINES[which], size, size)
