"""Finds the handler for an event, and stops taps that are made up or out of date."""

import re
from dataclasses import replace

from bot.chat.handlers import (
    admin,
    choosing,
    coaching,
    company,
    dealing,
    guide,
    moving,
    records,
    reminding,
    settings,
    waiting,
)
from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.events import Event, Kind
from bot.screens import codec
from bot.screens.menus.guide import group_greeting
from bot.screens.menus.settings import language_offer
from bot.screens.progress.rankings import standings_notice
from bot.screens.screen import Op, Place, Press
from bot.services.answers import Question, Reason, Refusal
from bot.services.chats import groups
from bot.services.chats.languages import take_language_offer
from bot.services.progress import sharing
from engine.variants import find_variant
from language import catalogue

_FEATURES = (
    *(admin, choosing, coaching, company, dealing, guide),
    *(moving, records, reminding, settings),
)
HANDLERS: dict[Op, Handler] = {
    op: handler for feature in _FEATURES for op, handler in feature.HANDLERS.items()
} | {Op.AWAIT: waiting.wait_on}
# These would do something else than `/deal 331` or `/restart wasp` asks for.
_TAKE_NO_GAME = (
    *(Op.DEAL, Op.RESTART, Op.RESUME, Op.GIVEUP, Op.REWIND, Op.SKIP),
    *(Op.REVIEW, Op.SOLUTION, Op.EXPORT, Op.SHARE),
)
_ABOUT_ANY_GAME = (Op.REVIEW, Op.SOLUTION, Op.REPLAY, Op.EXPORT, Op.SHARE)
_DOUBLE_TAP_SECONDS = 5
_REPEAT_SECONDS = 30


def tapped_game_id(event: Event) -> int | None:
    decoded = codec.decode(event.text)
    return decoded.stamp.game_id if decoded and decoded.stamp else None


async def route(action: Action) -> None:
    event, turn = action.event, action.turn
    match event.kind:
        case Kind.COMMAND:
            await _route_command(action)
        case Kind.WORD:
            await moving.doubtful_reply(action)
        case Kind.TAP:
            await _route_tap(action)
        case Kind.UNKNOWN_COMMAND:
            action.remark = action.say("unknown-command")
        case Kind.NOT_TEXT:
            action.remark = action.say("not-text")
        case Kind.EDITED:
            action.remark = action.say("edit-ignored")
        case Kind.ADDED if await groups.arrive(turn):
            action.show(group_greeting(action.say, action.me))
        case Kind.RIGHTS_CHANGED:
            await groups.rights_changed(turn)
        case Kind.SHARED:
            await sharing.sent_inline(turn, event.text)
        case Kind.MEMBER_LEFT:
            await groups.note_departure(turn)
    if event.kind in (Kind.COMMAND, Kind.TAP) and await groups.take_standings_notice(turn):
        action.asides.append(standings_notice(action.say))
    if event.kind in (Kind.COMMAND, Kind.TAP) and (offered := await take_language_offer(turn)):
        action.asides.append(language_offer(catalogue(offered)))


async def put_question(question: Question, action: Action) -> None:
    action.put(question)


async def _route_command(action: Action) -> None:
    op, text = Op(action.event.command), action.event.text
    action.take(Press(op, "" if op in _TAKE_NO_GAME else text))
    if op in _TAKE_NO_GAME and (re.search(r"\d", text) or find_variant(text)):
        action.remark = action.say("takes-no-game", command=op)
    else:
        await HANDLERS[op](action)


async def _route_tap(action: Action) -> None:
    message_id, turn, board = action.event.message_id, action.turn, action.turn.seat.board
    decoded = codec.decode(action.event.text)
    if decoded is None or (decoded.press.op in moving.NEED_A_STAMP and decoded.stamp is None):
        raise Refusal(Reason.BAD_BUTTON)
    action.take(decoded.press, decoded.place)
    if decoded.stamp and decoded.place != Place.BOARD and decoded.press.op in _ABOUT_ANY_GAME:
        await turn.look_at(decoded.stamp.game_id)
    if decoded.press.confirmed:
        turn.agree(decoded.stamp)
    on_board, live_id = action.place == Place.BOARD, board.message_id if board else None
    if message_id == live_id and not on_board:
        raise Refusal(Reason.BAD_BUTTON)

    # A higher id may be a new board whose delivery is not yet recorded.
    is_a_copy = board and live_id and (message_id < live_id or not board.is_owed)
    if on_board and message_id != live_id and is_a_copy:
        action.discard(message_id)
        turn.repost = True  # the player is not looking at the live one

    if _is_repeated_call(action):
        action.remark = action.say("already-done")
    elif message_id != turn.state.closed_menu and _is_current(action, decoded):
        await HANDLERS[action.press.op](action)
    elif on_board:
        action.remark = action.say("refusal-outdated")
        _redraw_once(action, on_live_board=message_id == live_id)
    else:
        action.remark = action.say("outdated-menu")


def _is_current(action: Action, decoded: codec.Decoded) -> bool:
    (op, argument, _), place, stamp = decoded
    always = op in (Op.BOARD, Op.MORE, Op.HISTORY, *_ABOUT_ANY_GAME) or (
        op == Op.RESUME and argument
    )
    if stamp is None or (place != Place.BOARD and always):
        return True
    if place == Place.BOARD or op in moving.NEED_A_STAMP:
        return action.turn.is_at(stamp)
    return stamp.game_id == action.turn.seat.table.game_id  # a menu about a game outlasts a move


def _call(action: Action) -> str:
    return f"{action.event.message_id} {action.event.text}"


def _is_repeated_call(action: Action) -> bool:
    """A button on a message that stays would otherwise post its answer anew at each tap."""
    state, personal = action.turn.state, action.press.op in (Op.JOIN, Op.LEAVE)
    recent = action.turn.moment.now - state.called_at < _REPEAT_SECONDS
    return recent and not personal and state.last_call == _call(action)


def note_call(action: Action) -> None:
    turn = action.turn
    if not (turn.erased or _is_repeated_call(action)):
        turn.seat.table.state = replace(
            turn.state, last_call=_call(action), called_at=turn.moment.now
        )


def _redraw_once(action: Action, on_live_board: bool) -> None:
    turn, board, game = action.turn, action.turn.seat.board, action.turn.seat.game
    if not game or not board or board.is_owed or turn.state.redrawn:
        return
    just_moved = turn.moment.now - (game.acted_at or 0) < _DOUBLE_TAP_SECONDS
    if not (on_live_board and just_moved):
        turn.show_again()
        turn.seat.table.state = replace(turn.state, redrawn=True)
