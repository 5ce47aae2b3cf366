"""Sends, edits and deletes a board, a GIF and a file, with the calls that play makes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeVar

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.api.calls import Timing, retry_seconds, says
from bot.chat.outgoing.messenger import MediaRefused, Messenger, keyboard
from bot.chat.outgoing.pacing import Pacer
from bot.chat.screens.screen import Attachment, Button, Op, Screen, Surface, button
from bot.owner.findings import Finding, fail, ok
from bot.wording.links import Identity
from engine.model.moves import DEAL
from engine.notation.records import Record
from engine.variants import SCORPION
from language import ENGLISH
from language.emphasis import bold
from render.board import draw_board
from render.marks import game_views
from render.replay import draw_replay
from render.view import Theme

T = TypeVar("T")
_GAME = Record(SCORPION, 331, (DEAL,))
_SENT, _EDITED = (
    f"{bold('A check')} of the set-up. It deletes itself.",
    f"{bold('A check')}, edited.",
)
_LONGEST_WAIT_SECONDS = 30


async def check_chat(
    api: Bot, chat_id: int, mini_app_url: str | None, timing: Timing
) -> AsyncIterator[Finding]:
    views = game_views(_GAME.positions()[0], _GAME.moves)
    row = [button("Help", Op.HELP, style="primary")]
    if mini_app_url and chat_id > 0:  # Telegram refuses the whole board if it dislikes the address
        row.append(Button("Open table", web_app=mini_app_url))
    gif = Attachment("check.gif", draw_replay(views, Theme(), 1, ENGLISH))
    samples = {
        "Board": Screen(
            _SENT, [row], Surface.KEPT, picture=partial(draw_board, views[0], Theme(), ENGLISH)
        ),
        "GIF": Screen(_SENT, attachment=gif),
        "File": Screen(_SENT, attachment=Attachment("check.txt", str(_GAME).encode())),
    }
    messenger = Messenger(api, Identity(api.username, False), asyncio.to_thread)
    trial = _Trial(api, messenger, chat_id, Pacer(timing, is_group=chat_id < 0))
    for subject, screen in samples.items():
        edited = replace(
            screen, picture=screen.picture and partial(draw_board, views[-1], Theme(), ENGLISH)
        )
        yield await trial.run(subject, screen, edited)


class _Trial:
    def __init__(self, api: Bot, messenger: Messenger, chat_id: int, pacer: Pacer) -> None:
        self._api, self._messenger, self._chat_id, self._pacer = api, messenger, chat_id, pacer

    async def run(self, subject: str, screen: Screen, edited: Screen) -> Finding:
        chat_id = self._chat_id
        try:
            shown = await self._paced(partial(self._messenger.send, chat_id, 0, screen, True, None))
        except (MediaRefused, TelegramError) as error:
            return _failure(subject, "sent", error)
        finding = ok(subject, f"sent to {chat_id}, edited and deleted")
        try:
            await self._paced(partial(self._edit, shown.message_id, edited))
        except TelegramError as error:
            finding = _failure(subject, "edited", error)
        try:
            await self._paced(partial(self._api.delete_message, chat_id, shown.message_id))
        except TelegramError as error:
            finding = _failure(subject, "deleted", error)
        return finding

    async def _edit(self, message_id: int, screen: Screen) -> None:
        """Not by the messenger, which would hide the cause of a refusal."""
        if screen.picture:
            photo = InputFile(screen.picture(), "board.png", attach=True)
            media = InputMediaPhoto(photo, _EDITED, "HTML")
            await self._api.edit_message_media(
                media, self._chat_id, message_id, reply_markup=keyboard(screen)
            )
        else:
            await self._api.edit_message_caption(
                self._chat_id, message_id, caption=_EDITED, parse_mode="HTML"
            )

    async def _paced(self, call: Callable[[], Awaitable[T]]) -> T:
        await asyncio.sleep(self._pacer.delay(monotonic()))
        with self._pacer.call():
            try:
                return await call()
            except RetryAfter as error:
                if retry_seconds(error) > _LONGEST_WAIT_SECONDS:
                    raise
                await asyncio.sleep(retry_seconds(error))
                return await call()


def _failure(subject: str, step: str, error: MediaRefused | TelegramError) -> Finding:
    cause, cure = str(error), "Check again in a minute."
    if isinstance(error, MediaRefused):
        cause, cure = "not enough rights", "Allow the bot to send media and files in that group."
    elif isinstance(error, ChatMigrated):
        cause, cure = "the group has a new id", f"Use --chat {error.new_chat_id}."
    elif says(error, "chat not found"):
        cure = "Correct the id, and press Start in that chat or add the bot to the group."
    elif isinstance(error, Forbidden):
        cure = "Unblock the bot and press Start in that chat, or add it to the group."
    elif isinstance(error, BadRequest) and says(error, "url"):
        cure = "Correct WEBAPP_URL."
    elif isinstance(error, BadRequest):
        cure = "If the bot has its rights in that chat, this is a fault of ours: please report it."
    return fail(subject, f"it could not be {step} ({cause})", cure)
