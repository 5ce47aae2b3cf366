"""The same art as SVG symbols, for a page to scale. A shape's class is the name of its ink."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from engine.model.cards import RANK_CODES
from render.art import courts, suits, symbols
from render.art.symbols import Symbol
from render.paint.geometry import Outline

_SCALE = 10  # whole numbers are shorter than decimals
# A pen's strokes, 100 units high, so that a rank looks the same whatever fonts a device has.
_RANKS = {
    "A": "M0 100 35 0 70 100M14 70H56",
    "2": "M6 24C8-8 66-8 64 28 62 50 20 70 6 100H66",
    "3": "M7 16C20-8 64-4 62 25 61 40 46 47 30 47 50 47 66 56 66 73 66 106 16 108 4 82",
    "4": "M54 100V0L0 72H72",
    "5": "M62 0H14L9 46C30 30 66 38 66 68 66 106 16 108 5 84",
    "6": "M56 1C24 0 5 30 5 66 5 112 66 110 66 68 66 30 14 28 5 62",
    "7": "M4 0H66L26 100",
    "8": "M35 46a26 23 0 1 1 .1 0 30 27 0 1 1-.2 0",
    "9": "M14 99C46 100 65 70 65 34 65-12 4-10 4 32 4 70 56 72 65 38",
    "T": "M-14 14 2 0V100M60 0C94 0 94 100 60 100S26 0 60 0",
    "J": "M56 0V70C56 110 8 110 6 74",
    "Q": "M35 0C84 0 84 98 35 98S-14 0 35 0M42 68 72 104",
    "K": "M6 0V100M64 0 6 60M28 40 68 100",
}
_PEN = 'fill="none" stroke="currentColor" stroke-width="20" stroke-linecap="round"'


def _path(outlines: Iterable[Outline], classes: str = "") -> str:
    strokes = []
    for outline in outlines:
        points = [(round(x * _SCALE), round(y * _SCALE)) for x, y in outline]
        # All run the same way round, or those that cross would cut holes in one another.
        if sum(a * y - b * x for (a, b), (x, y) in pairwise([*points, points[0]])) < 0:
            points.reverse()
        steps = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(points))
        strokes.append("M{} {}l{}z".format(*points[0], steps).replace(" -", "-"))
    return f'<path class="{classes}" d="{"".join(strokes)}"/>'


def _symbol(name: str, shapes: str) -> str:
    return f'<symbol id="art-{name}" viewBox="0 0 {100 * _SCALE} {100 * _SCALE}">{shapes}</symbol>'


@cache
def sprite() -> str:
    """`art-S` is the spade, `art-Q` the Queen and `art-rank-Q` her letter; also `art-halo`."""
    art = [_symbol(suit, _path(outlines)) for suit, outlines in suits.OUTLINES.items()]
    for rank, layers in courts.FIGURES.items():
        shapes = (
            _path(outlines, f"ink-{ink.name.lower() if ink else 'suit'}{' lined' if lined else ''}")
            for ink, outlines, lined in layers
        )
        art.append(_symbol(RANK_CODES[rank - 1], "".join(shapes)))
    for code, strokes in _RANKS.items():
        art.append(
            f'<symbol id="art-rank-{code}" viewBox="-26 -11 124 126" preserveAspectRatio="none">'
            f'<path d="{strokes}" {_PEN} stroke-linejoin="round"/></symbol>'
        )
    for which in (Symbol.HALO, Symbol.SCORPION):
        art.append(_symbol(which.name.lower(), _path(symbols.OUTLINES[which])))
    return "".join(art)
