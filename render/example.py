"""The picture beside the rules: two moves, before and after, played by the engine."""

from typing import NamedTuple

from engine.cards import Card, Suit
from engine.moves import ColumnMove
from engine.position import Position
from engine.rules import step
from engine.variants import Variant
from language import ENGLISH, Catalogue, catalogue
from render.art.symbols import Symbol, symbol
from render.marks import arrow, last_move_marks
from render.overlay.highlights import draw_highlights
from render.paint.inks import Ink
from render.paint.lettering import Weight, lettering
from render.paint.png import png
from render.paint.sheet import Box, Sheet
from render.table.layout import HEIGHT, WIDTH, Layout
from render.table.tableau import draw_tableau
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


def lessons(variant: Variant, language: str = ENGLISH) -> tuple[Lesson, Lesson]:
    say = catalogue(language)
    packet = Lesson(
        say("picture-lesson-move"),
        say("picture-lesson-move-detail"),
        _position(variant, "5C QS | 7H 2C JD", "KC 4D", "3S 8H"),
        ColumnMove(0, 2, 2),
    )
    leader = "KH" if variant.kings_only else "6H"
    empty_column = Lesson(
        say("picture-lesson-empty-king" if variant.kings_only else "picture-lesson-empty-any"),
        say("picture-lesson-empty-detail"),
        _position(variant, f"TC 9C {leader} 4S", "QD JD", ""),
        ColumnMove(0, 2, 2),
    )
    return packet, empty_column


def _draw_lesson(sheet: Sheet, lesson: Lesson, top: int, theme: Theme, say: Catalogue) -> None:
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
        (say("picture-before"), before, _MARGIN),
        (say("picture-after"), after, WIDTH - _MARGIN - side_width),
    ):
        sheet.centre(Ink.MUTED, lettering(name, 36), left + side_width // 2, cards_top - 32)
        layout = Layout(_CARD_WIDTH, _STEP, _PITCH, theme.large_print, left, cards_top)
        draw_tableau(sheet, layout, view, theme.back)
        draw_highlights(sheet, layout, view)
    sheet.centre(Ink.LABEL, symbol(Symbol.ONWARD, 68), WIDTH // 2, cards_top + 130)


def draw_example(variant: Variant, theme: Theme, language: str = ENGLISH) -> bytes:
    """A PNG of WIDTH by HEIGHT pixels."""
    sheet = Sheet(WIDTH, HEIGHT)
    for lesson, top in zip(lessons(variant, language), (0, 670), strict=True):
        _draw_lesson(sheet, lesson, top, theme, catalogue(language))
    return png(sheet.coloured(theme))
