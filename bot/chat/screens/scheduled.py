"""Each kind of scheduled job, with the screen that words what it returns."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.chat.screens.progress import race
from bot.chat.screens.progress import reminders as reminder_screens
from bot.chat.screens.progress import rivalry as rivalry_screens
from bot.chat.screens.screen import Screen
from bot.services.schedule import racing, reminders, rivalry
from bot.services.schedule.jobs import JobType
from bot.wording.links import Identity
from language import Catalogue

JobScreens = Mapping[JobType[Any], Callable[[Catalogue, Any, Identity], Screen] | None]

JOB_SCREENS: JobScreens = {
    racing.REFRESH: None,
    racing.FINISH: race.result_screen,
    racing.TIME_UP: race.time_up_screen,
    reminders.OFFER: reminder_screens.offer_screen,
    reminders.REMINDER: reminder_screens.reminder_screen,
    reminders.DAILY_POST: reminder_screens.scheduled_post_screen,
    rivalry.LEAD: rivalry_screens.lead_screen,
    rivalry.WEEK_END: rivalry_screens.champion_screen,
}
