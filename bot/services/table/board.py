"""Gathers all that a board shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.services.coach.hints import Advice
from bot.services.company.sharing import SharedResult, may_share, shared_result
from bot.services.game.levels import tries_before_skip
from bot.services.game.lines import along
from bot.services.progress.streaks import DAYS_A_FREEZE, Streak, is_today_in_a_group, load_streak
from bot.services.turn import Moment
from engine.coach.locks import visible_lock
from engine.coach.proofs import Lock
from engine.notation.packing import unpack_line, unpack_position
from storage.chats import chats
from storage.database import Session
from storage.games import games, tables
from storage.models import BoardState, Chat, Game, PastMove, Posting, Seat, Table
from storage.progress import races, results, standings
from storage.progress.races import Racer
from storage.progress.results import Best
from storage.progress.standings import Score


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
    freezes: int = 0  # in hand, on the day of the streak that earns one
    racers: Sequence[Racer] = ()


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
    stuck: bool
    lock: Lock | None  # if the chat wants to be told
    can_skip: bool
    in_race: bool = False  # one that is still on
    out_of_time: bool = False  # its race has ended without this win, or since the last move
    is_a_groups_day: bool = False  # its daily is still today's in one of the player's groups


async def load_board(
    session: Session, telegram_id: int, topic: int, moment: Moment
) -> BoardFacts | None:
    """None if the table has no game."""
    seat = await tables.load_seat(session, telegram_id, topic)
    return await facts_of(session, seat, moment) if seat else None


async def facts_of(session: Session, seat: Seat, moment: Moment) -> BoardFacts | None:
    if seat.game is None:
        return None
    chat, game, deal = seat.chat, seat.game, seat.game.deal
    win = result = None
    race = await races.of_deal(session, deal)
    racers = await races.racers(session, race) if race and (game.won or race.over) else []
    if game.won:
        streak = await load_streak(session, chat, moment) if deal.day else Streak(0, 0)
        win = Win(
            await results.personal_best(session, chat.id, deal.variant),
            await results.deal_record(session, deal),
            await standings.first_win(session, chat.id, deal),
            streak.current,
            0 if streak.current % DAYS_A_FREEZE else streak.freezes,
            racers,
        )
    if await may_share(session, game):
        result = await shared_result(session, game, chat.is_group)
    rival = await load_rival(session, game)
    stuck = game.stuck
    warns = chat.settings.warnings == "on" or seat.table.state.hint.advice in (
        Advice.LOST,
        Advice.LOCKED,
    )
    lock = visible_lock(game.position) if warns and not game.ending else None
    at_an_end = stuck or lock or game.ending or not game.started
    can_skip = bool(at_an_end) and await tries_before_skip(session, game) == 0
    out_of_time = False
    if race and any(each.chat_id == chat.id and not each.finished for each in racers):
        out_of_time = game.won or (game.acted_at or game.dealt_at) <= race.ends_at
    is_a_groups_day = False
    if deal.day and game.on_time and deal.day != moment.today(chat):
        is_a_groups_day = await is_today_in_a_group(session, chat, deal.day, moment)
    return BoardFacts(
        chat,
        seat.table,
        game,
        seat.board,
        moment,
        rival,
        win,
        result,
        stuck,
        lock,
        can_skip,
        bool(race and not race.over),
        out_of_time,
        is_a_groups_day,
    )


def last_tap(game: Game, state: BoardState) -> list[PastMove]:
    """The player's latest move, and any that the bot has played after it."""
    if not state.report.tap_line:
        return [game.last] if game.last else []
    start = unpack_position(game.deal.variant, state.report.tap_start)
    return along(start, unpack_line(state.report.tap_line))[state.report.tap_turns :]


async def load_rival(session: Session, game: Game) -> Rival | None:
    theirs = await games.get(session, game.rival_game_id) if game.rival_game_id else None
    owner = await chats.get(session, theirs.chat_id) if theirs else None
    if theirs is None or owner is None:
        return None
    return Rival(None if owner.is_group else owner.name, theirs)
