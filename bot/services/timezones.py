"""Time zones as people name them: `Europe/Berlin`, `berlin` or `+2`."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from engine.typing_noise import normalise

_OFFSET = re.compile(r"(?:utc|gmt)?([+-]?)(\d{1,2})(?:[:.]?(00|15|30|45)|[.,](5|75))?")
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def _key(name: str) -> str:
    return re.sub(r"[^a-z0-9/+-]", "", normalise(name))


@cache
def _zones() -> dict[str, str]:
    # tzdata's own list, so that the answer does not depend on the server.
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    # Region/City names go last, and so win a bare city over old aliases.
    names.sort(key=lambda name: name.startswith(("Africa", "America", "Asia", "Aus", "Europe")))
    by_city = {_key(name.rpartition("/")[2]): name for name in names}
    return by_city | {_key(name): name for name in names}


def find_timezone(text: str) -> str | None:
    """The name under which to store the zone that `text` means."""
    key = normalise(text).replace(" ", "").rstrip(".")
    if match := _OFFSET.fullmatch(key):
        minutes = int(match[3] or 0) + {None: 0, "5": 30, "75": 45}[match[4]]
        sign = match[1] or "+"
        name = f"UTC{sign}{int(match[2]):02}:{minutes:02}"
        return name if _WESTMOST <= _offset(name) <= _EASTMOST else None
    return _zones().get(_key(text))


def _offset(name: str) -> timedelta:
    size = timedelta(hours=int(name[4:6]), minutes=int(name[7:9]))
    return -size if name[3] == "-" else size


def zone_named(name: str) -> tzinfo | None:
    """The zone for a stored name; None for no name."""
    if name.startswith(("UTC+", "UTC-")):
        return timezone(_offset(name), name)
    return ZoneInfo(name) if name else None


def still_today_somewhere(day: date, now: float) -> bool:
    last_midnight = datetime.combine(day + timedelta(days=1), time(), UTC) - _WESTMOST
    return now < last_midnight.timestamp()
