"""The days of a calendar: how each went, and which can still be played."""

from calendar import monthrange
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.services.game.daily import CATCH_UP, Calendar

_DAY = timedelta(days=1)


class Mark(StrEnum):
    WON = "won"
    CAUGHT_UP = "caught-up"  # won too late for the streak
    FROZEN = "frozen"  # missed, but covered by a freeze
    MISSED = "missed"
    TODAY = "today"
    AHEAD = "ahead"


class Day(NamedTuple):
    date: date
    mark: Mark
    is_open: bool  # it is not won, and its daily can be played


def month_days(facts: Calendar) -> list[Day]:
    month = facts.month
    return [_day(facts, month + n * _DAY) for n in range(monthrange(month.year, month.month)[1])]


def last_week(facts: Calendar) -> list[Day]:
    """Seven days, up to today."""
    return [_day(facts, facts.today - ago * _DAY) for ago in reversed(range(7))]


def neighbours(facts: Calendar) -> list[date | None]:
    """The months before and after, where they have a day that is won or can be played."""
    days, first = month_days(facts), min([facts.today - CATCH_UP, *facts.won])
    edges = days[0].date - _DAY, days[-1].date + _DAY
    return [day.replace(day=1) if first <= day <= facts.today else None for day in edges]


def _day(facts: Calendar, day: date) -> Day:
    today = facts.today
    if facts.won.get(day):
        mark = Mark.WON
    elif day in facts.won:
        mark = Mark.CAUGHT_UP
    elif day in facts.streak.frozen:
        mark = Mark.FROZEN
    else:
        mark = Mark.MISSED if day < today else Mark.TODAY if day == today else Mark.AHEAD
    return Day(day, mark, today - CATCH_UP <= day <= today and day not in facts.won)
