"""A month of daily deals."""

import calendar
import datetime
from collections.abc import Collection
from enum import Enum, auto

from language import Catalogue, catalogue
from render.art.symbols import Symbol, symbol
from render.paint.inks import Ink
from render.paint.lettering import Weight, label, lettering
from render.paint.sheet import Box, Sheet
from render.table.sizes import HEIGHT, WIDTH
from render.view import Theme

_GRID = Box(36, 226, WIDTH - 36, 1166)
_GAP = 12
_RADIUS = 16


class Day(Enum):
    WON = auto()
    CAUGHT_UP = auto()
    MISSED = auto()
    OPEN = auto()
    FUTURE = auto()


# The tile, what is printed on it, and its sign.
_LOOKS = {
    Day.WON: (Ink.GOLD, Ink.LINE, Symbol.STAR),
    Day.CAUGHT_UP: (Ink.PAPER, Ink.LINE, Symbol.TICK),
    Day.MISSED: (Ink.SHADE, Ink.MUTED, Symbol.CROSS),
    Day.OPEN: (Ink.SHADE, Ink.LABEL, None),
    Day.FUTURE: (Ink.TABLE, Ink.MUTED, None),
}
# The kinds of day that are explained, with their words and where each starts.
_MARGIN, _LEGEND_TILE, _LEGEND_GAP = 44, 56, 16
_LEGEND = (
    (Day.WON, "picture-day-won"),
    (Day.CAUGHT_UP, "picture-day-caught-up"),
    (Day.MISSED, "picture-day-missed"),
    (Day.OPEN, "picture-today"),
)


def day_box(year: int, month: int, day: int) -> Box:
    first_weekday, days = calendar.monthrange(year, month)
    week, weekday = divmod(first_weekday + day - 1, 7)
    width, height = _GRID.width // 7, _GRID.height // max((first_weekday + days + 6) // 7, 5)
    cell = Box.at(_GRID.left + weekday * width, _GRID.top + week * height, width, height)
    return cell.grown(-_GAP // 2)


def _draw_tile(sheet: Sheet, box: Box, state: Day, sign_y: int, sign_size: int) -> None:
    tile, ink, sign = _LOOKS[state]
    sheet.rounded(tile, box, _RADIUS)
    if state is Day.FUTURE:
        sheet.rounded(Ink.GLOW, box, _RADIUS, thickness=3)
    if sign:
        size = sign_size // 2 if state is Day.MISSED else sign_size
        sheet.centre(ink, symbol(sign, size), box.centre[0], sign_y)


def _ring_today(sheet: Sheet, box: Box) -> None:
    sheet.rounded(Ink.SHADE, box.grown(4), _RADIUS + 4, thickness=12)
    sheet.rounded(Ink.SELECTION, box.grown(4), _RADIUS + 4, thickness=8)


def _draw_legend(sheet: Sheet, say: Catalogue) -> None:
    y = (_GRID.bottom + HEIGHT) // 2 - 4
    keys = [key for _, key in _LEGEND]
    room = WIDTH - 2 * _MARGIN - len(keys) * (_LEGEND_TILE + _LEGEND_GAP)
    for size in range(40, 20, -2):  # one size for all, with the least of gaps between them
        words = [label(say(key), size, Weight.MEDIUM) for key in keys]
        spare = room - sum(each.width for each in words)
        if spare >= 24 * (len(keys) - 1):
            break
    left = _MARGIN
    for (state, _), word in zip(_LEGEND, words, strict=True):
        box = Box.at(left, y - _LEGEND_TILE // 2, _LEGEND_TILE, _LEGEND_TILE)
        _draw_tile(sheet, box, state, y, 38)
        if state is Day.OPEN:
            _ring_today(sheet, box.grown(-2))
        sheet.start(Ink.LABEL, word, box.right + _LEGEND_GAP, y)
        left = box.right + _LEGEND_GAP + word.width + spare // (len(keys) - 1)


def draw_calendar(
    year: int,
    month: int,
    won_on_the_day: Collection[int],
    won_later: Collection[int],
    today: datetime.date,
    theme: Theme,
    language: str,
) -> bytes:
    """A PNG of one month, with weeks from Monday. The collections hold days of the month."""

    def state_of(date: datetime.date) -> Day:
        if date.day in won_on_the_day:
            return Day.WON
        if date.day in won_later:
            return Day.CAUGHT_UP
        return Day.MISSED if date < today else Day.OPEN if date == today else Day.FUTURE

    _, days = calendar.monthrange(year, month)
    dates = [datetime.date(year, month, day) for day in range(1, days + 1)]
    won = sum(state_of(date) in (Day.WON, Day.CAUGHT_UP) for date in dates)

    sheet, say = Sheet(WIDTH, HEIGHT), catalogue(language)
    sheet.fill(Ink.SHADE, Box(0, 0, WIDTH, 144))
    tally = lettering(say("picture-days-won", won=won, days=days), 48, room=400)
    sheet.start(Ink.GOLD, tally, WIDTH - _MARGIN - tally.width, 80)
    title, room = say.date(dates[0], "month-of-year"), WIDTH - 3 * _MARGIN - tally.width
    sheet.start(Ink.LABEL, lettering(title, 76, Weight.BLACK, room), _MARGIN, 72)
    for date in dates[:7]:
        x = _GRID.left + _GRID.width * (2 * date.weekday() + 1) // 14
        sheet.centre(Ink.MUTED, label(say.date(date, "weekday"), 40), x, _GRID.top - 36)
    for date in dates:
        box, state = day_box(year, month, date.day), state_of(date)
        sign_y = box.top + box.height * 71 // 100
        _draw_tile(sheet, box, state, sign_y, 52)
        number = label(str(date.day), 54)
        sheet.centre(_LOOKS[state][1], number, box.centre[0], box.top + box.height * 29 // 100)
        if state is Day.OPEN:
            sheet.centre(
                Ink.SELECTION,
                label(say("picture-today"), 34, room=box.width - 16),
                box.centre[0],
                sign_y,
            )
        if date == today:
            _ring_today(sheet, box)
    _draw_legend(sheet, say)
    return sheet.png(theme)
