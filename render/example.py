"""The picture beside the rules: two moves, before and after, played by the engine."""

from engine.model.position import Variant
from engine.rules import step
from language import Catalogue, catalogue
from render.art.symbols import Symbol, symbol
from render.lessons import Lesson, choose_lessons
from render.marks import arrow, last_move_marks
from render.overlay.highlights import draw_highlights
from render.paint.inks import Ink
from render.paint.lettering import Weight, lettering
from render.paint.sheet import Box, Sheet
from render.table.column_layout import ColumnLayout
from render.table.felt import pile_name
from render.table.header_layout import FAN_STEP, Header
from render.table.layout import Layout
from render.table.piles import draw_pile
from render.table.place_layout import PlaceLayout
from render.table.sizes import HEIGHT, WIDTH, card_height
from render.table.tableau import draw_tableau
from render.view import BoardView, Cell, Location, Marks, Theme, name_of

_CARD_WIDTH, _STEP, _PITCH = 138, 152, 58
_SIDE_WIDTH = 2 * _STEP + _CARD_WIDTH
_HEADING_HEIGHT = 132
_MARGIN = 36
_SECOND_TOP = 670
_ROWS_HEIGHT = 330


def _header(lesson: Lesson, left: int, top: int) -> Header:
    """Only the piles that the move joins: its origin on the left, its destination on the right."""
    move, piles = arrow(lesson.move), dict[Location | None, Box]()
    card = Box.at(left, top + 50, _CARD_WIDTH, card_height(_CARD_WIDTH))
    if not isinstance(move.source, Cell):
        piles[move.source] = card.shifted((lesson.before.variant.family.fan() - 1) * FAN_STEP)
    if not isinstance(move.target, int):
        piles[move.target] = card.shifted(2 * _STEP)
    nowhere = Box(0, HEIGHT, WIDTH, HEIGHT)
    return Header(nowhere, piles, title=nowhere)


def _layout(lesson: Lesson, left: int, top: int, large_print: bool) -> Layout:
    before, header = lesson.before, _header(lesson, left, top)
    if places := before.variant.family.places:
        first = min(x for (_, x), cards in zip(places, before.columns, strict=True) if cards)
        left -= first * _CARD_WIDTH // 2
        return PlaceLayout.at(header, before.variant, _CARD_WIDTH // 2, left, top, large_print)
    rows = max(map(len, before.columns), default=1)
    pitch = min(_PITCH, _ROWS_HEIGHT // rows)
    return ColumnLayout(header, _CARD_WIDTH, _STEP, pitch, large_print, left, top, HEIGHT - 6)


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
    for name, view, left in (
        (say("picture-before"), before, _MARGIN),
        (say("picture-after"), after, WIDTH - _MARGIN - _SIDE_WIDTH),
    ):
        sheet.centre(Ink.MUTED, lettering(name, 36), left + _SIDE_WIDTH // 2, cards_top - 32)
        layout = _layout(lesson, left, cards_top, theme.large_print)
        for pile, box in layout.header.piles.items():
            assert pile is not None, "no lesson deals"
            sheet.centre(Ink.LABEL, pile_name(name_of(pile), False), box.centre[0], box.top - 28)
            draw_pile(sheet, view, pile, box, theme)
        draw_tableau(sheet, layout, view, theme.back)
        draw_highlights(sheet, layout, view)
    sheet.centre(Ink.LABEL, symbol(Symbol.ONWARD, 68), WIDTH // 2, cards_top + 130)


def draw_example(variant: Variant, theme: Theme, language: str) -> bytes:
    """A PNG of WIDTH by HEIGHT pixels."""
    sheet, say = Sheet(WIDTH, HEIGHT), catalogue(language)
    for lesson, top in zip(choose_lessons(variant, say), (0, _SECOND_TOP), strict=False):
        _draw_lesson(sheet, lesson, top, theme, say)
    return sheet.png(theme)
