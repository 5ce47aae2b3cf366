"""A game to take away: its record, or its replay."""

from functools import partial
from typing import NamedTuple

from bot.services.answers import Reason, Refusal
from bot.services.chats.settings import SECONDS_PER_MOVE, theme_of
from bot.services.later import Later, later
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.timezones import last_midnight
from bot.services.turn import Turn
from bot.services.workers import jobs
from bot.services.workers.background import JobKind
from engine.deals import is_pasted
from engine.moves import Move
from engine.records import Record
from storage import games
from storage.models import DealSpec, Game


class Replay(NamedTuple):
    game: Game
    gif: bytes
    speed: str


async def record(turn: Turn) -> Record:
    deal = turn.game.deal
    await refuse_in_a_race(turn)
    if deal.day and turn.moment.is_secret(deal):
        until = last_midnight(deal.day).astimezone(turn.moment.zone(turn.chat))
        raise Refusal(Reason.DEAL_IS_SECRET, until=until)
    return record_of(deal, await games.line_so_far(turn.session, turn.game))


def record_of(deal: DealSpec, moves: tuple[Move, ...] = ()) -> Record:
    layout = deal.opening() if is_pasted(deal.number) else None
    return Record(deal.variant, deal.number, moves, layout)


async def replay(turn: Turn, speed: str, language: str) -> Later[Replay]:
    game, settings = turn.game, turn.chat.settings
    await refuse_in_a_race(turn)
    speed = speed or settings.speed
    if speed not in SECONDS_PER_MOVE:
        raise Refusal(Reason.UNKNOWN_SPEED)
    if not game.ply:
        raise Refusal(Reason.NOTHING_TO_REPLAY)

    async def drawn(_: Turn, gif: bytes) -> Replay:
        return Replay(game, gif, speed)

    moves = await games.line_so_far(turn.session, game)
    looks = theme_of(settings), SECONDS_PER_MOVE[speed], language
    job = jobs.draw_game, game.deal.opening(), moves, *looks, turn.deadline
    draw = partial(turn.workers.replays.run, *job)
    return later(turn, draw, drawn, speed, JobKind.REPLAY)
