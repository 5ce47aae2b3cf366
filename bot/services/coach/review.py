"""Looking back over a game: where it was lost and why, and returning there."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.services.answers import Ask, Objection, Refusal
from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.hints import Advice, advise
from bot.services.coach.outlook import solve_deal
from bot.services.game import play
from bot.services.game.lines import KnownLines
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import News, Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from bot.services.workers.pool import Workers
from engine.coach.locks import visible_lock
from engine.coach.odds import Judgement
from engine.coach.reasons import reason_for
from engine.coach.shortcuts import first_offer
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.notation.packing import pack_position, unpack_line, unpack_position
from engine.review import GameReview, TurningPoint
from engine.rules import step
from storage.games import games
from storage.models import Ending, Game


@dataclass(frozen=True, slots=True)
class LossReview:
    found: GameReview
    position: Position | None  # the last one proven winnable


class Parting(NamedTuple):
    number: int  # of the move, from 1
    position: Position
    own: Offer
    solvers: Offer


@dataclass(frozen=True, slots=True)
class WinReview:
    own: tuple[Move, ...]
    solvers: tuple[Move, ...]  # empty if it found no win in time

    def parting(self, position: Position) -> Parting | None:
        """Where the two lines first differ, from the deal's opening."""
        for index, (mine, theirs) in enumerate(zip(self.own, self.solvers, strict=False)):
            if mine != theirs:
                offers = [first_offer(position, line[index:]) for line in (self.own, self.solvers)]
                return Parting(index + 1, position, *offers)
            position = step(position, mine).after
        return None


Review = LossReview | WinReview


def can_review(game: Game) -> bool:
    """A game that is over or lost, or whose lost line has been taken back but not yet replaced."""
    is_over = game.final or game.ending == Ending.RESTARTED
    return bool(game.stored_moves and (is_over or game.lost_at_ply is not None or is_lost(game)))


async def review(turn: Turn) -> Review:
    """Raises Wait."""
    game = turn.game
    await refuse_in_a_race(turn)
    if not can_review(game):
        raise Refusal(Objection.TOO_EARLY_TO_REVIEW)
    if game.won:
        await solve_deal(turn, "review")
        return await _review_win(turn)
    await ask_first(turn)
    last = max(game.ply, game.lost_at_ply or 0)
    moves = await games.line_so_far(turn.session, replace(game, ply=last))
    judge = partial(
        turn.workers.deep.run_by, turn.slow.deadline, jobs.review, game.deal.opening(), moves
    )
    found = result_of(turn, "review", judge)
    found = found or GameReview(Judgement.UNDECIDED, TurningPoint(None, (), certain=False))
    if not found.point.certain:
        found = await _with_known_line(turn, found, last)
    ply = found.point.last_winnable
    if ply is None:
        return LossReview(found, None)
    (position,) = await games.positions_at(turn.session, game, [ply])
    await _remember(turn, position, found.point, lost_next=found.number is not None)
    return LossReview(found, position)


async def _with_known_line(turn: Turn, found: GameReview, last: int) -> GameReview:
    """A short search may find less than the deal's proof, a hint or a rewind has already shown."""
    known = await _last_known(turn, await _course(turn))
    if known.last_winnable is None or not _falls_short(found.point, known):
        return found
    (position,) = await games.positions_at(turn.session, turn.game, [known.last_winnable])
    point, better = replace(known, certain=known.last_winnable == last), known.line[0]
    return GameReview(found.verdict, point, better, reason_for(position, better))


async def _review_win(turn: Turn) -> Review:
    own, solvers = await games.line_so_far(turn.session, turn.game), turn.game.deal.line
    if solvers:
        await mark_assisted(turn)
    return WinReview(own, unpack_line(solvers))


async def back_before_lock(turn: Turn) -> None:
    """To before the face-up cards showed the game lost. That takes no solver, and so is free."""
    game = turn.open_game
    if not visible_lock(game.position):
        raise Refusal(Objection.OUTDATED)
    ply = await turn.workers.quick.run(jobs.before_lock, game.deal.variant, await _course(turn))
    if ply is None:
        game.lost_at_ply = 0
        await advise(turn, Advice.NEVER_WINNABLE)
    else:
        await play.take_back(turn, ply, News.UNLOCKED)


async def rewind(turn: Turn) -> None:
    """To the last position that can be won. Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if game.ply == 0:
        raise Refusal(Objection.NOTHING_TO_UNDO)
    if await turn.others_have_moved():
        turn.ask(Ask.REWIND, shared=True)
    await ask_first(turn)
    course = await _course(turn)
    known = await _last_known(turn, course)
    search = partial(
        _turning_point, turn.workers, turn.slow.deadline, game.deal.variant, course, known
    )
    await _rewind_to(turn, result_of(turn, "rewind", search))


async def _last_known(turn: Turn, course: list[str]) -> TurningPoint:
    """The last position from which a win is known without a search."""
    game, lines = turn.game, KnownLines(turn.session, turn.game)
    ply = await lines.last_known(course)
    if ply is None:
        return TurningPoint(None, (), certain=False)
    line = await lines.line_from(unpack_position(game.deal.variant, course[ply]))
    return TurningPoint(ply, line, certain=ply == game.ply)


def _falls_short(found: TurningPoint, known: TurningPoint) -> bool:
    ply = known.last_winnable
    return ply is not None and (found.last_winnable is None or found.last_winnable < ply)


async def _course(turn: Turn) -> list[str]:
    """Packed, from the deal to the present position."""
    game = turn.game
    return [*await games.earlier_positions(turn.session, game), pack_position(game.position)]


async def _turning_point(
    workers: Workers, deadline: float, variant: Variant, course: list[str], known: TurningPoint
) -> TurningPoint:
    if known.certain:
        return known
    ply = known.last_winnable
    found = await workers.deep.run_by(deadline, jobs.turning_point, variant, course, ply)
    return known if found is None or _falls_short(found, known) else found


async def _rewind_to(turn: Turn, point: TurningPoint) -> None:
    game, ply = turn.open_game, point.last_winnable
    if ply is None:
        if not point.certain:
            raise Refusal(Objection.NO_POSITION_TO_REWIND_TO)
        game.lost_at_ply = 0
        await advise(turn, Advice.NEVER_WINNABLE)
        return
    (position,) = await games.positions_at(turn.session, game, [ply])
    await _remember(turn, position, point, lost_next=point.certain and ply < game.ply)
    if ply == game.ply:
        await advise(turn, Advice.STILL_WINNABLE)
    else:
        await play.take_back(turn, ply, News.REWOUND, asked=True)


async def _remember(turn: Turn, position: Position, point: TurningPoint, lost_next: bool) -> None:
    await KnownLines(turn.session, turn.game).keep(position, point.line)
    if lost_next and point.last_winnable is not None:
        turn.game.lost_at_ply = point.last_winnable + 1
    await mark_assisted(turn)
