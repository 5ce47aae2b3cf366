"""Puts one screen into a chat, with one call."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from telegram import (
    Bot,
    InlineKeyboardMarkup,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.error import BadRequest, Forbidden

from bot.chat.api.calls import call_unparsed, says
from bot.chat.screens import codec
from bot.chat.screens.screen import Button, Screen, Surface
from bot.chat.screens.widths import UNDER_A_PICTURE, UNDER_TEXT, fitted
from bot.wording.links import Identity
from language.emphasis import as_html

log = logging.getLogger(__name__)
Draw = Callable[[Callable[[], bytes]], Awaitable[bytes]]

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Shown(NamedTuple):
    message_id: int
    is_photo: bool
    photo_id: str | None = None


class MediaRefused(Exception):
    """The bot has no right to send this kind of file to the chat."""


def keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    buttons = screen.rows
    if screen.surface != Surface.BOARD:  # which counts its own rows, to keep the picture in view
        is_narrow = screen.picture or screen.attachment
        buttons = fitted(buttons, UNDER_A_PICTURE if is_narrow else UNDER_TEXT)
    # As plain data: the library's button objects are slow to build and to serialise.
    rows = [[_button(each, screen) for each in row] for row in buttons if row]
    return InlineKeyboardMarkup((), api_kwargs={"inline_keyboard": rows}) if rows else None


def _button(button: Button, screen: Screen) -> dict[str, object]:
    fields = {
        "text": button.label,
        "callback_data": button.press and codec.encode(button.press, screen.surface, screen.stamp),
        "url": button.url,
        "switch_inline_query": button.inline_query,
        "web_app": button.web_app and {"url": button.web_app},
        "style": button.style,
    }
    return {name: value for name, value in fields.items() if value is not None}


def can_edit(old: Shown | None, screen: Screen, photos: bool) -> bool:
    """A text can become a photo, but not the other way round."""
    fits = old and (not old.is_photo or (screen.picture and photos))
    return bool(fits) and not screen.attachment


class Messenger:
    def __init__(self, api: Bot, me: Identity, draw: Draw) -> None:
        self._api, self.me, self._draw_picture = api, me, draw
        self.calls = 0

    async def _draw(self, screen: Screen, *, attach: bool) -> InputFile:
        assert screen.picture
        return InputFile(await self._draw_picture(screen.picture), "board.png", attach=attach)

    async def _call(self, method: str, chat_id: int, screen: Screen, **fields: object) -> Shown:
        fields |= {"chat_id": chat_id, "reply_markup": keyboard(screen)}
        self.calls += 1
        try:
            message = await call_unparsed(self._api, method, fields)
        except BadRequest as error:
            if says(error, "chat not found"):  # it is as far out of reach as one that blocked us
                raise Forbidden(error.message) from None
            raise
        photo_id = message["photo"][-1]["file_id"] if "photo" in message else None
        return Shown(message["message_id"], photo_id is not None, photo_id)

    async def send(
        self, chat_id: int, topic: int, screen: Screen, photos: bool, answers: int | None
    ) -> Shown:
        """Raises MediaRefused, or one of python-telegram-bot's errors."""
        call = partial(
            self._call,
            chat_id=chat_id,
            screen=screen,
            message_thread_id=topic or None,
            reply_parameters=answers and ReplyParameters(answers, allow_sending_without_reply=True),
            parse_mode="HTML",
            disable_notification=not screen.rings,
        )
        try:
            if screen.attachment:
                name, content = screen.attachment
                kind = "animation" if name.endswith(".gif") else "document"
                file: dict[str, Any] = {kind: InputFile(content, name)}
                return await call(f"send{kind.title()}", caption=as_html(screen.text), **file)
            if screen.picture and photos:
                photo = await self._draw(screen, attach=False)
                return await call("sendPhoto", caption=as_html(screen.text), photo=photo)
        except BadRequest as error:
            if says(error, "not enough rights"):
                raise MediaRefused from None
            raise
        return await call(
            "sendMessage", text=as_html(screen.text_only()), link_preview_options=_NO_PREVIEW
        )

    async def edit(self, chat_id: int, old: Shown, screen: Screen, photos: bool) -> Shown | None:
        """None if the message is gone, or can no longer be edited."""
        as_photo = bool(screen.picture and photos)
        call = partial(self._call, chat_id=chat_id, screen=screen, message_id=old.message_id)
        try:
            if as_photo:
                media = InputMediaPhoto(
                    await self._draw(screen, attach=True), as_html(screen.text), "HTML"
                )
                return await call("editMessageMedia", media=media)
            text = as_html(screen.text_only())
            return await call(
                "editMessageText", text=text, parse_mode="HTML", link_preview_options=_NO_PREVIEW
            )
        except BadRequest as error:
            if says(error, "not modified", "canceled by new edit"):
                return Shown(old.message_id, as_photo)
            if as_photo and says(error, "not enough rights"):
                raise MediaRefused from None
            log.debug("chat %d: a message could not be edited: %s", chat_id, error)
            return None

    async def delete(self, chat_id: int, message_id: int) -> bool:
        """False if the message stays, as it does once 48 hours old."""
        try:
            await self._api.delete_message(chat_id, message_id)
        except BadRequest as error:
            return says(error, "not found")
        return True

    async def remove_buttons(self, chat_id: int, message_id: int) -> None:
        with suppress(BadRequest):
            await self._api.edit_message_reply_markup(chat_id, message_id)
