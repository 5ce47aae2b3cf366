"""The settings menu."""

from functools import partial

from bot.screens.screen import Button, Op, Screen, button, in_rows, way_back
from bot.services.chats.settings import settings_of, theme_of
from language import Catalogue
from render.preview import draw_preview
from storage.models import Chat

_PICTURE_PAGE = ("board", "suits", "print", "back", "background")


def settings_screen(say: Catalogue, chat: Chat, subject: str, zone: str) -> Screen:
    """`subject` is the name of a page, or of a setting on it."""
    pictures = subject in ("picture", *_PICTURE_PAGE)
    rows = [
        row
        for key, setting in settings_of(chat).items()
        if (key in _PICTURE_PAGE) == pictures
        for row in in_rows((_choice(say, chat, key, value) for value in setting.values), 3)
    ]
    if pictures:
        rows.append([button(say("button-play-settings"), Op.SETTINGS, "play")])
    else:
        other_page = button(say("button-picture-settings"), Op.SETTINGS, "picture")
        rows.append([other_page, button(f"🕓 {zone}", Op.TIMEZONE)])
    key = "settings-picture" if pictures else "settings-play"
    text = say(key, chat="group" if chat.is_group else "private")
    preview = partial(draw_preview, theme_of(chat.settings), say.language)
    return Screen(text, [*rows, way_back(say)], picture=preview)


def _choice(say: Catalogue, chat: Chat, key: str, value: str) -> Button:
    label = say(f"setting-{key}-{value}")
    if getattr(chat.settings, key) == value:
        return button(f"✓ {label}", Op.SET, f"{key} {value}", "primary")
    return button(label, Op.SET, f"{key} {value}")
