"""/puzzle, and the buttons of its message."""

import re

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens import puzzles as screens
from bot.chat.screens.puzzles import Step
from bot.chat.screens.screen import Op
from bot.services.game import deals
from bot.services.puzzles import solving
from engine.model.position import Variant
from engine.variants import VARIANTS


async def puzzle(action: Action) -> None:
    match action.argument.split() if action.surface else []:
        case [Step.ANSWER, puzzle_id, choice]:
            await _answer(action, puzzle_id, action.read(lambda _: int(choice)))
        case [Step.NEXT, puzzle_id, game]:
            await _ask(action, action.read(lambda _: VARIANTS[game]), named=False, after=puzzle_id)
        case [Step.PLAY, puzzle_id]:
            await solving.play_on(action.turn, puzzle_id)
        case _:
            named = bool(action.argument)
            if variant := action.variant(action.argument, deals.last_variant(action.turn)):
                await _ask(action, variant, named=named)


async def _ask(action: Action, variant: Variant, *, named: bool, after: str = "") -> None:
    say, turn, settings = action.say, action.turn, action.turn.chat.settings
    if not turn.chat.is_group:
        posed = await solving.next_puzzle(turn, variant, named=named)
        action.show(screens.question_screen(say, posed, settings))
        return
    posed = await solving.next_for_group(turn, variant, after)
    if after:  # the last one stays, for those who are still at it
        action.take(action.press)
    action.show(screens.group_screen(say, posed, turn.chat, action.me))


async def _answer(action: Action, puzzle_id: str, choice: int) -> None:
    say, turn, settings = action.say, action.turn, action.turn.chat.settings
    posed = await solving.answer(turn, puzzle_id, choice)
    if not turn.chat.is_group:
        action.show(screens.answer_screen(say, posed, settings, choice))
        return
    action.toast = screens.answer_toast(say, posed, choice)  # a remark could become a message
    count = await solving.group_count(turn, puzzle_id)
    action.show(screens.group_screen(say, posed, turn.chat, action.me, count))


async def open_link(action: Action, payload: str) -> None:
    """From a group's puzzle: what became of their answer, or the question if they gave none."""
    puzzle_id, _, group = payload.partition("-")
    posed, settings = await solving.look_up(action.turn, puzzle_id), action.turn.chat.settings
    if re.fullmatch("[0-9]{1,18}", group):
        await solving.count_in(action.turn, int(group), puzzle_id)
    if posed.first:
        action.show(screens.answer_screen(action.say, posed, settings, posed.first.choice))
    else:
        action.show(screens.question_screen(action.say, posed, settings))


HANDLERS: dict[Op, Handler] = {Op.PUZZLE: puzzle}
