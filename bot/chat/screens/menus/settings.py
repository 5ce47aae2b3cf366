"""The settings menu, and that of languages."""

from functools import partial
from itertools import pairwise

from bot.chat.screens.screen import Button, Op, Screen, button, in_rows, op_button, ticked, way_back
from bot.services.chats.settings import SETTINGS, settings_of, theme_of
from language import ENGLISH, Catalogue, catalogue, languages
from language.emphasis import italic
from render.preview import draw_preview
from storage.models import Chat

AS_IN_TELEGRAM = "auto"  # as the argument of Op.LANGUAGE
DEALS, PLAY, PICTURE = "deals", "play", "picture"
_PAGES = {
    DEALS: ("deals",),
    PLAY: ("controls", "safe", "forced", "warnings", "speed"),
    PICTURE: ("board", "suits", "print", "back", "background"),
}


def settings_screen(say: Catalogue, chat: Chat, subject: str, zone: str) -> Screen:
    """`subject` is the name of a page, or of a setting on it. Anything else is the first page."""
    page = next((name for name, keys in _PAGES.items() if subject in (name, *keys)), "")
    if not page:
        buttons = _first_page(say, chat, zone)
    elif page == DEALS:
        buttons = [_deals(say, chat, value) for value in SETTINGS[DEALS].values]
    else:
        buttons = [_switch(say, chat, key) for key in _PAGES[page] if key in settings_of(chat)]
    text = say(f"settings-{page or 'first'}", chat="group" if chat.is_group else "private")
    if chat.is_group:
        text += f"\n{italic(say('settings-admins-only'))}"
    back = [op_button(say, Op.BOARD), op_button(say, Op.SETTINGS if page else Op.MORE)]
    preview = partial(draw_preview, theme_of(chat.settings), say.language)
    return Screen(text, [*in_rows(buttons, 1), back], picture=preview if page == PICTURE else None)


def _first_page(say: Catalogue, chat: Chat, zone: str) -> list[Button]:
    deals = say("chosen-deals", value=chat.settings.deals)
    return [
        button(deals, Op.SETTINGS, DEALS),
        *(button(say(f"button-{page}-settings"), Op.SETTINGS, page) for page in (PLAY, PICTURE)),
        button(f"{say('button-language')}: {say('language-name')}", Op.LANGUAGE),
        button(say("chosen-zone", zone=zone.rpartition("/")[2].replace("_", " ")), Op.TIMEZONE),
        *([_switch(say, chat, "name")] if "name" in settings_of(chat) else []),
        op_button(say, Op.PRIVACY),
    ]


def _deals(say: Catalogue, chat: Chat, value: str) -> Button:
    choice = button(say(f"setting-deals-{value}"), Op.SET, f"{DEALS} {value}")
    return ticked(choice, chat.settings.deals == value)


def _switch(say: Catalogue, chat: Chat, key: str) -> Button:
    """It shows the value now, and names the next, so that a double tap changes it once."""
    now, values = getattr(chat.settings, key), SETTINGS[key].values
    following = dict(pairwise(values)).get(now, values[0])
    return button(say(f"chosen-{key}", value=now), Op.SET, f"{key} {following}")


def language_screen(say: Catalogue, chat: Chat) -> Screen:
    chosen = say.language if chat.settings.language or chat.is_group else AS_IN_TELEGRAM
    labels = {code: catalogue(code)("language-name") for code in languages()}
    if not chat.is_group:
        labels[AS_IN_TELEGRAM] = say("language-follow")
    choices = (
        ticked(button(label, Op.LANGUAGE, code), code == chosen) for code, label in labels.items()
    )
    text = say("language-choose", chat="group" if chat.is_group else "private")
    return Screen(text, [*in_rows(choices, 2), way_back(say)])


def language_offer(say: Catalogue) -> Screen:
    """In the language that is offered."""
    yes = button(say("language-switch"), Op.LANGUAGE, say.language, "success")
    return Screen(
        say("language-offer"), [[yes, button(say("language-keep"), Op.LANGUAGE, ENGLISH)]]
    )
