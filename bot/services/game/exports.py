"""A game to take away: its record, or its replay."""

from typing import NamedTuple

from bot.services.answers import JobKind, Objection, Refusal
from bot.services.chats.settings import SECONDS_PER_MOVE, theme_of
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.timezones import last_midnight
from bot.services.turn import Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from engine.deals import is_pasted
from engine.model.moves import Move
from engine.notation.records import Record
from storage.games import games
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
        raise Refusal(Objection.DEAL_IS_SECRET, until=until)
    return record_of(deal, await games.line_so_far(turn.session, turn.game))


def record_of(deal: DealSpec, moves: tuple[Move, ...] = ()) -> Record:
    layout = deal.opening() if is_pasted(deal.number) else None
    return Record(deal.variant, deal.number, moves, layout)


async def moves_to_replay(turn: Turn) -> tuple[Move, ...]:
    await refuse_in_a_race(turn)
    if not turn.game.ply:
        raise Refusal(Objection.NOTHING_TO_REPLAY)
    return await games.line_so_far(turn.session, turn.game)


async def replay(turn: Turn, speed: str, language: str) -> Replay:
    """Raises Wait."""
    game, settings = turn.game, turn.chat.settings
    moves, speed = await moves_to_replay(turn), speed or settings.speed
    if speed not in SECONDS_PER_MOVE:
        raise Refusal(Objection.UNKNOWN_SPEED)
    looks = theme_of(settings), SECONDS_PER_MOVE[speed], language
    replays, deadline = turn.workers.replays, turn.slow.deadline

    async def draw() -> Replay:
        gif = await replays.run(jobs.draw_game, game.deal.opening(), moves, *looks, deadline)
        return Replay(game, gif, speed)

    return result_of(turn, speed, draw, JobKind.REPLAY)
