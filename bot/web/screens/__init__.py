"""The screens round the table. Each asks the services, and words what its module draws."""

from collections.abc import Awaitable, Callable

from bot.services.chats.settings import theme_of
from bot.web.screens import games, history, progress, puzzle, rankings, rules, today
from bot.web.screens.visit import Visit
from bot.web.views.board import theme_view
from bot.web.views.words import Json

SCREENS: dict[str, Callable[[Visit], Awaitable[Json]]] = {
    "today": today.today,
    "puzzle": puzzle.puzzle,
    "games": games.games,
    "variant": games.variant,
    "rules": rules.rules,
    "progress": progress.progress,
    "stats": progress.stats,
    "trophies": progress.trophies,
    "calendar": progress.calendar,
    "levels": progress.levels,
    "top": rankings.top,
    "standings": rankings.standings,
    "history": history.history,
    "played": history.played,
}


async def screen_view(name: str, visit: Visit) -> Json:
    chat, say = visit.turn.chat, visit.say
    return await SCREENS[name](visit) | {
        "language": say.language,
        "theme": theme_view(theme_of(chat.settings)),
        "group": (chat.notes.title or say("web-group")) if chat.is_group else None,
    }
