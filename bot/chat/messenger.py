"""Puts one screen into a chat, with one call."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from telegram import (
    Bot,
    InlineKeyboardMarkup,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
)
from telegram.error import BadRequest

from bot.chat import codec
from bot.screens.screen import Button, Screen

log = logging.getLogger(__name__)
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Shown(NamedTuple):
    message_id: int
    is_photo: bool
    photo_id: str | None = None


class MediaRefused(Exception):
    """The bot has no right to send this kind of file to the chat."""


def keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    # As plain data: the library's button objects are slow to build and to serialise.
    rows = [[_button(each, screen) for each in row] for row in screen.rows if row]
    return InlineKeyboardMarkup((), api_kwargs={"inline_keyboard": rows}) if rows else None


def _button(button: Button, screen: Screen) -> dict[str, str]:
    fields = {
        "text": button.label,
        "callback_data": button.press and codec.encode(button.press, screen.place, screen.stamp),
        "url": button.url,
        "switch_inline_query": button.inline_query,
        "style": button.style,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _says(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def _shown(message: Message) -> Shown:
    photo_id = message.photo[-1].file_id if message.photo else None
    return Shown(message.id, photo_id is not None, photo_id)


class Messenger:
    def __init__(self, api: Bot) -> None:
        self._api = api
        self._painters = ThreadPoolExecutor(2, thread_name_prefix="painter")

    def close(self) -> None:
        self._painters.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, screen: Screen, *, attach: bool) -> InputFile:
        assert screen.picture
        png = await asyncio.get_running_loop().run_in_executor(self._painters, screen.picture)
        return InputFile(png, "board.png", attach=attach)

    async def send(self, chat_id: int, topic: int, screen: Screen, photos: bool) -> Shown:
        """Raises MediaRefused, or one of python-telegram-bot's errors."""
        api = self._api
        common: dict[str, Any] = {
            "message_thread_id": topic or None,
            "parse_mode": "HTML",
            "reply_markup": keyboard(screen),
            "disable_notification": True,  # everything we send answers something just done
        }
        try:
            if screen.attachment:
                name, content = screen.attachment
                upload = api.send_animation if name.endswith(".gif") else api.send_document
                file = InputFile(content, name)
                return _shown(await upload(chat_id, file, caption=screen.text, **common))
            if screen.picture and photos:
                file = await self._draw(screen, attach=False)
                return _shown(await api.send_photo(chat_id, file, screen.text, **common))
        except BadRequest as error:
            if _says(error, "not enough rights"):
                raise MediaRefused from None
            raise
        text = screen.text_only()
        return _shown(
            await api.send_message(chat_id, text, link_preview_options=_NO_PREVIEW, **common)
        )

    @staticmethod
    def can_edit(old: Shown, screen: Screen, photos: bool) -> bool:
        """A text can become a photo, but not the other way round."""
        return not screen.attachment and (not old.is_photo or bool(screen.picture and photos))

    async def edit(self, chat_id: int, old: Shown, screen: Screen, photos: bool) -> Shown | None:
        """None if the message is gone, or can no longer be edited."""
        as_photo = bool(screen.picture and photos)
        where: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": old.message_id,
            "reply_markup": keyboard(screen),
        }
        try:
            if as_photo:
                media = InputMediaPhoto(await self._draw(screen, attach=True), screen.text, "HTML")
                edited = await self._api.edit_message_media(media, **where)
            else:
                edited = await self._api.edit_message_text(
                    screen.text_only(), parse_mode="HTML", link_preview_options=_NO_PREVIEW, **where
                )
        except BadRequest as error:
            if _says(error, "not modified", "canceled by new edit"):
                return Shown(old.message_id, as_photo)
            if as_photo and _says(error, "not enough rights"):
                raise MediaRefused from None
            log.debug("chat %d: a message could not be edited: %s", chat_id, error)
            return None
        return _shown(edited) if isinstance(edited, Message) else old

    async def delete(self, chat_id: int, message_id: int) -> bool:
        """False if the message stays, as it does once 48 hours old."""
        try:
            await self._api.delete_message(chat_id, message_id)
        except BadRequest as error:
            return _says(error, "not found")
        return True

    async def remove_buttons(self, chat_id: int, message_id: int) -> bool:
        """False if there is no such message of ours, which costs none of the chat's budget."""
        try:
            await self._api.edit_message_reply_markup(chat_id, message_id)
        except BadRequest as error:
            return _says(error, "not modified")
        return True
