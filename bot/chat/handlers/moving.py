"""Moves by text or by button, selections, undo and redo."""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers.action import Action, Handler
from bot.chat.handlers.arguments import read_count, two_readings
from bot.chat.screens.menus.guide import greeting
from bot.chat.screens.menus.picker import game_or_number_screen
from bot.chat.screens.questions import offer_screen, which_move
from bot.chat.screens.screen import Op, Press
from bot.chat.screens.table.move_buttons import TO_CELL
from bot.services.answers import Objection, Question, Refusal
from bot.services.game import play, selection, typed
from bot.wording.refusals import move_error_words, record_error_words, refused_line_words
from engine.model.errors import AmbiguousMove, IllegalMove
from engine.model.moves import DEAL, Deal, Offer
from engine.notation.blanks import RefusedLine
from engine.notation.names import find_variant, is_title, split_deal_name
from engine.notation.packing import unpack_move, unpack_offer
from engine.notation.records import RecordError, looks_like_record
from engine.notation.standard import is_a_solution, looks_standard
from engine.rules import play_all


def _index(text: str) -> int:
    if not 0 <= int(text) < 100:
        raise ValueError(text)
    return int(text)


async def typed_moves(action: Action) -> None:
    text, turn = action.argument, action.turn
    if readings := two_readings(text):
        action.show(game_or_number_screen(action.say, Op.NEW, *readings))
    elif looks_like_record(text):
        if action.event.file_id or not _asks_whose_deal(action, text):
            await load_record(action, text)
    elif not typed.takes_standard(turn) and is_a_solution(text):
        action.remark = action.say("standard-needs-freecell")
    elif action.event.file_id and not looks_standard(text):
        await load_record(action, text)
    else:
        await _play(action, typed.play(turn, text, action.event.replied_to))


def _asks_whose_deal(action: Action, text: str) -> bool:
    """Only of a deal's name alone: a title, and a record with moves, keep their cards."""
    if "\n" in text.strip() or is_title(text):
        return False
    name, number = split_deal_name(text)
    variant = find_variant(name)
    return variant is not None and action.asks_whose_deal(variant, number)


async def load_record(action: Action, text: str) -> None:
    try:
        await typed.play_record(action.turn, text)
    except RecordError as error:
        action.remark = action.say("record-refused", why=record_error_words(action.say, error))
    except Question as question:
        action.press = action.press._replace(op=Op.LOAD, argument="")
        action.put(question)


async def load_kept_record(action: Action) -> None:
    if not looks_like_record(action.turn.state.unclear):
        raise Refusal(Objection.QUESTION_OUTDATED)
    await load_record(action, action.turn.state.unclear)


async def doubtful_reply(action: Action) -> None:
    """`28 56 27` in a group is talk, unless it can all be played."""
    text = action.event.text
    if typed.takes_standard(action.turn) and len(text.split()) > 1 and looks_standard(text):
        action.take(Press(Op.MOVE, text))
        with suppress(RefusedLine):
            if not action.turn.game.ending:
                await typed.play(action.turn, text, action.event.replied_to)
    else:
        offer(action)


def offer(action: Action) -> None:
    """For a reply that may be just talk: a button if it can be played, and otherwise nothing."""
    op, game = Op(action.event.command), action.turn.seat.game
    moves = typed.playable(action.turn, action.event.text) if op == Op.MOVE else ()
    if game and not game.ending and (moves or op == Op.HINT or (op == Op.UNDO and game.ply)):
        action.show(offer_screen(action.say, game, op, moves))


async def which(action: Action) -> None:
    """The answer to "which one?", or another page of its choices."""
    if action.argument.isdecimal():
        page = action.read(_index)
        await _play(action, typed.answer(action.turn, None), page)
    else:
        await _play(action, typed.answer(action.turn, action.read(unpack_move)))


async def _play(action: Action, playing: Awaitable[bool], page: int = 0) -> None:
    turn, say = action.turn, action.say
    try:
        if not await playing:
            action.remark = say("already-played")
    except RefusedLine as refused:
        if isinstance(refused.error, AmbiguousMove):
            # A card in the stock is named where the deals have brought it up.
            turns = [DEAL] * refused.error.turns
            at = refused.position = refused.position and play_all(refused.position, turns)
            game = replace(turn.game, position=at or turn.game.position)
            action.show(which_move(say, game, refused, refused.moves, page))
        else:
            action.remark = refused_line_words(say, refused, refused.moves, turn.game.position)


async def tap(action: Action) -> None:
    op = action.press.op
    if op == Op.TAP and action.surface is None:  # "Play it", typed
        if not action.turn.state.hint.advice_move:
            action.remark = action.say("no-hint-to-play")
            return
        action.press = action.press._replace(argument=action.turn.state.hint.advice_move)
    move, turns = Offer(DEAL) if op == Op.DEAL else action.read(unpack_offer)
    try:
        if op == Op.PUT:
            await selection.put_down(action.turn, move)
        else:
            await play.move(action.turn, move, turns=turns)
    except IllegalMove as error:
        action.remark = move_error_words(action.say, error, action.turn.game.position)


async def undo(action: Action) -> None:
    count = read_count(action.argument)
    action.press = action.press._replace(argument=str(count))  # to fit a question's button
    await play.undo(action.turn, count)


async def select(action: Action) -> None:
    op, column, pickup, target = action.press.op, None, None, None
    filling = op == Op.FILL
    to_cell = filling and action.argument == TO_CELL
    if op == Op.CARD:
        pickup = action.read(unpack_move)
    elif filling and action.argument.startswith("t"):
        target = action.read(lambda text: _index(text[1:]))
    elif action.argument and not to_cell:
        column = action.read(_index)
    if isinstance(pickup, Deal):
        raise Refusal(Objection.BAD_BUTTON)
    try:
        selection.select(
            action.turn,
            filling=filling,
            column=column,
            pickup=pickup,
            target=target,
            to_cell=to_cell,
        )
    except IllegalMove:
        raise Refusal(Objection.BAD_BUTTON) from None


async def page(action: Action) -> None:
    selection.turn_page(action.turn, action.read(_index))


async def board(action: Action) -> None:
    if action.turn.seat.game is None and action.surface:
        action.show(greeting(action.say))
    else:
        action.turn.show_again()


_BUTTONS: dict[Op, Handler] = {
    Op.TAP: tap,
    Op.PUT: tap,
    Op.WHICH: which,
    Op.PAGE: page,
    **dict.fromkeys((Op.COLUMN, Op.CARD, Op.FILL, Op.CANCEL), select),
}
NEED_A_STAMP = frozenset(_BUTTONS)
HANDLERS: dict[Op, Handler] = {
    **_BUTTONS,
    Op.MOVE: typed_moves,
    Op.DEAL: tap,
    Op.FINISH: lambda action: play.finish(action.turn),
    Op.UNDO: undo,
    Op.REDO: lambda action: play.redo(action.turn, read_count(action.argument)),
    Op.LOAD: load_kept_record,
    Op.BOARD: board,
}
