"""The owner's chart: players by day, and the games played most. Like all of /admin, in English."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from render.paint.inks import Ink
from render.paint.lettering import Weight, lettering
from render.paint.sheet import Box, Sheet
from render.table.sizes import WIDTH
from render.view import Background, Theme

HEIGHT, MOST_GAMES = 1024, 4
_MARGIN, _HEADER, _ROW, _RADIUS = 44, 180, 58, 7
_PLOT = Box(144, 296, WIDTH - _MARGIN + 4, 590)
_GAMES_TOP = 712
_BARS_LEFT, _BARS_RIGHT = 400, WIDTH - 170


class Bar(NamedTuple):
    """A count, and the part of it that is picked out."""

    whole: int
    part: int


def draw_usage(
    headlines: Sequence[tuple[str, int]],
    days: Sequence[tuple[date, Bar]],
    games: Sequence[tuple[str, Bar]],
) -> bytes:
    """A PNG. The part is a day's new players, and a game's wins."""
    sheet = Sheet(WIDTH, HEIGHT)
    sheet.fill(Ink.SHADE, Box(0, 0, WIDTH, _HEADER))
    for index, (words, figure) in enumerate(headlines):
        x, room = WIDTH * (2 * index + 1) // (2 * len(headlines)), WIDTH // len(headlines) - 30
        sheet.centre(Ink.LABEL, lettering(f"{figure:,}", 84, Weight.BLACK, room), x, 68)
        sheet.centre(Ink.MUTED, lettering(words, 38, Weight.MEDIUM, room), x, 138)
    _draw_heading(sheet, _HEADER + 56, "Players by day", "returning", "new")
    _draw_days(sheet, days)
    _draw_heading(sheet, _GAMES_TOP, "Most played", "not won", "won")
    _draw_games(sheet, games[:MOST_GAMES])
    return sheet.png(Theme(background=Background.DARK))


def _draw_heading(sheet: Sheet, y: int, title: str, rest: str, part: str) -> None:
    sheet.start(Ink.LABEL, lettering(title, 46), _MARGIN, y)
    right = WIDTH - _MARGIN
    for ink, words in ((Ink.GOLD, part), (Ink.SELECTION, rest)):
        stencil = lettering(words, 36, Weight.MEDIUM)
        sheet.start(Ink.MUTED, stencil, right - stencil.width, y + 2)
        sheet.rounded(ink, Box.at(right - stencil.width - 38, y - 11, 26, 26), _RADIUS)
        right -= stencil.width + 72


def _short(number: int) -> str:
    for unit, sign in ((10**6, "M"), (1000, "k")):
        if number >= unit:
            return f"{number / unit:.{0 if number >= 10 * unit else 1}f}".removesuffix(".0") + sign
    return str(number)


def _draw_days(sheet: Sheet, days: Sequence[tuple[date, Bar]]) -> None:
    most = max(bar.whole for _, bar in days)
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    step = next(each for each in round_numbers if 4 * each >= most)
    top = max(most + -most % step, 2)
    for level in range(0, top + 1, step):
        y = _PLOT.bottom - _PLOT.height * level // top
        sheet.fill(Ink.GLOW, Box(_PLOT.left - 8, y, _PLOT.right, y + 3))
        figure = lettering(_short(level), 34, Weight.MEDIUM)
        sheet.start(Ink.MUTED, figure, _PLOT.left - 24 - figure.width, y)
    pitch = _PLOT.width // len(days)
    for ago, (day, bar) in enumerate(reversed(days)):
        right = _PLOT.right - ago * pitch - 4
        whole, part = (_length(each, top, _PLOT.height) for each in bar)
        box = Box(right - pitch + 8, _PLOT.bottom - whole, right, _PLOT.bottom)
        _draw_bar(sheet, box, box._replace(top=box.top + part), bar)
        if ago % 7 == 0:
            words = lettering(f"{day.day} {day:%b}" if ago else "Today", 34, Weight.MEDIUM)
            left = min(box.centre[0] - words.width // 2, _PLOT.right - words.width)
            sheet.start(Ink.MUTED if ago else Ink.LABEL, words, left, _PLOT.bottom + 38)


def _draw_games(sheet: Sheet, games: Sequence[tuple[str, Bar]]) -> None:
    if not games:
        words = lettering("No games yet", 40, Weight.MEDIUM)
        sheet.centre(Ink.MUTED, words, WIDTH // 2, (_GAMES_TOP + HEIGHT) // 2)
    for row, (name, bar) in enumerate(games):
        y, most = _GAMES_TOP + 68 + row * _ROW, games[0][1].whole
        room = _BARS_LEFT - _MARGIN - 20
        sheet.start(Ink.LABEL, lettering(name, 38, Weight.MEDIUM, room), _MARGIN, y)
        whole, part = (_length(each, most, _BARS_RIGHT - _BARS_LEFT) for each in bar)
        box = Box.at(_BARS_LEFT, y - 17, whole, 34)
        _draw_bar(sheet, box, box._replace(right=box.right - part), bar)
        sheet.start(Ink.MUTED, lettering(_short(bar.whole), 36, Weight.MEDIUM), box.right + 16, y)


def _length(value: int, most: int, room: int) -> int:
    """Anything at all can be seen."""
    return max(room * value // most, 4) if value else 0


def _draw_bar(sheet: Sheet, whole: Box, rest: Box, bar: Bar) -> None:
    """The part lies at the bar's free end, beyond the rest."""
    if not bar.whole:
        return
    radius = min(_RADIUS, whole.width // 2, whole.height // 2)
    for ink, box in ((Ink.GOLD, whole), (Ink.SELECTION, rest)):
        if box.width and box.height:
            layer = Sheet(whole.width, whole.height)
            layer.rounded(ink, layer.box, radius)
            within = box.shifted(-whole.left).lowered(-whole.top)
            sheet.put_rows(layer.pixels.crop(within).tobytes(), box)
