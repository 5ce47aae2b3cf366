"""The daily streak. It follows the person: a change of time zone neither ends nor revives it."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from bot.services.timezones import end_of
from bot.services.turn import Moment, Turn
from storage.chats import chats, groups
from storage.database import Session
from storage.games import dailies, games, history
from storage.models import Chat, Game

DAYS_A_FREEZE, MOST_FREEZES = 7, 2
_DAY = timedelta(days=1)
_PICK_UP_SECONDS = 3 * 3600  # a daily opened just before midnight may be begun just after


class Streak(NamedTuple):
    current: int
    best: int
    due: date = date.min  # the day whose daily keeps it going
    freezes: int = 0
    frozen: tuple[date, ...] = ()  # the missed days that freezes have covered

    @property
    def just_frozen(self) -> bool:
        return bool(self.current) and self.due - _DAY in self.frozen


def _streak_day(chat: Chat, moment: Moment) -> date:
    """Today, unless a move to the west has brought back a day that was over."""
    return max(moment.today(chat), date.fromisoformat(chat.notes.latest_day or str(date.min)))


def _day_after(day: date, excused: Collection[date]) -> date:
    day += _DAY
    while day in excused:
        day += _DAY
    return day


def _bridge(streak: Streak, excused: Collection[date], day: date) -> Streak:
    """Spends a freeze on each missed day before that one, while there are any."""
    while streak.due < day and streak.freezes:
        frozen, due = (*streak.frozen, streak.due), _day_after(streak.due, excused)
        streak = streak._replace(due=due, freezes=streak.freezes - 1, frozen=frozen)
    return streak


def _count(days: Collection[date], excused: Collection[date], today: date) -> Streak:
    streak = Streak(0, 0)
    for day in sorted(days):
        if today <= _bridge(streak, excused, today).due < day:
            break  # a friend's daily from further east: today is still open
        streak = _bridge(streak, excused, day)
        run = streak.current + 1 if day <= streak.due else 1
        freezes = streak.freezes if run % DAYS_A_FREEZE else min(streak.freezes + 1, MOST_FREEZES)
        due = _day_after(day, excused)
        streak = Streak(run, max(streak.best, run), due, freezes, streak.frozen)
    return streak


async def load_streak(session: Session, chat: Chat, moment: Moment) -> Streak:
    """Freezes are worked out from the days won, so a late win of yesterday gives one back."""
    won, today = await dailies.won_days(session, chat.id), _streak_day(chat, moment)
    excused = await dailies.excused_days(session, chat.id)
    streak = _count([day for day, counts in won.items() if counts], excused, today)
    if moment.now < chat.notes.streak_due:  # the deadline from before a change of zone
        return _bridge(streak, excused, date.fromisoformat(chat.notes.due_day))
    streak, since = _bridge(streak, excused, today - _DAY), moment.now - _PICK_UP_SECONDS
    if today == streak.due + _DAY and (
        await history.daily_in_play(session, chat.id, streak.due, since)
        or await is_today_in_a_group(session, chat, streak.due, moment)
    ):
        return streak
    streak = _bridge(streak, excused, today)
    return streak if today <= streak.due else streak._replace(current=0)


async def is_today_in_a_group(session: Session, chat: Chat, day: date, moment: Moment) -> bool:
    for group_id in await groups.joined_groups(session, chat.id):
        if (group := await chats.get(session, group_id)) and moment.today(group) == day:
            return True
    return False


async def go_by_group(turn: Turn, group_id: int) -> None:
    """A daily opened from a group, on what is its day there, is in time wherever the player is."""
    game, group = turn.game, await chats.get(turn.session, group_id)
    if group and game.deal.day == turn.moment.today(group) and not (game.on_time or game.ending):
        game.on_time = True
        await games.save(turn.session, game, changed=False)


async def leave_zone(turn: Turn) -> None:
    """Before the zone changes: days that are over stay over, and the deadline in force stands."""
    chat, moment = turn.chat, turn.moment
    streak, today = await load_streak(turn.session, chat, moment), _streak_day(chat, moment)
    if not streak.best:
        return
    if streak.current:
        today = min(today, streak.due)  # a day that can still be won is not over
    chat.notes = replace(chat.notes, latest_day=str(today))
    if streak.current and chat.notes.due_day != str(streak.due):  # further hops earn no more time
        deadline = end_of(streak.due, moment.zone(chat)).timestamp()
        chat.notes = replace(chat.notes, streak_due=deadline, due_day=str(streak.due))
    await chats.save(turn.session, chat)


def opens_on_time(turn: Turn, day: date | None) -> bool:
    """Whether a deal of that day, dealt now, is in time for the streak."""
    return day is not None and day >= _streak_day(turn.chat, turn.moment)


async def stays_on_time(turn: Turn, game: Game) -> bool:
    """For a game that is taken up again. Looking at a deal on its day is not playing it."""
    if not game.on_time or game.deal.day is None:
        return False
    return (
        game.started
        or turn.moment.now - game.dealt_at < _PICK_UP_SECONDS
        or turn.today <= game.deal.day
        or await is_today_in_a_group(turn.session, turn.chat, game.deal.day, turn.moment)
    )


async def count_daily(turn: Turn, game: Game, day: date) -> bool:
    """Returns whether the win is on time: it may come after midnight, but not days late."""
    session, chat = turn.session, turn.chat
    on_time = game.on_time and _streak_day(chat, turn.moment) <= day + _DAY
    if on_time and game.dealt_at < chat.notes.streak_due:
        missed = (await load_streak(session, chat, turn.moment)).due
        while missed < min(day, turn.today):
            await dailies.excuse(session, chat.id, missed)
            missed += _DAY
    await dailies.add_win(session, chat.id, day, on_time)
    return on_time
