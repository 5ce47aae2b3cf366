"""Which language a chat is spoken to in."""

from dataclasses import replace

from bot.services.chats.settings import require_admin
from bot.services.turn import Turn
from language import ENGLISH, language_for
from storage.chats import chats


async def choose_language(turn: Turn, language: str) -> None:
    """No language is that of the player's Telegram."""
    await require_admin(turn)
    chat, before = turn.chat, language_for(turn.chat.language)
    chat.settings = replace(chat.settings, language=language)
    chat.notes = replace(chat.notes, offer_language=False)
    await chats.save(turn.session, chat)
    if language_for(chat.language) != before and turn.seat.game:
        turn.show_again()


async def take_language_offer(turn: Turn) -> str | None:
    """Once, the language of a player whose chat is older than the bot's languages."""
    chat = turn.chat
    if not chat.notes.offer_language or turn.outcome.erased:
        return None
    language = language_for(chat.notes.telegram_language)
    if language == ENGLISH:
        return None
    chat.notes = replace(chat.notes, offer_language=False)
    await chats.save(turn.session, chat)
    return language
