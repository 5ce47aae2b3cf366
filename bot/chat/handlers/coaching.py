"""Hints, rewinds, reviews and solutions."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.screen import Op
from bot.chat.screens.table.coaching import review_screen, solution_screen
from bot.services.answers import Question
from bot.services.coach import hints, review


async def hint(action: Action) -> None:
    try:
        await hints.hint(action.turn)
    except Question as question:
        if question.shared:
            raise
        await hints.advise(action.turn, hints.Advice.ASK)  # quicker on the board than in a message


async def show_review(action: Action) -> None:
    found = await review.review(action.turn)
    action.show(review_screen(action.say, action.turn.game, found, action.turn.seat))


async def solution(action: Action) -> None:
    line = await hints.solution(action.turn)
    action.show(solution_screen(action.say, action.turn.game, line, action.turn.moment))


HANDLERS: dict[Op, Handler] = {
    Op.HINT: hint,
    Op.PEEK: lambda action: hints.face_up_hint(action.turn),
    Op.REWIND: lambda action: review.rewind(action.turn),
    Op.UNLOCK: lambda action: review.back_before_lock(action.turn),
    Op.REVIEW: show_review,
    Op.SOLUTION: solution,
}
