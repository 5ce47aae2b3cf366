"""Stored time zones, and when a day ends."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

WESTMOST, EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def offset_of(name: str) -> timedelta:
    size = timedelta(hours=int(name[4:6]), minutes=int(name[7:9]))
    return -size if name[3] == "-" else size


def zone_named(name: str) -> tzinfo | None:
    """The zone for a stored name; None for no name."""
    if name.startswith(("UTC+", "UTC-")):
        return timezone(offset_of(name), name)
    return ZoneInfo(name) if name else None


def still_today_somewhere(day: date, now: float) -> bool:
    return now < last_midnight(day).timestamp()


def last_midnight(day: date) -> datetime:
    """When a date is over everywhere."""
    return end_of(day, UTC) - WESTMOST


def end_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), zone)
