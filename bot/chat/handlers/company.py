"""Races, and a group's standings over time."""

from datetime import date

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.menus.guide import needs_a_group_screen
from bot.chat.screens.progress import rivalry as rivalry_screens
from bot.chat.screens.progress.rankings import TITLES, VERSUS, WEEK
from bot.chat.screens.screen import Op, Surface
from bot.services.company import races
from bot.services.game import deals
from bot.services.progress import rankings


async def race(action: Action) -> None:
    turn, named = action.turn, bool(action.argument)
    if not turn.chat.is_group:
        action.show(needs_a_group_screen(action.say, action.me, action.say("race-needs-a-group")))
    elif variant := action.variant(action.argument, deals.last_variant(turn)):
        on = await races.start(turn, variant, named=named)
        if named and on.variant != variant:
            action.remark = action.say("race-already-on", variant=action.say.game(on.variant))
        if action.surface == Surface.MENU:
            action.discard(action.event.message_id)


async def look_back(action: Action) -> bool:
    """The pages of a group's /top. False if it asks for none of them."""
    turn, say = action.turn, action.say
    page, _, monday = action.argument.casefold().partition(" ")
    if page not in (WEEK, "weeks", "last", TITLES, VERSUS, "vs"):
        return False
    if not turn.chat.is_group:
        action.show(needs_a_group_screen(say, action.me, say("top-needs-a-group")))
    elif page == TITLES:
        action.show(rivalry_screens.titles_screen(say, await rankings.titles(turn)))
    elif page in (VERSUS, "vs"):
        action.show(rivalry_screens.head_to_head_screen(say, await rankings.head_to_head(turn)))
    else:
        paging = action.surface and monday
        chosen = action.read(lambda _: date.fromisoformat(monday)) if paging else None
        action.show(rivalry_screens.past_week_screen(say, await rankings.past_week(turn, chosen)))
    return True


HANDLERS: dict[Op, Handler] = {Op.RACE: race}
