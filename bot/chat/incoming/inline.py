"""Inline mode: a player's own results, ready to send to any chat."""

import logging

from telegram import (
    Bot,
    InlineQuery,
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.error import BadRequest, TelegramError

from bot.chat.outgoing.messenger import keyboard
from bot.chat.screens.progress import sharing
from bot.chat.screens.screen import Screen
from bot.services.company.sharing import SharedResult, own_results
from bot.services.service import Service
from bot.wording.links import Identity, is_token
from bot.wording.results import result_figures, result_text, result_title
from language import Catalogue, catalogue
from storage.progress import races

log = logging.getLogger(__name__)
_RESULTS = 3
_CACHE_SECONDS = 1


async def answer_inline_query(api: Bot, me: Identity, service: Service, query: InlineQuery) -> None:
    if service.office.has_blocked(query.from_user.id):
        return
    words = query.query.strip()
    async with service.database.session() as session:
        token = words if is_token(words) else ""
        results = await own_results(session, query.from_user.id, token, _RESULTS)
        racing = not results and await races.is_racing(session, query.from_user.id)
    language = await service.look_up_language(query.from_user.id)
    say = catalogue(language or query.from_user.language_code or "")
    label = say("share-after-the-race" if racing else "share-nothing-yet")
    invitation = None if results else InlineQueryResultsButton(label, None, "play")
    # Telegram may have forgotten a picture's id, which fails the whole answer.
    for with_pictures in (True, False):
        choices = [each for result in results for each in _choices(say, result, me, with_pictures)]
        try:
            await api.answer_inline_query(
                query.id, choices, _CACHE_SECONDS, is_personal=True, button=invitation
            )
            return
        except TelegramError as error:
            log.debug("an inline query could not be answered: %s", error)
            if not isinstance(error, BadRequest):
                return


def _choices(
    say: Catalogue, result: SharedResult, me: Identity, with_pictures: bool
) -> list[InlineQueryResult]:
    game, text = result.game, result_text(say, result)
    title, figures = result_title(say, result), result_figures(say, result)
    buttons = keyboard(Screen(text, [[sharing.beat_this(say, result, me)]]))
    choices: list[InlineQueryResult] = [
        InlineQueryResultArticle(
            f"t{game.token}", title, InputTextMessageContent(text), buttons, description=figures
        )
    ]
    if with_pictures and game.photo_id:
        choices.append(
            InlineQueryResultCachedPhoto(
                f"p{game.token}", game.photo_id, title, figures, text, reply_markup=buttons
            )
        )
    return choices
