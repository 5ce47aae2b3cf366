"""A daily's number would let people solve it elsewhere, so it waits until the day is over."""

from bot.services.timezones import still_today_somewhere
from storage.models import DealSpec


def is_secret(deal: DealSpec, now: float) -> bool:
    return deal.day is not None and still_today_somewhere(deal.day, now)
