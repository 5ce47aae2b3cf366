"""The settings that the table's menu shows."""

from bot.services.chats.settings import settings_of
from bot.services.turn import Turn
from bot.web.views.words import Json
from language import Catalogue

_SETTINGS = ("background", "back", "suits", "print", "safe", "forced", "warnings")


def settings_view(say: Catalogue, turn: Turn) -> Json:
    known = settings_of(turn.chat)
    return {
        "settings": [
            {
                "key": key,
                "name": say(f"web-setting-{key}"),
                "value": getattr(turn.chat.settings, key),
                "choices": {value: say(f"setting-{key}-{value}") for value in known[key].values},
            }
            for key in _SETTINGS
        ]
    }
