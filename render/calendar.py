"""A month of daily deals."""

import calendar
import datetime
from collections.abc import Collection
from enum import Enum

from render.art.symbols import Symbol, symbol
from render.inks import Ink
from render.layout import HEIGHT, WIDTH
from render.lettering import Weight, label, lettering
from render.png import png
from render.sheet import Box, Sheet
from render.view import Theme

# Spelled out, since the calendar module's names follow the server's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")

_GRID = Box(36, 226, WIDTH - 36, 1166)
_GAP = 12
_RADIUS = 16


class Day(Enum):
    WON = "Won"
    CAUGHT_UP = "Caught up"
    MISSED = "Missed"
    OPEN = "Today"
    FUTURE = "To come"


# The tile, what is printed on it, and its sign.
_LOOKS = {
    Day.WON: (Ink.GOLD, Ink.LINE, Symbol.STAR),
    Day.CAUGHT_UP: (Ink.PAPER, Ink.LINE, Symbol.TICK),
    Day.MISSED: (Ink.SHADE, Ink.MUTED, Symbol.CROSS),
    Day.OPEN: (Ink.SHADE, Ink.LABEL, None),
    Day.FUTURE: (Ink.TABLE, Ink.MUTED, None),
}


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


def _draw_legend(sheet: Sheet) -> None:
    y = (_GRID.bottom + HEIGHT) // 2 - 4
    for state, left in ((Day.WON, 46), (Day.CAUGHT_UP, 262), (Day.MISSED, 578), (Day.OPEN, 846)):
        box = Box.at(left, y - 28, 56, 56)
        _draw_tile(sheet, box, state, y, 38)
        if state is Day.OPEN:
            _ring_today(sheet, box.grown(-2))
        sheet.start(Ink.LABEL, label(state.value, 40, Weight.MEDIUM), box.right + 16, y)


def draw_calendar(
    year: int,
    month: int,
    won_on_the_day: Collection[int],
    won_later: Collection[int],
    today: datetime.date,
    theme: Theme,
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

    sheet = Sheet(WIDTH, HEIGHT)
    sheet.fill(Ink.SHADE, Box(0, 0, WIDTH, 144))
    sheet.start(Ink.LABEL, lettering(f"{_MONTHS[month - 1]} {year}", 76, Weight.BLACK), 44, 72)
    tally = lettering(f"{won} of {days} won", 48)
    sheet.start(Ink.GOLD, tally, WIDTH - 44 - tally.width, 80)
    for weekday, name in enumerate(_WEEKDAYS):
        x = _GRID.left + _GRID.width * (2 * weekday + 1) // 14
        sheet.centre(Ink.MUTED, label(name, 40), x, _GRID.top - 36)
    for date in dates:
        box, state = day_box(year, month, date.day), state_of(date)
        sign_y = box.top + box.height * 71 // 100
        _draw_tile(sheet, box, state, sign_y, 52)
        number = label(str(date.day), 54)
        sheet.centre(_LOOKS[state][1], number, box.centre[0], box.top + box.height * 29 // 100)
        if state is Day.OPEN:
            sheet.centre(Ink.SELECTION, label("Today", 34), box.centre[0], sign_y)
        if date == today:
            _ring_today(sheet, box)
    _draw_legend(sheet)
    return png(sheet.coloured(theme))
