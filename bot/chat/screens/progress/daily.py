"""The daily's menu, a group's daily post, the calendar and the time zone."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import partial

from bot.chat.screens.menus.picker import Purpose
from bot.chat.screens.progress.rankings import join_or_leave, shortlist
from bot.chat.screens.progress.stats import freezes_line
from bot.chat.screens.screen import (
    Button,
    Op,
    Screen,
    Surface,
    button,
    in_rows,
    op_button,
    way_back,
)
from bot.services.chats.settings import theme_of
from bot.services.game.daily import Calendar
from bot.services.progress.rankings import PostFacts
from bot.services.roll_call import MOST_NAMED
from bot.services.table.calendar import Mark, month_days, neighbours
from bot.services.timezones import zone_named
from bot.wording.links import Identity, Link, start_link
from bot.wording.words import person, score_line
from language import Catalogue
from render.calendar import draw_calendar
from storage.models import Settings
from storage.progress.standings import Entrant

_MOST_NAMES = 10


def _names(say: Catalogue, people: Sequence[Entrant]) -> str:
    names = ", ".join(person(say, who.name or "") for who in people[:_MOST_NAMES])
    more = len(people) - _MOST_NAMES
    return say("names-and-more", names=names, count=more) if more > 0 else names


def daily_post_screen(say: Catalogue, facts: PostFacts, me: Identity) -> Screen:
    post, others = facts.post, (("post-playing", facts.playing), ("post-gave-up", facts.gave_up))
    lines = [say(key, names=_names(say, people)) for key, people in others if people]
    if facts.placings or not lines:
        lines.insert(
            0, shortlist(say, [each[:2] for each in facts.placings], score_line, MOST_NAMED)
        )
    if best := facts.yesterday:
        lines.append(say("post-yesterday", name=_names(say, [best.who])))
    standings = "\n".join(lines)
    text = say(
        "daily-post", variant=say.game(post.variant), day=say.date(post.day), standings=standings
    )
    alone = Button(say("button-play-alone"), url=start_link(me, Link.DAILY_POST, post.token))
    together = button(say("button-play-together"), Op.DAY, f"{post.day} {post.variant.id}")
    return Screen(text, [[alone, together], join_or_leave(say)], Surface.KEPT)


def dailies_screen(say: Catalogue, facts: Calendar, is_group: bool) -> Screen:
    variant, streak = facts.variant, facts.streak
    text = say("dailies", variant=say.game(variant), day=say.date(facts.today))
    if streak.current:
        text += f"\n{say('badge-streak', days=streak.current)}\n{freezes_line(say, streak)}"
    others = Purpose(Op.DAILY).browse(say("button-other-games"))
    remind = button(say("button-every-day" if is_group else "button-remind"), Op.REMIND)
    rows = [
        [button(say("button-play"), Op.DAILY, variant.id, "success"), others],
        [op_button(say, Op.CALENDAR), op_button(say, Op.TOP)],
        [remind],
    ]
    return Screen(text, [*rows, way_back(say)])


def calendar_screen(say: Catalogue, facts: Calendar, settings: Settings) -> Screen:
    month, today, variant, days = facts.month, facts.today, facts.variant, month_days(facts)
    on_time, later, frozen = (
        [day.date.day for day in days if day.mark is mark]
        for mark in (Mark.WON, Mark.CAUGHT_UP, Mark.FROZEN)
    )
    text = say(
        "calendar",
        month=say.date(month, "month-of-year"),
        days=len(on_time) + len(later),
        streak=facts.streak.current,
        best=facts.streak.best,
        variant=say.game(variant),
    )
    if facts.streak.best:
        text += f"\n{freezes_line(say, facts.streak)}"
    if frozen:
        text += f"\n{say('frozen-days', days=say.listed(frozen))}"
    playable = {
        day: button(str(day.day), Op.DAY, f"{day} {variant.id}")
        for day, _, is_open in days
        if is_open
    }
    paging = [
        button(label.format(say.date(other, "month")), Op.CALENDAR, other)
        for label, other in zip(("‹ {}", "{} ›"), neighbours(facts), strict=True)
        if other
    ]
    if today in playable:  # whose word is too long for a row of seven
        paging.append(playable.pop(today)._replace(label=say("button-today"), style="success"))
    marked = month.year, month.month, on_time, later, today
    on_the_day, caught_up = (", ".join(map(str, d)) or say("no-days") for d in (on_time, later))
    return Screen(
        text,
        [*in_rows(playable.values(), 7), paging, way_back(say)],
        picture=partial(draw_calendar, *marked, theme_of(settings), say.language),
        without_picture=partial(say, "calendar-in-words", on_time=on_the_day, later=caught_up),
    )


def timezone_screen(say: Catalogue, zone: str, today: date) -> Screen:
    cities = [button(say.city(each), Op.TIMEZONE, each) for each in say.forms("timezone-cities")]
    cities.append(button("UTC", Op.TIMEZONE, "UTC"))
    text = say("timezone", zone=zone, day=say.date(today))
    return Screen(text, [*in_rows(cities, 3), way_back(say)])


def which_zone_screen(say: Catalogue, zones: Sequence[str], now: float) -> Screen:
    times = (datetime.fromtimestamp(now, zone_named(zone)) for zone in zones)
    choices = (
        [button(f"{time.tzinfo} · {time:%H:%M}", Op.TIMEZONE, time.tzinfo)] for time in times
    )
    return Screen(say("which-zone"), [*choices, way_back(say)])
