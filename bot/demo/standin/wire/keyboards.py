"""Inline keyboards and their limits."""

import re
from dataclasses import dataclass
from typing import Any

from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.wire.errors import violation

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
MAX_COPY_TEXT = 256

_STYLES = (None, "primary", "success", "danger")
_ACTIONS = frozenset(
    (
        "callback_data",
        "copy_text",
        "switch_inline_query",
        "switch_inline_query_chosen_chat",
        "switch_inline_query_current_chat",
        "url",
        "web_app",
    )
)
_CHAT_KINDS = ("allow_user_chats", "allow_bot_chats", "allow_group_chats", "allow_channel_chats")
_URL = re.compile(r"https?://[^\s/.]+\.\S+|tg://\S+")
WEB_APP = re.compile(r"https://[^\s/.]+\.\S+|http://(127\.0\.0\.1|localhost)[:/]\S*")


@dataclass(frozen=True, slots=True)
class Button:
    """One button as the bot sent it. It never changes, so it can be kept and tapped late."""

    fields: Json

    @property
    def text(self) -> str:
        return str(self.fields["text"])

    @property
    def data(self) -> str | None:
        return self.fields.get("callback_data")

    @property
    def url(self) -> str | None:
        return self.fields.get("url")

    @property
    def web_app(self) -> str | None:
        app: dict[str, str] = self.fields.get("web_app", {})
        return app.get("url")

    @property
    def style(self) -> str | None:
        return self.fields.get("style")

    @property
    def copy_text(self) -> str | None:
        copy: dict[str, str] = self.fields.get("copy_text", {})
        return copy.get("text")

    @property
    def inline_query(self) -> str | None:
        """The query that any of the three switch-to-inline kinds starts."""
        if "switch_inline_query_chosen_chat" in self.fields:
            return str(self.fields["switch_inline_query_chosen_chat"].get("query", ""))
        here = self.fields.get("switch_inline_query_current_chat")
        query: str | None = self.fields.get("switch_inline_query", here)
        return query


Keyboard = tuple[tuple[Button, ...], ...]


def read_keyboard(markup: Json | None, *, private: bool = False) -> Keyboard:
    if not markup or markup.get("force_reply") or markup.get("remove_keyboard"):
        return ()
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise violation('field "inline_keyboard" must be an Array of Arrays')
    # Telegram may cut such a keyboard silently; a refusal is easier to notice.
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_IN_ROW for row in rows):
        raise violation("reply markup is too long")
    keyboard = tuple(tuple(map(_read_button, row)) for row in rows if row)
    if not private and any(button.web_app for row in keyboard for button in row):
        raise violation("BUTTON_TYPE_INVALID")
    return keyboard


def keyboard_to_api(keyboard: Keyboard) -> Json:
    return {"inline_keyboard": [[button.fields for button in row] for row in keyboard]}


def _read_button(fields: Any) -> Button:
    unparsable = "can't parse inline keyboard button: "
    if not isinstance(fields, dict) or not str(fields.get("text", "")).strip():
        raise violation(f'{unparsable}Field "text" must be non-empty')
    actions = _ACTIONS.intersection(fields)
    if not actions:
        raise violation(f"{unparsable}Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1:
        raise violation(f"{unparsable}Exactly one action must be specified")
    if fields.get("style") not in _STYLES:
        raise violation(f"{unparsable}Invalid button style specified")
    (action,) = actions
    _check_action(action, fields[action])
    return Button(fields)


def _check_action(action: str, value: Any) -> None:
    if action == "callback_data":
        if not isinstance(value, str) or not 1 <= len(value.encode()) <= MAX_DATA_BYTES:
            raise violation("BUTTON_DATA_INVALID")
    elif action == "url":
        if not _URL.fullmatch(value):
            raise violation(f"inline keyboard button URL '{value}' is invalid: Wrong HTTP URL")
    elif action == "web_app":
        if not WEB_APP.fullmatch(value.get("url", "")):
            raise violation("inline keyboard button Web App URL is invalid: Only HTTPS is allowed")
    elif action == "copy_text":
        if not 1 <= utf16_length(value.get("text", "")) <= MAX_COPY_TEXT:
            raise violation("BUTTON_COPY_TEXT_INVALID")
    elif action == "switch_inline_query_chosen_chat" and not any(map(value.get, _CHAT_KINDS)):
        raise violation("at least one chat type must be allowed")
