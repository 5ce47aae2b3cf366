"""The four suits, shaped to differ when ten pixels high: a sharp spade, a club with deep gaps."""

from functools import lru_cache

from engine.model.cards import Suit
from render.paint.geometry import ellipse, symmetric
from render.paint.stencils import Stencil, fit

OUTLINES = {
    Suit.SPADES: [
        symmetric("M 50 0 C 60 20 94 38 94 62 C 94 83 67 89 54 72 C 55 85 59 93 68 100 L 50 100")
    ],
    Suit.CLUBS: [
        ellipse(50, 21.5, 21.5),
        ellipse(21, 63, 21),
        ellipse(79, 63, 21),
        symmetric("M 50 30 L 57 38 Q 52 58 66 54 L 66 68 Q 54 58 54 70 Q 55 91 67 100 L 50 100"),
    ],
    Suit.HEARTS: [symmetric("M 50 25 C 58 -7 99 -4 99 31 C 99 58 64 76 50 100")],
    Suit.DIAMONDS: [symmetric("M 50 0 Q 68 28 91 50 Q 68 72 50 100")],
}


@lru_cache(maxsize=512)
def pip(suit: Suit, width: int, height: int | None = None) -> Stencil:
    return fit(OUTLINES[suit], width, height or width)
