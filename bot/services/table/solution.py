"""A winning line, to be watched."""

from functools import partial

from bot.services.answers import JobKind
from bot.services.chats.settings import SECONDS_PER_MOVE, theme_of
from bot.services.turn import Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from engine.model.moves import Move


def animation(turn: Turn, line: tuple[Move, ...], language: str) -> bytes:
    """From the position in hand, or from the deal of a game that is won. Raises Wait."""
    game, settings = turn.game, turn.chat.settings
    start = game.deal.opening() if game.won else game.position
    looks = theme_of(settings), SECONDS_PER_MOVE[settings.speed], language
    replays, deadline = turn.workers.replays, turn.slow.deadline
    draw = partial(replays.run, jobs.draw_game, start, line, *looks, deadline)
    return result_of(turn, line, draw, JobKind.REPLAY)
