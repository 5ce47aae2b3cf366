"""Finds the handler for an event, and stops taps that are made up or out of date."""

import re

from bot.chat.handlers import (
    choosing,
    coaching,
    company,
    dealing,
    guide,
    moving,
    puzzles,
    records,
    reminding,
    repeating,
    settings,
)
from bot.chat.handlers.action import Action
from bot.chat.incoming.events import Event, EventKind
from bot.chat.screens import codec
from bot.chat.screens.menus.guide import group_greeting
from bot.chat.screens.menus.settings import language_offer
from bot.chat.screens.progress.rankings import standings_notice
from bot.chat.screens.screen import Op, Press, Surface
from bot.services.answers import Objection, Question, Refusal
from bot.services.chats.languages import take_language_offer
from bot.services.company import groups, sharing
from engine.notation.names import find_variant
from language import catalogue

_FEATURES = (
    choosing, coaching, company, dealing, guide, moving, puzzles, records, reminding, settings,
)  # fmt: skip
HANDLERS = {op: handler for feature in _FEATURES for op, handler in feature.HANDLERS.items()}
# These would do something else than `/deal 331` or `/restart wasp` asks for.
_TAKE_NO_GAME = (
    Op.DEAL, Op.RESTART, Op.RESUME, Op.GIVEUP, Op.REWIND, Op.SKIP,
    Op.REVIEW, Op.SOLUTION, Op.EXPORT, Op.SHARE,
)  # fmt: skip
_ABOUT_ANY_GAME = (Op.REVIEW, Op.SOLUTION, Op.REPLAY, Op.EXPORT, Op.SHARE)
_DOUBLE_TAP_SECONDS = 5
_REPEAT_SECONDS = 30


def tapped_game_id(event: Event) -> int | None:
    decoded = codec.decode(event.text)
    return decoded.stamp.game_id if decoded and decoded.stamp else None


async def route(action: Action) -> None:
    event, turn = action.event, action.turn
    match event.kind:
        case _ if event.pending:
            await repeating.repeat(None, action)
        case EventKind.COMMAND:
            await _route_command(action)
        case EventKind.WORD:
            await moving.doubtful_reply(action)
        case EventKind.TAP:
            await _route_tap(action)
        case EventKind.UNKNOWN_COMMAND:
            action.remark = action.say("unknown-command")
        case EventKind.NOT_TEXT:
            action.remark = action.say("not-text")
        case EventKind.EDITED:
            action.remark = action.say("edit-ignored")
        case EventKind.ADDED if await groups.arrive(turn):
            action.show(group_greeting(action.say, action.me))
        case EventKind.RIGHTS_CHANGED:
            await groups.rights_changed(turn)
        case EventKind.SHARED:
            await sharing.sent_inline(turn, event.text)
        case EventKind.MEMBER_LEFT:
            await groups.note_departure(turn)
    if action.misnamed:
        await choosing.offer_games(action, *action.misnamed)
    if event.kind in (EventKind.COMMAND, EventKind.TAP) and await groups.take_standings_notice(
        turn
    ):
        action.asides.append(standings_notice(action.say))
    if event.kind in (EventKind.COMMAND, EventKind.TAP) and (
        offered := await take_language_offer(turn)
    ):
        action.asides.append(language_offer(catalogue(offered)))


async def put_question(question: Question, action: Action) -> None:
    action.put(question)


async def _route_command(action: Action) -> None:
    op, text = Op(action.event.command), action.event.text
    # A solution alone takes a word, for its form.
    action.take(Press(op, "" if op in _TAKE_NO_GAME and op != Op.SOLUTION else text))
    if op in _TAKE_NO_GAME and (re.search(r"\d", text) or find_variant(text)):
        action.remark = action.say("takes-no-game", command=op)
    else:
        await action.handlers[op](action)


async def _route_tap(action: Action) -> None:
    message_id, turn, board = action.event.message_id, action.turn, action.turn.seat.board
    decoded = codec.decode(action.event.text)
    if decoded is None or (decoded.press.op in moving.NEED_A_STAMP and decoded.stamp is None):
        raise Refusal(Objection.BAD_BUTTON)
    action.take(decoded.press, decoded.surface)
    if decoded.stamp and decoded.surface != Surface.BOARD and decoded.press.op in _ABOUT_ANY_GAME:
        await turn.look_at(decoded.stamp.game_id)
    if decoded.press.confirmed:
        turn.agree(decoded.stamp)
    on_board, live_id = action.surface == Surface.BOARD, board.message_id if board else None
    if message_id == live_id and not on_board:
        raise Refusal(Objection.BAD_BUTTON)

    action.discard_if_a_copy()
    if _is_repeated_call(action):
        action.remark = action.say("already-done")
    elif message_id != turn.state.taps.closed_menu and _is_current(action, decoded):
        await action.handlers[action.press.op](action)
    elif on_board:
        action.remark = action.say("refusal-outdated")
        _redraw_once(action, on_live_board=message_id == live_id)
    else:
        action.remark = action.say("outdated-menu")


def _is_current(action: Action, decoded: codec.Decoded) -> bool:
    (op, argument, _), surface, stamp = decoded
    always = op in (Op.BOARD, Op.MORE, Op.HISTORY, *_ABOUT_ANY_GAME) or (
        op == Op.RESUME and argument
    )
    if stamp is None or (surface != Surface.BOARD and always):
        return True
    if surface == Surface.BOARD or op in moving.NEED_A_STAMP:
        return action.turn.is_at(stamp)
    return stamp.game_id == action.turn.seat.table.game_id  # a menu about a game outlasts a move


def _call(action: Action) -> str:
    return f"{action.event.message_id} {action.event.text}"


def _is_repeated_call(action: Action) -> bool:
    """A button on a message that stays would otherwise post its answer anew at each tap."""
    state, personal = action.turn.state, action.press.op in (Op.JOIN, Op.LEAVE)
    recent = action.turn.moment.now - state.taps.called_at < _REPEAT_SECONDS
    return recent and not personal and state.taps.last_call == _call(action)


def note_call(action: Action) -> None:
    turn = action.turn
    if not (turn.outcome.erased or _is_repeated_call(action)):
        turn.seat.table.state = turn.state.with_taps(
            last_call=_call(action), called_at=turn.moment.now
        )


def _redraw_once(action: Action, on_live_board: bool) -> None:
    turn, board, game = action.turn, action.turn.seat.board, action.turn.seat.game
    if not game or not board or board.is_owed or turn.state.taps.redrawn:
        return
    just_moved = turn.moment.now - (game.acted_at or 0) < _DOUBLE_TAP_SECONDS
    if not (on_live_board and just_moved):
        turn.show_again()
        turn.seat.table.state = turn.state.with_taps(redrawn=True)
