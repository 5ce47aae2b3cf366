"""The settings menu's picture: a sample board, short enough to show whole above that menu."""

from engine.model.cards import Card
from engine.variants import SCORPION
from render.board import compose_at_height
from render.view import BoardView, Theme

_HEIGHT = 468
_COLUMNS = ("?? ?? QH", "?? ?? 7C", "?? 6D AS", "?? KS", "KD QD JD", "9C 8C", "TH")
_SAMPLE = BoardView(
    SCORPION,
    tuple(
        tuple(None if code == "??" else Card.from_code(code) for code in column.split())
        for column in _COLUMNS
    ),
    stock=3,
    reserve=(),
    runs=(),
)


def draw_preview(theme: Theme, language: str) -> bytes:
    """A PNG in which every part of the theme shows."""
    return compose_at_height(_HEIGHT, _SAMPLE, theme, language).png(theme)
