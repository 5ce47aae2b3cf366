"""Hints, rewinds, reviews and solutions."""

from bot.chat.handlers.action import Action, Handler
from bot.screens.screen import Op
from bot.screens.table.coaching import review_screen, solution_screen
from bot.services.answers import Question
from bot.services.coach import hints, review


async def hint(action: Action) -> None:
    try:
        action.await_board(await hints.hint(action.turn))
    except Question as question:
        if question.shared:
            raise
        await hints.advise(action.turn, hints.Advice.ASK)  # quicker on the board than in a message


async def peek(action: Action) -> None:
    action.await_board(await hints.face_up_hint(action.turn))


async def rewind(action: Action) -> None:
    action.await_board(await review.rewind(action.turn))


async def show_review(action: Action) -> None:
    action.answer(
        await review.review(action.turn),
        lambda then, found: review_screen(then.say, then.turn.game, found, then.turn.seat),
    )


async def solution(action: Action) -> None:
    action.answer(
        await hints.solution(action.turn),
        lambda then, line: solution_screen(then.say, then.turn.game, line, then.turn.moment),
    )


HANDLERS: dict[Op, Handler] = {
    Op.HINT: hint,
    Op.PEEK: peek,
    Op.REWIND: rewind,
    Op.UNLOCK: lambda action: review.back_before_lock(action.turn),
    Op.REVIEW: show_review,
    Op.SOLUTION: solution,
}
