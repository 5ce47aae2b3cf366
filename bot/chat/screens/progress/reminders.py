"""/remind, and the messages that it brings."""

from dataclasses import replace

from bot.chat.screens.menus.picker import Purpose
from bot.chat.screens.progress.daily import daily_post_screen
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
from bot.services.progress.rankings import PostFacts
from bot.services.schedule.reminders import Paused, Plan, Reminder, ReminderOffer
from bot.wording.links import Identity
from engine.model.position import Variant
from language import Catalogue

OFF, QUIET, ANNOUNCE = "off", "quiet", "announce"
_HOURS = (7, 8, 9, 10, 12, 13, 15, 17, 18, 19, 20, 21)


def _time(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def _hours(game: str, chosen: str = "") -> list[list[Button]]:
    times = (_time(60 * hour) for hour in _HOURS)
    buttons = (
        button(f"✓ {time}" if time == chosen else time, Op.REMIND, f"{game} {time}".strip())
        for time in times
    )
    return in_rows(buttons, 4)


def unread_time_screen(say: Catalogue, game: Variant | None) -> Screen:
    """`game`: one that was named beside what could not be read."""
    return Screen(say("remind-unread"), [*_hours(game.id if game else ""), way_back(say)])


def plan_screen(say: Catalogue, plan: Plan) -> Screen:
    time = "" if plan.minute is None else _time(plan.minute)
    key = (
        f"post-{'on' if time else 'off'}" if plan.is_group else f"remind-{'on' if time else 'off'}"
    )
    rows = [*_hours(plan.variant.id if plan.is_group else "", time), [op_button(say, Op.TIMEZONE)]]
    if time:
        rows[-1].append(button(say("button-turn-off"), Op.REMIND, OFF))
    if plan.is_group:
        news = QUIET if plan.announces else ANNOUNCE
        other = Purpose(Op.REMIND).browse(say("button-other-games"))
        rows.append([other, button(say(f"button-news-{news}"), Op.REMIND, news)])
    text = say(key, time=time, zone=plan.zone, variant=say.game(plan.variant))
    if plan.from_tomorrow:
        text += f" {say('remind-from-tomorrow')}"
    if plan.is_group:
        text += f"\n\n{say('news-on' if plan.announces else 'news-off')}"
    return Screen(text, [*rows, way_back(say)])


def offer_screen(say: Catalogue, offer: ReminderOffer, me: Identity) -> Screen:
    time = _time(60 * offer.hour)
    yes = button(say("button-remind-now"), Op.REMIND, time, "success")
    return Screen(say("remind-offer"), [[yes], [button(say("button-other-time"), Op.REMIND)]])


def reminder_screen(say: Catalogue, reminder: Reminder, me: Identity) -> Screen:
    streak = reminder.streak
    lines = [say("reminder", variant=say.game(reminder.variant), streak=streak.current)]
    if streak.just_frozen:
        lines.append(say("reminder-frozen", left=streak.freezes))
    if reminder.is_last:
        lines.append(say("reminder-last"))
    play = button(say("button-play"), Op.DAILY, reminder.variant.id, "success")
    stop = button(say("button-stop-reminders"), Op.REMIND, OFF)
    return Screen("\n".join(lines), [[play, stop]], rings=True)


def scheduled_post_screen(say: Catalogue, facts: PostFacts | Paused, me: Identity) -> Screen:
    if isinstance(facts, PostFacts):
        return replace(daily_post_screen(say, facts, me), rings=True, post=facts.post.token)
    again = button(say("button-post-again"), Op.REMIND, f"{facts.variant.id} {_time(facts.minute)}")
    return Screen(say("post-paused"), [[again]], Surface.MENU)
