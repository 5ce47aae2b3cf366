"""Finds the handler for an event, and stops taps that are made up or out of date."""

from dataclasses import replace

from bot.chat import codec
from bot.chat.action import Action, Handler
from bot.chat.events import Event, Kind
from bot.chat.handlers import (
    coaching,
    daily,
    dealing,
    groups,
    guide,
    moving,
    records,
    settings,
    sharing,
)
from bot.screens import refusals
from bot.screens.screen import Op, Place, Press
from bot.services.refusals import Reason, Refusal
from storage.models import Stamp

HANDLERS: dict[Op, Handler] = {
    op: handler
    for feature in (coaching, daily, dealing, guide, moving, records, settings, sharing)
    for op, handler in feature.HANDLERS.items()
}
_REMARKS: dict[str, str] = {
    Kind.UNKNOWN_COMMAND: refusals.UNKNOWN_COMMAND,
    Kind.NOT_TEXT: refusals.NOT_TEXT,
    Kind.EDITED: refusals.EDIT_IGNORED,
}
_DOUBLE_TAP_SECONDS = 5


def tapped_game_id(event: Event) -> int | None:
    decoded = codec.decode(event.text)
    return decoded.stamp.game_id if decoded and decoded.stamp else None


async def route(action: Action) -> None:
    event = action.event
    if event.kind == Kind.COMMAND:
        action.press = Press(Op(event.command), event.text)
        await HANDLERS[action.press.op](action)
    elif event.kind == Kind.TAP:
        await _route_tap(action)
    elif event.kind in _REMARKS:
        action.remark = _REMARKS[event.kind]
    else:
        await groups.HANDLERS[event.kind](action)


async def _route_tap(action: Action) -> None:
    message_id, seat = action.event.message_id, action.turn.seat
    decoded = codec.decode(action.event.text)
    if decoded is None or (decoded.press.op in moving.NEED_A_STAMP and decoded.stamp is None):
        raise Refusal(Reason.BAD_BUTTON)
    action.press, action.place = decoded.press, decoded.place
    live_id = seat.board.message_id if seat.board else None
    if message_id == live_id and action.place != Place.BOARD:
        raise Refusal(Reason.BAD_BUTTON)
    action.repost = action.place != Place.BOARD

    # A higher id may be a new board whose delivery is not yet recorded.
    is_a_copy = seat.board and live_id and (message_id < live_id or not seat.board.is_owed)
    if action.place == Place.BOARD and message_id != live_id and is_a_copy:
        action.discards.append(message_id)
        action.repost = True  # the player is not looking at the live one

    if message_id == seat.table.state.closed_menu or not _is_current(action, decoded.stamp):
        action.remark = refusals.OUTDATED if action.place == Place.BOARD else refusals.OUTDATED_MENU
        _redraw_once(action, on_live_board=message_id == live_id)
    else:
        await HANDLERS[action.press.op](action)


def _is_current(action: Action, stamp: Stamp | None) -> bool:
    game, op = action.turn.seat.game, action.press.op
    if stamp is None or (action.place != Place.BOARD and op in (Op.BOARD, Op.MORE)):
        return True
    if action.place == Place.BOARD or op in moving.NEED_A_STAMP:
        return game is not None and stamp == game.stamp
    return game is not None and stamp.game_id == game.id  # a menu about a game outlasts a move


def _redraw_once(action: Action, on_live_board: bool) -> None:
    turn, board, game = action.turn, action.turn.seat.board, action.turn.seat.game
    if action.place != Place.BOARD or not game or not board or board.is_owed or turn.state.redrawn:
        return
    just_moved = turn.moment.now - (game.acted_at or 0) < _DOUBLE_TAP_SECONDS
    if not (on_live_board and just_moved):
        turn.show_again()
        turn.seat.table.state = replace(turn.state, redrawn=True)
