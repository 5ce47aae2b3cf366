"""Gathers all that a board shows."""

from dataclasses import dataclass

from bot.services.progress.sharing import SharedResult, is_shareable, result_of
from bot.services.progress.streaks import load_streak
from bot.services.turn import Moment
from storage import chats, games, results, standings, tables
from storage.database import Session
from storage.models import Chat, Game, Posting, Table
from storage.results import Best
from storage.standings import Score


@dataclass(frozen=True, slots=True)
class Rival:
    name: str | None  # None for a group
    game: Game  # the very try that was shared


@dataclass(frozen=True, slots=True)
class Win:
    best: Best
    record: Best
    first_win: Score | None
    streak: int


@dataclass(frozen=True, slots=True)
class BoardFacts:
    chat: Chat
    table: Table
    game: Game
    posting: Posting | None
    moment: Moment
    rival: Rival | None
    win: Win | None
    result: SharedResult | None


async def load_board(
    session: Session, telegram_id: int, topic: int, moment: Moment
) -> BoardFacts | None:
    """None if the table has no game."""
    seat = await tables.load_seat(session, telegram_id, topic)
    if seat is None or seat.game is None:
        return None
    chat, game, deal = seat.chat, seat.game, seat.game.deal
    win = result = None
    if game.won:
        win = Win(
            await results.personal_best(session, chat.id, deal.variant),
            await results.deal_record(session, deal),
            await standings.first_win(session, chat.id, deal),
            (await load_streak(session, chat, moment)).current if deal.day else 0,
        )
    if is_shareable(game):
        result = await result_of(session, game, chat.is_group)
    rival = await _rival(session, game)
    return BoardFacts(chat, seat.table, game, seat.board, moment, rival, win, result)


async def _rival(session: Session, game: Game) -> Rival | None:
    theirs = await games.get(session, game.rival_game_id) if game.rival_game_id else None
    owner = await chats.get(session, theirs.chat_id) if theirs else None
    if theirs is None or owner is None:
        return None
    return Rival(None if owner.is_group else owner.name, theirs)
