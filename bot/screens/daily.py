"""The group's daily card, the calendar and the time zone."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from bot.screens.links import Link, start_link
from bot.screens.rankings import ranked, scored
from bot.screens.screen import WAY_BACK, Button, Identity, Op, Place, Screen, button, in_rows
from bot.screens.themes import theme_of
from bot.screens.words import MONTHS, counted, day_name
from bot.services.achievements import daily_streak
from bot.services.daily import CATCH_UP
from engine.variants import Variant
from render.calendar import draw_calendar
from storage.groups import DailyCard
from storage.models import Settings
from storage.standings import Placing

_CITIES = (
    *("Los Angeles", "Chicago", "New York", "Sao Paulo", "London", "Berlin"),
    *("Kyiv", "Moscow", "Dubai", "Kolkata", "Jakarta", "Singapore", "Tokyo", "Sydney", "UTC"),
)


def daily_card(card: DailyCard, placings: Sequence[Placing], me: Identity) -> Screen:
    text = (
        f"📅 <b>{card.variant.name} daily</b> · {day_name(card.day)}\n"
        "Play it on your own to join the standings, or play the group's own deal together.\n\n"
        f"<b>Standings</b>\n{ranked(scored(placings), 20)}"
    )
    alone = Button("Play on my own", url=start_link(me, Link.DAILY_CARD, card.token))
    together = button("Play together", Op.DAY, f"{card.day} {card.variant.id}")
    return Screen(text, [[alone, together]], Place.CARD)


def calendar_screen(
    month: date, today: date, won: dict[date, bool], variant: Variant, settings: Settings
) -> Screen:
    length = calendar.monthrange(month.year, month.month)[1]
    days = [month.replace(day=day) for day in range(1, length + 1)]
    on_time = [day.day for day in days if won.get(day)]
    later = [day.day for day in days if won.get(day) is False]
    streak = daily_streak([day for day, counts in won.items() if counts], today)
    text = (
        f"📅 <b>{MONTHS[month.month - 1]} {month.year}</b> · "
        f"{counted(len(on_time) + len(later), 'day')} won\n"
        f"Streak {streak.current} (best {streak.best})\n"
        f"Tap a missed day to play its {variant.name} daily. It fills the calendar, not the streak."
    )
    playable = (
        button("Today" if day == today else str(day.day), Op.DAY, f"{day} {variant.id}")
        for day in days
        if today - CATCH_UP <= day <= today and day not in won
    )
    before, after = month - timedelta(days=1), days[-1] + timedelta(days=1)
    paging = [
        button(label.format(MONTHS[day.month - 1]), Op.CALENDAR, day.replace(day=1))
        for label, day in (("‹ {}", before), ("{} ›", after))
        if min(today - CATCH_UP, min(won, default=today)) <= day <= today
    ]
    return Screen(
        text,
        [*in_rows(playable, 7), paging, WAY_BACK],
        picture=partial(
            draw_calendar, month.year, month.month, on_time, later, today, theme_of(settings)
        ),
        without_picture=lambda: (
            f"Won on the day: {', '.join(map(str, on_time)) or 'none'}.\n"
            f"Won later: {', '.join(map(str, later)) or 'none'}."
        ),
    )


def timezone_screen(zone: str, today: date) -> Screen:
    text = (
        f"🕓 <b>Time zone: {zone}</b>\nToday there is {day_name(today)}. The daily changes at its"
        " midnight.\n\nTap a city, or send <code>/timezone berlin</code>,"
        " <code>/timezone Asia/Tehran</code> or <code>/timezone +2</code>."
    )
    cities = (button(city, Op.TIMEZONE, city) for city in _CITIES)
    return Screen(text, [*in_rows(cities, 3), WAY_BACK])
