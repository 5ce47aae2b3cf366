"""The settings menu, and that of languages."""

from functools import partial

from bot.chat.screens.screen import Button, Op, Screen, button, in_rows, op_button, way_back
from bot.services.chats.settings import settings_of, theme_of
from language import ENGLISH, Catalogue, catalogue, languages
from render.preview import draw_preview
from storage.models import Chat

AS_IN_TELEGRAM = "auto"  # as the argument of Op.LANGUAGE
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
        rows += [[op_button(say, Op.LANGUAGE)], [other_page, button(f"🕓 {zone}", Op.TIMEZONE)]]
    key = "settings-picture" if pictures else "settings-play"
    text = say(key, chat="group" if chat.is_group else "private")
    preview = partial(draw_preview, theme_of(chat.settings), say.language)
    return Screen(text, [*rows, way_back(say)], picture=preview)


def _choice(say: Catalogue, chat: Chat, key: str, value: str) -> Button:
    choice = button(say(f"setting-{key}-{value}"), Op.SET, f"{key} {value}")
    return _ticked(choice, getattr(chat.settings, key) == value)


def _ticked(choice: Button, chosen: bool) -> Button:
    return choice._replace(label=f"✓ {choice.label}", style="primary") if chosen else choice


def language_screen(say: Catalogue, chat: Chat) -> Screen:
    chosen = say.language if chat.settings.language or chat.is_group else AS_IN_TELEGRAM
    labels = {code: catalogue(code)("language-name") for code in languages()}
    if not chat.is_group:
        labels[AS_IN_TELEGRAM] = say("language-follow")
    choices = (
        _ticked(button(label, Op.LANGUAGE, code), code == chosen) for code, label in labels.items()
    )
    text = say("language-choose", chat="group" if chat.is_group else "private")
    return Screen(text, [*in_rows(choices, 2), way_back(say)])


def language_offer(say: Catalogue) -> Screen:
    """In the language that is offered."""
    yes = button(say("language-switch"), Op.LANGUAGE, say.language, "success")
    return Screen(
        say("language-offer"), [[yes, button(say("language-keep"), Op.LANGUAGE, ENGLISH)]]
    )
