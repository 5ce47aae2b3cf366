"""Moves by text or by button, selections, undo and redo."""

from dataclasses import replace

from bot.chat.action import Action, Handler
from bot.chat.handlers.arguments import from_button
from bot.screens.guide import greeting
from bot.screens.questions import which_move
from bot.screens.refusals import move_error_words, refused_line_words
from bot.screens.screen import Op
from bot.services import play, selection
from bot.services.refusals import Reason, Refusal
from engine.errors import AmbiguousMove, IllegalMove
from engine.moves import DEAL, Deal, Move
from engine.notation import split_moves
from engine.packing import unpack_move
from engine.records import split_deal_name
from engine.resolve import RefusedLine, play_typed


def _index(text: str) -> int:
    if not 0 <= int(text) < 100:
        raise ValueError(text)
    return int(text)


async def typed(action: Action) -> None:
    await _play_texts(action, split_moves(action.argument) or [""])


async def _play_texts(action: Action, texts: list[str], page: int = 0) -> None:
    turn = action.turn
    try:
        await play.make_typed_moves(turn, texts, action.event.replied_to)
    except RefusedLine as refused:
        if not isinstance(refused.error, AmbiguousMove):
            action.remark = refused_line_words(refused, len(texts), turn.game.position)
            return
        turn.seat.table.state = replace(turn.state, unclear="\n".join(texts))
        candidates = refused.error.candidates
        action.show(which_move(turn.game, candidates, refused.index, len(texts), page))


async def which(action: Action) -> None:
    """Puts the chosen move in place of the unclear one, and tries the message again."""
    texts = action.turn.state.unclear.splitlines()
    if texts and action.argument.isdecimal():
        await _play_texts(action, texts, page=from_button(_index, action.argument))
        return
    move = from_button(unpack_move, action.argument)
    try:
        play_typed(action.turn.game.position, texts)
    except RefusedLine as refused:
        if isinstance(refused.error, AmbiguousMove) and move in refused.error.candidates:
            texts[refused.index] = str(move)
            await _play_texts(action, texts)
            return
    raise Refusal(Reason.QUESTION_OUTDATED)


async def _play(action: Action, move: Move) -> None:
    try:
        await play.make_move(action.turn, move)
    except IllegalMove as error:
        action.remark = move_error_words(error, action.turn.game.position)


async def tap(action: Action) -> None:
    await _play(action, from_button(unpack_move, action.argument))


async def put(action: Action) -> None:
    selection.check_owner(action.turn)
    await tap(action)


async def deal(action: Action) -> None:
    await _play(action, DEAL)


async def undo(action: Action) -> None:
    count = split_deal_name(action.argument)[1]
    await play.undo(action.turn, max(count or 1, 1))


async def redo(action: Action) -> None:
    await play.redo(action.turn)


async def select(action: Action) -> None:
    op, column, pickup = action.press.op, None, None
    if op == Op.CARD:
        pickup = from_button(unpack_move, action.argument)
    elif action.argument:
        column = from_button(_index, action.argument)
    if isinstance(pickup, Deal):
        raise Refusal(Reason.BAD_BUTTON)
    try:
        selection.select(action.turn, filling=op == Op.FILL, column=column, pickup=pickup)
    except IllegalMove:
        raise Refusal(Reason.BAD_BUTTON) from None


async def page(action: Action) -> None:
    selection.turn_page(action.turn, from_button(_index, action.argument))


async def board(action: Action) -> None:
    turn = action.turn
    if turn.seat.game is None and action.place:
        action.show(greeting())
    else:
        turn.show_again()


_BUTTONS: dict[Op, Handler] = {
    Op.TAP: tap,
    Op.PUT: put,
    Op.WHICH: which,
    Op.PAGE: page,
    **dict.fromkeys((Op.COLUMN, Op.CARD, Op.FILL, Op.CANCEL), select),
}
NEED_A_STAMP = frozenset(_BUTTONS)
HANDLERS = _BUTTONS | {Op.MOVE: typed, Op.DEAL: deal, Op.UNDO: undo, Op.REDO: redo, Op.BOARD: board}
