"""Fetching a file that a player has sent."""

from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.chat.api.calls import says
from bot.services.answers import Objection, Refusal
from bot.textfile import NotUtf8, decode_record
from engine.notation.records import MAX_RECORD_BYTES


async def fetch_text(api: Bot, file_id: str) -> str:
    """Raises Refusal."""
    try:
        file = await api.get_file(file_id)
        if (file.file_size or 0) > MAX_RECORD_BYTES:
            raise Refusal(Objection.FILE_TOO_BIG, MAX_RECORD_BYTES)
        return decode_record(bytes(await file.download_as_bytearray()))
    except NotUtf8 as error:
        raise Refusal(Objection.FILE_NOT_TEXT, error.line) from None
    except TelegramError as error:
        too_big = isinstance(error, BadRequest) and says(error, "too big")
        reason = Objection.FILE_TOO_BIG if too_big else Objection.FILE_NOT_FETCHED
        raise Refusal(reason, MAX_RECORD_BYTES) from None
