"""Looking back over a game: where it was lost and why, and going on from there."""

from dataclasses import dataclass
from functools import partial

from bot.services.answers import Ask, Objection, Refusal
from bot.services.coach import hints, proofs
from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.hints import Advice, advise
from bot.services.coach.own_puzzles import keep_mistake
from bot.services.game import deals, play
from bot.services.game.lines import KnownLines
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import News, Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from engine.coach.odds import Judgement
from engine.coach.payoff import LONGEST_LINE
from engine.coach.shortcuts import taps_of
from engine.model.moves import Move
from engine.model.position import Position
from engine.review import GameReview
from engine.review.estimates import Decision
from engine.review.refutation import Refutation, refute
from engine.review.wins import WinReview
from engine.rules import steps
from storage.games import games
from storage.models import Ending, Game


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[Move, ...]  # the game, from its deal
    found: GameReview | WinReview
    position: Position | None = None  # of a game that is not won, the last one proven winnable


def can_review(game: Game) -> bool:
    """A game that is over or lost, or whose lost line has been taken back but not yet replaced."""
    is_over = game.final or game.ending == Ending.RESTARTED
    went_badly = game.lost_at_ply is not None or game.searched_ply > game.ply or is_lost(game)
    return bool(game.stored_moves and (is_over or went_badly))


async def _require_reviewable(turn: Turn) -> None:
    await refuse_in_a_race(turn)
    if not can_review(turn.game):
        raise Refusal(Objection.TOO_EARLY_TO_REVIEW)


async def review(turn: Turn) -> Review:
    """Raises Wait."""
    game, run = turn.game, partial(turn.workers.deep.run_by, turn.slow.deadline)
    await _require_reviewable(turn)
    if game.won:
        moves = await games.line_so_far(turn.session, game)
        win = result_of(turn, "review", partial(run, jobs.review_won, game.deal.opening(), moves))
        return Review(moves, win or WinReview((), None, None, None))

    await ask_first(turn)
    course = await proofs.course(turn)
    found = result_of(turn, "review", partial(run, jobs.review, game.deal.opening(), *course))
    point = found.point if found else course.known
    ply = point.last_winnable
    position = None if ply is None else await proofs.position_at(turn, ply)
    if found:
        await keep_mistake(turn, course.moves, found)
        await proofs.keep(turn, course, point, settles=found.way_back is not None)
    else:
        line = taps_of(position, point.line, LONGEST_LINE) if position else ()
        found = GameReview(Judgement.UNDECIDED, point, line=line)
    if position:
        await mark_assisted(turn)
    return Review(course.moves, found, position)


async def decision(turn: Turn, ply: int) -> Decision:
    """One that a review has named, weighed again from the cards in sight. Raises Wait."""
    await _require_reviewable(turn)
    moves = (await proofs.course(turn)).moves
    if not 0 <= ply < len(moves):
        raise Refusal(Objection.OUTDATED)
    weigh = partial(turn.workers.deep.run, jobs.decision, turn.game.deal.opening(), moves, ply)
    if (found := result_of(turn, ply, weigh)) is None:
        raise Refusal(Objection.OUTDATED)
    return found


async def refutation(turn: Turn) -> tuple[int, Position, Move, Refutation]:
    """The losing move that a review has named, after its ply and position. Raises Wait."""
    await _require_reviewable(turn)
    moves, known, _ = await proofs.course(turn)
    ply = known.last_winnable
    if ply is None or ply + 1 != known.lost or not turn.game.assisted:
        raise Refusal(Objection.OUTDATED)
    position, deep = await proofs.position_at(turn, ply), turn.workers.deep
    instead = taps_of(position, known.line, LONGEST_LINE)
    work = partial(deep.run_by, turn.slow.deadline, refute, position, moves[ply], instead)
    if (found := result_of(turn, "refutation", work)) is None:
        raise Refusal(Objection.BUSY)
    return ply, position, moves[ply], found


async def rewind(turn: Turn) -> None:
    """To where a review would send the player. Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if game.ply == 0:
        raise Refusal(Objection.NOTHING_TO_UNDO)
    if await turn.others_have_moved():
        turn.ask(Ask.REWIND, shared=True)
    await ask_first(turn)
    course, deep = await proofs.course(turn), turn.workers.deep
    point, ply = course.known, course.known.last_winnable
    if ply is None or not course.is_searched:
        work = partial(deep.run_by, turn.slow.deadline, jobs.way_back, game.deal.opening(), *course)
        point, ply = result_of(turn, "rewind", work) or (point, ply)
    if ply is None and not point.certain:
        raise Refusal(Objection.NO_POSITION_TO_REWIND_TO)
    await proofs.keep(turn, course, point, settles=True)
    if ply is None:
        await advise(turn, Advice.NEVER_WINNABLE)
        return
    if point.last_winnable is None:
        await _go_on_from(turn, min(ply, game.ply), asked=True)
        return
    await mark_assisted(turn)
    if ply > game.ply or (ply == game.ply and not game.lost_at_ply):
        await advise(turn, Advice.STILL_WINNABLE)
    else:
        await _go_on_from(turn, ply, asked=True)


async def go_back(turn: Turn, ply: int) -> None:
    """Goes on from any move of the reviewed game, with the review's advice there. Raises Wait.

    A game that is over, or off the table, stays as it is, and a new try is played up to there.
    """
    await refuse_in_a_race(turn)
    if not 0 <= ply <= proofs.last_ply(turn.game):
        raise Refusal(Objection.OUTDATED)
    await _go_on_from(turn, ply, asked=False)


async def _go_on_from(turn: Turn, ply: int, *, asked: bool) -> None:
    game, position = turn.game, await proofs.position_at(turn, ply)
    moves, known, _ = await proofs.course(turn)
    if position.won:
        raise Refusal(Objection.GAME_WON)
    # Elsewhere a review speaks only by estimate, and so gives the solver's win away for nothing.
    line = await KnownLines(turn.session, game).line_from(position) if game.assisted else ()
    is_proven = bool(line) and (asked or ply == known.last_winnable)
    planned = () if is_proven else await hints.plan_at(turn, position, ply)
    if game.ending or turn.looking_at:
        await _try_again(turn, moves[:ply])
        await KnownLines(turn.session, turn.game).keep(position, line)
    elif ply < game.ply:
        await play.take_back(turn, ply, News.REWOUND, asked=asked)
    elif ply > game.ply:
        await play.bring_forward(turn, ply)
    if is_proven:
        await advise(turn, Advice.WINNING, taps_of(position, line, LONGEST_LINE))
    else:
        await hints.give_plan(turn, planned)


async def _try_again(turn: Turn, moves: tuple[Move, ...]) -> None:
    earlier, turn.looking_at = turn.looking_at, None
    if earlier:  # the game in hand is set aside, as for any other deal
        await deals.ask_before_replacing(turn)
        await deals.start(turn, earlier.deal, await games.get(turn.session, earlier.rival_game_id))
    else:
        await deals.restart(turn)
    if moves:
        await play.advance(turn, list(steps(turn.game.position, moves)), automatic=())
        turn.report(News.RESUMED)
