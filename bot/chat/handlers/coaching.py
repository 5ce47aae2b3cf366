"""Hints, rewinds, reviews and solutions."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.action import SOLVER, Action, Handler
from bot.screens import coaching
from bot.screens.questions import solver_question
from bot.screens.screen import Op
from bot.services import coach
from bot.services.coach import Advice, Course, Outlook
from bot.services.refusals import Reason, Refusal
from engine.packing import unpack_line
from engine.review import TurningPoint
from engine.solver import Solution
from storage import games


async def _may_advise(action: Action, always_ask_others: bool = False) -> bool:
    """Asks first if the solver's help would spoil a result, or other people's game."""
    turn = action.turn
    if action.press.confirmed:
        return True
    shared = (always_ask_others or not turn.game.assisted) and await turn.others_have_moved()
    if not shared and not coach.would_spoil_result(turn.game):
        return True
    if action.press.op == Op.HINT and not shared:
        await coach.advise(turn, Advice.ASK)
    else:
        action.show(solver_question(action.press.op, turn.game, shared))
    return False


def _search_outlook(action: Action, then: Callable[[Outlook, Action], Awaitable[None]]) -> None:
    game = action.turn.game
    search = partial(coach.search_outlook, action.tools.workers, game.deal, game.position)
    action.later(SOLVER, search, then, coaching.THINKING)


async def _search_course(
    action: Action, then: Callable[[Course, TurningPoint, Action], Awaitable[None]]
) -> None:
    course = await coach.load_course(action.turn)
    search = partial(coach.search_turning_point, action.tools.workers, course)
    action.later(SOLVER, search, partial(then, course), coaching.THINKING)


async def peek(action: Action) -> None:
    await coach.face_up_hint(action.turn)


async def hint(action: Action) -> None:
    turn = action.turn
    # A lost game has no winning move to give away, so its hint spoils nothing.
    free = coach.is_lost(turn.open_game)
    if turn.chat.settings.hints == "face-up" and not action.press.confirmed:
        await peek(action)
    elif (free or await _may_advise(action)) and not await coach.hint_from_known_lines(turn):
        _search_outlook(action, lambda found, later: coach.hint_from_search(later.turn, found))


async def rewind(action: Action) -> None:
    if action.turn.open_game.ply == 0:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    if await _may_advise(action):
        await _search_course(action, _rewind_to)


async def _rewind_to(course: Course, point: TurningPoint, action: Action) -> None:
    await coach.rewind(action.turn, course, point)


async def review(action: Action) -> None:
    game = action.turn.game
    if game.won:
        await _with_deal_line(action, _show_win_review)
    elif not (game.ending or coach.is_lost(game)):
        raise Refusal(Reason.TOO_EARLY_TO_REVIEW)
    elif await _may_advise(action):
        await _search_course(action, _show_review)


async def _show_review(course: Course, point: TurningPoint, action: Action) -> None:
    turn = action.turn
    if found := await coach.review(turn, course, point):
        action.show(coaching.review_screen(turn.game, found, turn.chat.settings))
    else:
        action.show(coaching.no_win_found(point.certain))


async def _with_deal_line(action: Action, then: Handler) -> None:
    """For a won game: has the solver win the deal too, unless it already has."""
    deal = action.turn.game.deal

    async def solved(solution: Solution, later: Action) -> None:
        await coach.keep_deal_line(later.turn, solution)
        await then(later)

    if deal.line:
        await then(action)
    else:
        search = partial(coach.solve, action.tools.workers, deal.opening())
        action.later(SOLVER, search, solved, coaching.THINKING)


async def _show_win_review(action: Action) -> None:
    turn, game = action.turn, action.turn.game
    own, solvers = await games.line_so_far(turn.session, game), unpack_line(game.deal.line)
    if solvers:
        await coach.mark_assisted(turn)
    action.show(coaching.win_review_screen(game, own, solvers, turn.chat.settings))


async def solution(action: Action) -> None:
    turn = action.turn
    if turn.game.won:
        await _with_deal_line(action, _show_solution)
    elif not await _may_advise(action, always_ask_others=True):
        return
    elif await coach.known_solution(turn):
        await _show_solution(action)
    else:
        _search_outlook(action, _learn_and_show_solution)


async def _learn_and_show_solution(outlook: Outlook, action: Action) -> None:
    await coach.learn(action.turn, outlook)
    await _show_solution(action)


async def _show_solution(action: Action) -> None:
    game = action.turn.game
    if line := await coach.known_solution(action.turn):
        await coach.mark_assisted(action.turn)
        action.show(coaching.solution_screen(game, line))
    elif game.proven_lost and game.lost_at_ply:
        action.show(coaching.lost_screen(game))
    else:
        action.show(coaching.no_win_found(certain=game.proven_lost))


HANDLERS: dict[Op, Handler] = {
    Op.HINT: hint,
    Op.PEEK: peek,
    Op.REWIND: rewind,
    Op.REVIEW: review,
    Op.SOLUTION: solution,
}
