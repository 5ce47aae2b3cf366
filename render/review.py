"""The picture of a review: the whole game as a chart, above the board at its turning point."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.review.strip import Outlook, Strip
from language import Catalogue, catalogue
from render.board import compose_board
from render.paint.inks import Ink
from render.paint.lettering import Weight, lettering
from render.paint.sheet import Box, Sheet
from render.table.sizes import WIDTH
from render.text import spaced_board_text
from render.view import BoardView, Theme

_HEIGHT = 300
_PLOT = Box(30, 76, WIDTH - 30, 196)
_BAND = _PLOT._replace(top=_PLOT.bottom + 6, bottom=_PLOT.bottom + 34)
_LEGEND_Y = 264
_INKS = {Outlook.WINNABLE: Ink.LABEL, Outlook.UNKNOWN: Ink.PLAYED, Outlook.LOST: Ink.MISTAKE}


class Chart(NamedTuple):
    strip: Strip
    shown: int | None  # the ply of the board below it
    others: tuple[int, ...] = ()  # those of other moves that the review names


def draw_review(view: BoardView, chart: Chart, theme: Theme, language: str) -> bytes:
    board = compose_board(view, theme, language)
    sheet = Sheet(WIDTH, _HEIGHT + board.box.height)
    sheet.put(board, 0, _HEIGHT)
    sheet.fill(Ink.SHADE, Box(0, 0, WIDTH, _HEIGHT - 6))
    _draw_course(sheet, chart.strip)
    _draw_legend(sheet, chart.strip, catalogue(language))
    _draw_flags(sheet, chart)
    return sheet.png(theme)


def _left(strip: Strip, ply: int) -> int:
    return _PLOT.left + _PLOT.width * ply // len(strip)


def _stretches(strip: Strip) -> Iterator[tuple[Outlook, int, int]]:
    """Each with its first and its last ply."""
    for outlook, group in groupby(range(len(strip)), key=lambda ply: strip[ply].outlook):
        plies = list(group)
        yield outlook, plies[0], plies[-1]


def _swatch(sheet: Sheet, outlook: Outlook, box: Box) -> None:
    """Solid, dashed or thin, for those who cannot tell the colours apart."""
    if outlook is Outlook.UNKNOWN:
        for left in range(box.left, box.right, 16):
            sheet.fill(_INKS[outlook], box._replace(left=left, right=min(left + 8, box.right)))
    else:
        inset = 8 if outlook is Outlook.LOST else 0
        sheet.fill(_INKS[outlook], box._replace(top=box.top + inset, bottom=box.bottom - inset))


def _draw_course(sheet: Sheet, strip: Strip) -> None:
    sheet.fill(Ink.TABLE, _PLOT)
    for ply, (outlook, chances) in enumerate(strip):
        top = _PLOT.bottom - max(round(_PLOT.height * chances), 3)
        ink = Ink.PLAYED if outlook is Outlook.LOST else Ink.MUTED  # it only looked like a chance
        sheet.fill(ink, Box(_left(strip, ply), top, _left(strip, ply + 1), _PLOT.bottom))
    for outlook, first, last in _stretches(strip):
        box = _BAND._replace(left=_left(strip, first), right=_left(strip, last + 1))
        _swatch(sheet, outlook, box)


def _draw_legend(sheet: Sheet, strip: Strip, say: Catalogue) -> None:
    outlooks = [outlook for outlook, _, _ in _stretches(strip)]
    left, room = _PLOT.left, _PLOT.width // (len(outlooks) + 1) - 72
    for outlook in (*outlooks, None):
        box = Box.at(left, _LEGEND_Y - 14, 40, 28)
        if outlook:
            _swatch(sheet, outlook, box)
        else:
            sheet.fill(Ink.MUTED, box._replace(right=box.left + 20))
            sheet.fill(Ink.MUTED, box._replace(top=box.top + 14))
        words = lettering(say(f"picture-{outlook or 'estimate'}"), 36, Weight.MEDIUM, room)
        sheet.start(Ink.LABEL, words, left + 50, _LEGEND_Y)
        left += words.width + 78


def _draw_flags(sheet: Sheet, chart: Chart) -> None:
    """A move lies between two positions. Its number is left out where it would cover another."""
    flags: list[Box] = []
    for ply in dict.fromkeys(each for each in (chart.shown, *chart.others) if each is not None):
        ink, x = Ink.HINT if ply == chart.shown else Ink.PLAYED, _left(chart.strip, ply + 1)
        number = lettering(str(ply + 1), 44)
        width = number.width + 32
        flag = Box.at(min(max(x - width // 2, 6), WIDTH - 6 - width), 12, width, 54)
        sheet.fill(Ink.LINE, Box(x - 5, flag.bottom, x + 5, _BAND.bottom))
        sheet.fill(ink, Box(x - 3, flag.bottom, x + 3, _BAND.bottom))
        if all(flag.left > other.right or flag.right < other.left for other in flags):
            sheet.rounded(ink, flag, 12)
            sheet.centre(Ink.LINE, number, *flag.centre)
            flags.append(flag)


def chart_text(view: BoardView, chart: Chart, language: str) -> str:
    """The same picture, in words."""
    say = catalogue(language)
    stretches = (
        say("text-stretch", outlook=outlook.value, first=first, last=last)
        for outlook, first, last in _stretches(chart.strip)
    )
    return f"{' '.join(stretches)}\n\n{spaced_board_text(view, language)}"
