"""The newest screen for an owed board or card."""

from dataclasses import replace
from typing import NamedTuple

from bot.screens.board import board_screen
from bot.screens.daily import daily_card
from bot.screens.refusals import NO_PHOTOS
from bot.screens.screen import Identity, Screen
from bot.services.board import load_board
from bot.services.rankings import card_standings
from bot.services.turn import Moment
from storage import tables
from storage.database import Session
from storage.models import Chat, Game, Posting

PHOTO_RETRY_SECONDS = 600


class Composed(NamedTuple):
    screen: Screen
    photos: bool = False
    game: Game | None = None
    settles: Posting | None = None  # what was owed at the very moment that is drawn


def _photos_refused(chat: Chat, now: float) -> bool:
    refused_at = chat.photos_refused_at
    return refused_at is not None and now - refused_at < PHOTO_RETRY_SECONDS


def takes_photos(chat: Chat, now: float) -> bool:
    return chat.settings.board == "picture" and not _photos_refused(chat, now)


async def compose(
    session: Session, telegram_id: int, posting: Posting, moment: Moment, me: Identity
) -> Composed | None:
    """None if there is nothing to show any more."""
    if posting.card:
        standings = await card_standings(session, posting.card)
        return Composed(daily_card(*standings, me)) if standings else None
    seat = await tables.load_seat(session, telegram_id, posting.topic)
    if seat is None or seat.game is None:
        return None
    screen = board_screen(await load_board(session, seat, seat.game, moment), me)
    if _photos_refused(seat.chat, moment.now):
        screen = replace(screen, text=f"{screen.text}\n<i>{NO_PHOTOS}</i>")
    return Composed(screen, takes_photos(seat.chat, moment.now), seat.game, seat.board)
