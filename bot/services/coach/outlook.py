"""Asking the solver whether a game can be won, and keeping its answer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.services.answers import Refusal
from bot.services.coach.assistance import is_lost, mark_assisted, would_spoil_result
from bot.services.game.lines import KnownLines
from bot.services.turn import Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from bot.services.workers.pool import Workers
from engine.model.position import Position
from engine.notation.packing import pack_line
from engine.solver import Solution, Verdict
from storage.games import games
from storage.models import DealSpec


@dataclass(frozen=True, slots=True)
class _Outlook:
    now: Solution
    deal: Solution | None = None  # searched only for a lost position of an unproven deal


async def solve(workers: Workers, deadline: float, position: Position) -> Solution:
    solution = await workers.quick.run_by(deadline, jobs.quick_solve, position)
    if solution and solution.verdict == Verdict.UNDECIDED:
        with suppress(Refusal):  # too busy to think long: undecided is still a true answer
            deep = workers.deep
            solution = await deep.run_by(deadline, jobs.deep_solve, position, deep.waiting)
    return solution or Solution(Verdict.UNDECIDED, (), 0)


async def search(turn: Turn, purpose: str) -> None:
    """Searches the present position, and keeps what is found in the game. Raises Wait."""
    game = turn.game
    work = partial(_search, turn.workers, turn.slow.deadline, game.deal, game.position)
    await _learn(turn, result_of(turn, purpose, work))


async def solve_deal(turn: Turn, purpose: str) -> None:
    """For a won game: has the solver win the deal too, unless it already has. Raises Wait."""
    game = turn.game
    if not game.deal.line:
        work = partial(solve, turn.workers, turn.slow.deadline, game.deal.opening())
        game.deal = replace(game.deal, line=pack_line(result_of(turn, purpose, work).moves))
        await games.save(turn.session, game, changed=False)


async def _search(
    workers: Workers, deadline: float, deal: DealSpec, position: Position
) -> _Outlook:
    now = await solve(workers, deadline, position)
    if now.verdict != Verdict.UNWINNABLE or deal.line:
        return _Outlook(now)
    return _Outlook(now, await solve(workers, deadline, deal.opening()))


async def _learn(turn: Turn, outlook: _Outlook) -> None:
    game = turn.game
    # Where results are ranked, "this is lost" is advice too, and the player has agreed to it.
    if outlook.now.verdict == Verdict.UNWINNABLE and would_spoil_result(game) and not is_lost(game):
        await mark_assisted(turn)
    if outlook.now.verdict == Verdict.WINNABLE:
        await KnownLines(turn.session, game).keep(game.position, outlook.now.moves)
    elif outlook.now.verdict == Verdict.UNWINNABLE and not game.proven_lost:
        game.lost_at_ply = game.ply
    if outlook.deal and outlook.deal.verdict == Verdict.UNWINNABLE:
        game.lost_at_ply = 0
    elif outlook.deal:
        game.deal = replace(game.deal, line=pack_line(outlook.deal.moves))
    await games.save(turn.session, game, changed=False)
