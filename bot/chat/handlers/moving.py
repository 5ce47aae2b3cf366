"""Moves by text or by button, selections, undo and redo."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.handlers.arguments import read_count, two_readings
from bot.screens.menus.guide import greeting
from bot.screens.menus.picker import game_or_number_screen
from bot.screens.questions import offer_screen, which_move
from bot.screens.refusals import move_error_words, record_error_words, refused_line_words
from bot.screens.screen import Op
from bot.screens.table.move_buttons import TO_CELL
from bot.services.answers import Question, Reason, Refusal
from bot.services.game import automatic, play, selection, typed
from engine.errors import AmbiguousMove, IllegalMove
from engine.moves import DEAL, Deal, Offer
from engine.notation import split_moves
from engine.packing import unpack_move, unpack_offer
from engine.records import RecordError, looks_like_record
from engine.resolve import RefusedLine


def _index(text: str) -> int:
    if not 0 <= int(text) < 100:
        raise ValueError(text)
    return int(text)


async def typed_moves(action: Action) -> None:
    if readings := two_readings(action.argument):
        action.show(game_or_number_screen(action.say, Op.NEW, *readings))
    elif action.event.file_id or looks_like_record(action.argument):
        await load_record(action, action.argument)
    elif texts := automatic.not_yet_played(action.turn, split_moves(action.argument) or [""]):
        await _play_texts(action, texts)
    else:
        action.remark = action.say("already-played")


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
        raise Refusal(Reason.QUESTION_OUTDATED)
    await load_record(action, action.turn.state.unclear)


def offer(action: Action) -> None:
    """For a reply that may be just talk: a button if it can be played, and otherwise nothing."""
    op, game = Op(action.event.command), action.turn.seat.game
    moves = typed.playable(action.turn, split_moves(action.event.text)[0]) if op == Op.MOVE else ()
    if game and not game.ending and (moves or op == Op.HINT or (op == Op.UNDO and game.ply)):
        action.show(offer_screen(action.say, game, op, moves))


async def which(action: Action) -> None:
    """The answer to "which one?", or another page of its choices."""
    if action.argument.isdecimal():
        await _play_texts(action, typed.kept_texts(action.turn), page=action.read(_index))
    else:
        await _play_texts(action, typed.kept_texts(action.turn, action.read(unpack_move)))


async def _play_texts(action: Action, texts: list[str], page: int = 0) -> None:
    turn, say = action.turn, action.say
    try:
        await typed.play(turn, texts, action.event.replied_to)
    except RefusedLine as refused:
        if isinstance(refused.error, AmbiguousMove):
            action.show(which_move(say, turn.game, refused, len(texts), page))
        else:
            action.remark = refused_line_words(say, refused, len(texts), turn.game.position)


async def tap(action: Action) -> None:
    op = action.press.op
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
        raise Refusal(Reason.BAD_BUTTON)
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
        raise Refusal(Reason.BAD_BUTTON) from None


async def page(action: Action) -> None:
    selection.turn_page(action.turn, action.read(_index))


async def board(action: Action) -> None:
    if action.turn.seat.game is None and action.place:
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
