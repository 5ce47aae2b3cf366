"""Looking back over a game: where it was lost, and returning there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from bot.services.answers import Ask, Reason, Refusal
from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.hints import Advice, advise
from bot.services.coach.lines import KnownLines
from bot.services.coach.outlook import with_deal_line
from bot.services.game import play
from bot.services.later import Later, later
from bot.services.turn import Turn
from bot.services.workers import jobs
from bot.services.workers.pool import Workers
from engine.moves import Move
from engine.packing import pack_position, unpack_line, unpack_position
from engine.position import Position
from engine.review import TurningPoint
from engine.variants import Variant
from storage import games
from storage.models import Game

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class LossReview:
    ply: int  # the last one proven winnable
    position: Position
    played: Move | None  # None if the game ended there
    better: Move
    certain: bool


@dataclass(frozen=True, slots=True)
class WinReview:
    own: tuple[Move, ...]
    solvers: tuple[Move, ...]  # empty if it found no win in time


@dataclass(frozen=True, slots=True)
class NoWinFound:
    certain: bool


Review = LossReview | WinReview | NoWinFound


@dataclass(frozen=True, slots=True)
class _Course:
    """A game's positions, packed, and the last of them that is known to be winnable."""

    variant: Variant
    positions: list[str]
    known: TurningPoint

    def at(self, ply: int) -> Position:
        return unpack_position(self.variant, self.positions[ply])


def can_review(game: Game) -> bool:
    return game.ending is not None or is_lost(game)


async def rewind(turn: Turn) -> Later[None]:
    if turn.open_game.ply == 0:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    if await turn.others_have_moved():
        turn.ask(Ask.REWIND, shared=True)
    await ask_first(turn)
    return await _at_turning_point(turn, _rewind)


async def review(turn: Turn) -> Review | Later[Review]:
    if not can_review(turn.game):
        raise Refusal(Reason.TOO_EARLY_TO_REVIEW)
    if turn.game.won:
        return await with_deal_line(turn, _review_win)
    await ask_first(turn)
    return await _at_turning_point(turn, _review_loss)


async def _at_turning_point(
    turn: Turn, then: Callable[[_Course, Turn, TurningPoint], Awaitable[T]]
) -> Later[T]:
    course = await _load_course(turn)
    return later(turn, partial(_search, turn.workers, course), partial(then, course), subject=then)


async def _load_course(turn: Turn) -> _Course:
    game, lines = turn.game, KnownLines(turn.session, turn.game)
    packed = [*await games.earlier_positions(turn.session, game), pack_position(game.position)]
    ply = await lines.last_known(packed)
    course = _Course(game.deal.variant, packed, TurningPoint(None, (), certain=False))
    if ply is None:
        return course
    line = await lines.line_from(course.at(ply))
    return replace(course, known=TurningPoint(ply, line, certain=ply == game.ply))


async def _search(workers: Workers, course: _Course) -> TurningPoint:
    known = course.known.last_winnable
    if course.known.certain:
        return course.known
    found = await workers.deep.run(jobs.turning_point, course.variant, course.positions, known)
    if known is not None and (found.last_winnable is None or found.last_winnable < known):
        return course.known
    return found


async def _rewind(course: _Course, turn: Turn, point: TurningPoint) -> None:
    game, ply = turn.open_game, point.last_winnable
    if ply is None:
        if not point.certain:
            raise Refusal(Reason.NO_POSITION_TO_REWIND_TO)
        game.lost_at_ply = 0
        await advise(turn, Advice.NEVER_WINNABLE)
        return
    await _remember(turn, course, ply, point)
    if ply == game.ply:
        await advise(turn, Advice.STILL_WINNABLE)
    else:
        await play.rewind(turn, ply)


async def _review_loss(course: _Course, turn: Turn, point: TurningPoint) -> Review:
    game, ply = turn.game, point.last_winnable
    if ply is None:
        return NoWinFound(point.certain)
    await _remember(turn, course, ply, point)
    played = (await games.move_at(turn.session, game, ply + 1)).move if ply < game.ply else None
    return LossReview(ply, course.at(ply), played, point.line[0], point.certain)


async def _review_win(turn: Turn) -> Review:
    own, solvers = await games.line_so_far(turn.session, turn.game), turn.game.deal.line
    if solvers:
        await mark_assisted(turn)
    return WinReview(own, unpack_line(solvers))


async def _remember(turn: Turn, course: _Course, ply: int, point: TurningPoint) -> None:
    await KnownLines(turn.session, turn.game).keep(course.at(ply), point.line)
    if point.certain and ply < turn.game.ply:
        turn.game.lost_at_ply = ply + 1
    await mark_assisted(turn)
