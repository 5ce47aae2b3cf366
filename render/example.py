"""The picture beside the rules: two moves, before and after, played by the engine."""

from typing import NamedTuple

from engine.cards import Card, Suit
from engine.moves import ColumnMove
from engine.position import Position
from engine.rules import step
from engine.variants import Variant
from render.art.symbols import Symbol, symbol
from render.highlights import draw_highlights
from render.inks import Ink
from render.layout import HEIGHT, WIDTH, Layout
from render.lettering import Weight, lettering
from render.marks import arrow, last_move_marks
from render.png import png
from render.sheet import Box, Sheet
from render.tableau import draw_tableau
from render.view import BoardView, Marks, Theme

_CARD_WIDTH, _STEP, _PITCH = 138, 152, 58
_HEADING_HEIGHT = 132
_MARGIN = 36


class Lesson(NamedTuple):
    heading: str
    detail: str
    before: Position
    move: ColumnMove


def _position(variant: Variant, *columns: str) -> Position:
    """Columns of card codes, in the variant's own suits. A bar follows the face-down ones."""
    suits = dict(zip(Suit, variant.suits, strict=True))
    dealt = [map(Card.from_code, column.replace("|", " ").split()) for column in columns]
    return Position(
        variant,
        tuple(tuple(Card(card.rank, suits[card.suit]) for card in cards) for cards in dealt),
        tuple(len(column.rpartition("|")[0].split()) for column in columns),
    )


def lessons(variant: Variant) -> tuple[Lesson, Lesson]:
    packet = Lesson(
        "Move any card onto the next one up in its suit",
        "The cards on it come too, and a hidden card turns up.",
        _position(variant, "5C QS | 7H 2C JD", "KC 4D", "3S 8H"),
        ColumnMove(0, 2, 2),
    )
    leader, takes = ("KH", "only a King") if variant.kings_only else ("6H", "any card")
    empty_column = Lesson(
        f"An empty column takes {takes}",
        "Build King down to Ace in one suit, four times, to win.",
        _position(variant, f"TC 9C {leader} 4S", "QD JD", ""),
        ColumnMove(0, 2, 2),
    )
    return packet, empty_column


def _draw_lesson(sheet: Sheet, lesson: Lesson, top: int, theme: Theme) -> None:
    sheet.fill(Ink.SHADE, Box(0, top, WIDTH, top + _HEADING_HEIGHT))
    room = WIDTH - 2 * _MARGIN
    sheet.centre(Ink.GOLD, lettering(lesson.heading, 47, room=room), WIDTH // 2, top + 42)
    detail = lettering(lesson.detail, 40, Weight.MEDIUM, room)
    sheet.centre(Ink.LABEL, detail, WIDTH // 2, top + 96)

    before = BoardView.of(lesson.before, Marks(hint=arrow(lesson.move)))
    after = BoardView.of(
        step(lesson.before, lesson.move).after, last_move_marks(lesson.before, lesson.move)
    )
    cards_top = top + _HEADING_HEIGHT + 66
    side_width = 2 * _STEP + _CARD_WIDTH
    for name, view, left in (
        ("Before", before, _MARGIN),
        ("After", after, WIDTH - _MARGIN - side_width),
    ):
        sheet.centre(Ink.MUTED, lettering(name, 36), left + side_width // 2, cards_top - 32)
        layout = Layout(_CARD_WIDTH, _STEP, _PITCH, theme.large_print, left, cards_top)
        draw_tableau(sheet, layout, view, theme.back)
        draw_highlights(sheet, layout, view)
    sheet.centre(Ink.LABEL, symbol(Symbol.ONWARD, 68), WIDTH // 2, cards_top + 130)


def draw_example(variant: Variant, theme: Theme) -> bytes:
    """A PNG of the board's size."""
    sheet = Sheet(WIDTH, HEIGHT)
    for lesson, top in zip(lessons(variant), (0, 670), strict=True):
        _draw_lesson(sheet, lesson, top, theme)
    return png(sheet.coloured(theme))
