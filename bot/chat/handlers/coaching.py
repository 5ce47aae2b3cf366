"""Hints, rewinds, reviews and solutions."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.screen import Op
from bot.chat.screens.table import coaching as screens
from bot.chat.screens.table.coaching import WATCH, WHY, WRITTEN
from bot.services.coach import hints, review
from bot.services.table.solution import animation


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
        action.show(
            screens.refutation_screen(say, turn.game, turn.seat, *await review.refutation(turn))
        )
    elif action.argument:
        decision = await review.decision(turn, action.read(int))
        action.show(screens.decision_screen(say, turn.game, turn.seat, decision))
    else:
        action.show(screens.review_screen(say, turn.game, turn.seat, await review.review(turn)))


async def solution(action: Action) -> None:
    say, turn, form = action.say, action.turn, action.argument.strip().lower()
    # In a form that fits a button, should a question be asked.
    action.press = action.press._replace(argument=form if form in (WATCH, WRITTEN) else "")
    line, game = await hints.solution(turn), turn.game
    if not line:
        action.show(screens.no_solution_screen(say, game))
    elif form == WATCH:
        gif = animation(turn, line, say.language)
        action.show(screens.watched_solution_screen(say, game, line, gif))
    elif form == WRITTEN:
        action.show(screens.written_solution_screen(say, game, line, turn.moment))
    else:
        action.show(screens.solution_offer_screen(say, game, line))


HANDLERS: dict[Op, Handler] = {
    Op.HINT: hint,
    Op.PEEK: lambda action: hints.hint(action.turn),
    Op.REWIND: rewind,
    Op.UNLOCK: rewind,
    Op.REVIEW: show_review,
    Op.SOLUTION: solution,
}
