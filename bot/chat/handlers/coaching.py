"""Hints, rewinds, reviews and solutions."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.screen import Op
from bot.chat.screens.table.coaching import (
    WHY,
    decision_screen,
    refutation_screen,
    review_screen,
    solution_screen,
)
from bot.services.coach import hints, review


async def hint(action: Action) -> None:
    # Only a winning move is ever asked about, and the yes carries no argument.
    wants_a_win = action.turn.agreed or action.argument.strip().lower() == hints.SOLVER
    await (hints.winning_move if wants_a_win else hints.hint)(action.turn)


async def rewind(action: Action) -> None:
    if action.argument:
        await review.go_back(action.turn, action.read(int))
    else:
        await review.rewind(action.turn)


async def show_review(action: Action) -> None:
    """The review, or one of its pages."""
    say, turn = action.say, action.turn
    if action.argument == WHY:
        action.show(refutation_screen(say, turn.game, turn.seat, *await review.refutation(turn)))
    elif action.argument:
        decision = await review.decision(turn, action.read(int))
        action.show(decision_screen(say, turn.game, turn.seat, decision))
    else:
        action.show(review_screen(say, turn.game, turn.seat, await review.review(turn)))


async def solution(action: Action) -> None:
    line = await hints.solution(action.turn)
    action.show(solution_screen(action.say, action.turn.game, line, action.turn.moment))


HANDLERS: dict[Op, Handler] = {
    Op.HINT: hint,
    Op.PEEK: lambda action: hints.hint(action.turn),
    Op.REWIND: rewind,
    Op.UNLOCK: rewind,
    Op.REVIEW: show_review,
    Op.SOLUTION: solution,
}
