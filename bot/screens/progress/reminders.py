"""/remind, and the messages that it brings."""

from dataclasses import replace

from bot.screens.menus.picker import Purpose
from bot.screens.progress.daily import daily_post_screen
from bot.screens.screen import Identity, Op, Place, Screen, button, in_rows, op_button, way_back
from bot.services.progress.rankings import PostFacts
from bot.services.schedule.reminders import Offer, Paused, Plan, Reminder
from language import Catalogue

OFF, QUIET, ANNOUNCE = "off", "quiet", "announce"
_HOURS = (7, 8, 9, 10, 12, 13, 15, 17, 18, 19, 20, 21)


def _time(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def plan_screen(say: Catalogue, plan: Plan) -> Screen:
    time = "" if plan.minute is None else _time(plan.minute)
    key = (
        f"post-{'on' if time else 'off'}" if plan.is_group else f"remind-{'on' if time else 'off'}"
    )
    game = plan.variant.id if plan.is_group else ""
    times = (
        button(f"✓ {each}" if each == time else each, Op.REMIND, f"{game} {each}".strip())
        for each in (_time(60 * hour) for hour in _HOURS)
    )
    rows = [*in_rows(times, 4), [op_button(say, Op.TIMEZONE)]]
    rows[-1] += [button(say("button-turn-off"), Op.REMIND, OFF)] * bool(time)
    if plan.is_group:
        news = QUIET if plan.announces else ANNOUNCE
        other = Purpose(Op.REMIND).browse(say("button-other-games"))
        rows.append([other, button(say(f"button-news-{news}"), Op.REMIND, news)])
    text = say(key, time=time, zone=plan.zone, variant=say.game(plan.variant))
    if plan.is_group:
        text += f"\n\n{say('news-on' if plan.announces else 'news-off')}"
    return Screen(text, [*rows, way_back(say)])


def offer_screen(say: Catalogue, offer: Offer, me: Identity) -> Screen:
    time = _time(60 * offer.hour)
    yes = button(say("button-remind-now"), Op.REMIND, time, "success")
    return Screen(say("remind-offer"), [[yes], [button(say("button-other-time"), Op.REMIND)]])


def reminder_screen(say: Catalogue, reminder: Reminder, me: Identity) -> Screen:
    streak = reminder.streak
    lines = [say("reminder", variant=say.game(reminder.variant), streak=streak.current)]
    lines += [say("reminder-frozen", left=streak.freezes)] * streak.just_frozen
    lines += [say("reminder-last")] * reminder.is_last
    play = button(say("button-play"), Op.DAILY, reminder.variant.id, "success")
    stop = button(say("button-stop-reminders"), Op.REMIND, OFF)
    return Screen("\n".join(lines), [[play, stop]], rings=True)


def scheduled_post_screen(say: Catalogue, facts: PostFacts | Paused, me: Identity) -> Screen:
    if isinstance(facts, PostFacts):
        return replace(daily_post_screen(say, facts, me), rings=True)
    again = button(say("button-post-again"), Op.REMIND, f"{facts.variant.id} {_time(facts.minute)}")
    return Screen(say("post-paused"), [[again]], Place.MENU)
