"""/remind: a player's reminder, or a group's daily post."""

import re

from bot.chat.handlers.action import Action, Handler
from bot.screens.progress.reminders import ANNOUNCE, OFF, QUIET, plan_screen
from bot.screens.screen import Op
from bot.services.answers import Reason, Refusal
from bot.services.schedule import reminders
from engine.variants import find_variant, search_variants

# Other languages' "at" is also their "to".
_TIME = re.compile(r"(?:at |to )?([0-9]{1,2})(?:[:.h]([0-9]{2}))? ?(am|pm|h)?")


def split_time(text: str) -> tuple[int | None, str]:
    """The minute of the day with which the text begins or ends, if any, and the rest of it."""
    words = text.removeprefix("me ").split()
    if find_variant(text):  # as in `draw 3`
        return None, text
    cuts = [(words[-n:], words[:-n]) for n in (3, 2, 1)] + [(words[:n], words[n:]) for n in (2, 1)]
    for time, rest in cuts:
        if match := _TIME.fullmatch(" ".join(time)):
            hour, minute = int(match[1]), int(match[2] or 0)
            if match[3] in ("am", "pm") and 1 <= hour <= 12:
                hour = hour % 12 + 12 * (match[3] == "pm")
            if hour < 24 and minute < 60:
                return 60 * hour + minute, " ".join(rest)
            break
    if re.search(r"\d", text) or not search_variants(text):
        raise Refusal(Reason.BAD_TIME)
    return None, text


async def remind(action: Action) -> None:
    turn, text = action.turn, action.argument.casefold().strip(" .!")
    plan = await reminders.load_plan(turn)
    if text in (OFF, "stop"):
        await reminders.turn_off(turn)
    elif text in (QUIET, ANNOUNCE) and turn.chat.is_group:
        await reminders.set_announcing(turn, text == ANNOUNCE)
    elif text not in ("", "on"):
        minute, name = split_time(text)
        chosen = action.variant(name, plan.variant, "" if minute is None else _hhmm(minute))
        if chosen is None:
            return
        minute = plan.minute if minute is None else minute
        if minute is None:
            reminders.choose_game(turn, chosen)
        else:
            await reminders.turn_on(turn, minute, chosen if name else None)
    action.show(plan_screen(action.say, await reminders.load_plan(turn)))


def _hhmm(minute: int) -> str:
    """In a form that the picker's buttons can carry."""
    return f"{minute // 60:02}h{minute % 60:02}"


HANDLERS: dict[Op, Handler] = {Op.REMIND: remind}
