"""The settings menu, and the choices that it offers."""

from functools import partial
from typing import NamedTuple

from bot.screens.screen import WAY_BACK, Op, Screen, button
from bot.screens.themes import theme_of
from render.preview import draw_preview
from storage.models import Chat

PLAY_PAGE, PICTURE_PAGE = "play", "picture"


class Setting(NamedTuple):
    page: str
    choices: dict[str, str]  # stored value -> label
    changes_board: bool = False
    in_groups: bool = True


SETTINGS = {
    "deals": Setting(PLAY_PAGE, {"winnable": "Winnable deals", "random": "Random deals"}),
    "controls": Setting(PLAY_PAGE, {"tap": "One-tap moves", "pick": "Pick mode"}, True, False),
    "hints": Setting(PLAY_PAGE, {"solver": "Solver hints", "face-up": "Face-up hints"}),
    "speed": Setting(PLAY_PAGE, {"slow": "Slow replay", "normal": "Normal", "fast": "Fast"}),
    "name": Setting(PLAY_PAGE, {"hidden": "Name hidden", "public": "Name public"}, in_groups=False),
    "board": Setting(PICTURE_PAGE, {"picture": "Picture board", "text": "Text board"}, True),
    "suits": Setting(PICTURE_PAGE, {"two": "Two colours", "four": "Four colours"}, True),
    "print": Setting(PICTURE_PAGE, {"normal": "Normal print", "large": "Large print"}, True),
    "back": Setting(
        PICTURE_PAGE, {"blue": "Blue back", "red": "Red back", "scorpion": "Scorpion"}, True
    ),
    "background": Setting(
        PICTURE_PAGE, {"green": "Green felt", "dark": "Dark", "contrast": "Contrast"}, True
    ),
}

_EXPLANATIONS = {
    PLAY_PAGE: (
        "Solver hints always lead to a win, and make the game assisted. Face-up hints are free,"
        " and only a judgement."
    ),
    PICTURE_PAGE: "The text board is for screen readers and slow connections.",
}


def settings_screen(chat: Chat, page: str, zone: str) -> Screen:
    rows = [
        [
            button(f"✓ {label}", Op.SET, f"{key} {value}", "primary")
            if getattr(chat.settings, key) == value
            else button(label, Op.SET, f"{key} {value}")
            for value, label in setting.choices.items()
        ]
        for key, setting in SETTINGS.items()
        if setting.page == page and (setting.in_groups or not chat.is_group)
    ]
    text = f"⚙️ <b>Settings</b>\n{_EXPLANATIONS[page]}"
    if chat.is_group:
        text += " Only admins can change them."
    elif page == PLAY_PAGE:
        text += " In pick mode you find the moves yourself. A public name shows on /top."
    if page == PLAY_PAGE:
        rows.append(
            [button("🎨 Picture…", Op.SETTINGS, PICTURE_PAGE), button(f"🕓 {zone}", Op.TIMEZONE)]
        )
    else:
        rows.append([button("⚙️ Play settings…", Op.SETTINGS, PLAY_PAGE)])
    return Screen(text, [*rows, WAY_BACK], picture=partial(draw_preview, theme_of(chat.settings)))
