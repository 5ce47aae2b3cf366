"""The live board: picture, caption and keyboard."""

from dataclasses import replace
from functools import partial

from bot.screens.caption import board_caption
from bot.screens.coaching import REWIND
from bot.screens.move_buttons import one_tap_rows, pick_rows, selected_pickup
from bot.screens.screen import MORE, Button, Identity, Op, Place, Press, Rows, Screen, button
from bot.screens.sharing import share_button
from bot.screens.themes import theme_of
from bot.screens.win import win_screen
from bot.services.board import BoardFacts
from bot.services.coach import Advice
from bot.services.turn import News
from engine.packing import unpack_move
from engine.rules import Status, status
from render.board import draw_board
from render.marks import arrow, last_move_marks
from render.text import board_text
from render.view import BoardView, Marks
from storage.models import BoardState, Game

_HINT = button("💡 Hint", Op.HINT)
_UNDO = button("↶ Undo", Op.UNDO)


def board_screen(facts: BoardFacts, me: Identity) -> Screen:
    game, state = facts.game, facts.table.state
    if facts.win:
        return win_screen(facts, facts.win, me)
    stuck = status(game.position) == Status.STUCK
    view = BoardView.of(game.position, _marks(game, state))
    rows = _ended_rows(facts, me) if game.ending or stuck else _playing_rows(facts)
    return Screen(
        board_caption(facts, stuck),
        [*_advice_rows(state), *rows],
        Place.BOARD,
        game.stamp,
        picture=partial(draw_board, view, theme_of(facts.chat.settings)),
        without_picture=partial(board_text, view),
    )


def _marks(game: Game, state: BoardState) -> Marks:
    pickup = selected_pickup(state)
    return replace(
        last_move_marks(*game.last) if game.last else Marks(),
        selected_column=None if pickup else state.column,
        selected=arrow(pickup).source if pickup else None,
        hint=arrow(unpack_move(state.advice_move)) if state.advice_move else None,
    )


def _advice_rows(state: BoardState) -> Rows:
    if state.advice_move:
        return [[button("▶ Play it", Op.TAP, state.advice_move, "success")]]
    if state.advice == Advice.LOST:
        return [[REWIND]]
    if state.advice == Advice.NEVER_WINNABLE:
        return [[button("New winnable deal", Op.NEW, "winnable", "primary")]]
    if state.advice == Advice.ASK:
        solver = Button("Solver (assisted)", Press(Op.HINT, confirmed=True), "danger")
        return [[button("Face-up hint (free)", Op.PEEK, style="success"), solver]]
    return []


def _playing_rows(facts: BoardFacts) -> Rows:
    game, state, chat = facts.game, facts.table.state, facts.chat
    picking = chat.settings.controls == "pick" and not chat.is_group
    rows = list((pick_rows if picking else one_tap_rows)(game.position, state))
    if game.deal.day and state.news == News.DEALT and not chat.settings.timezone:
        rows.append([button("🕓 Set the time zone", Op.TIMEZONE)])
    # Redo takes over Deal's place, so that its neighbours stay under the thumb.
    third = button("Deal", Op.DEAL) if game.position.stock else button("↷ Redo", Op.REDO)
    return [*rows, [_UNDO, _HINT, third, MORE]]


def _ended_rows(facts: BoardFacts, me: Identity) -> Rows:
    looking_back = [button("🔍 Review", Op.REVIEW), button("🎞 Replay", Op.REPLAY)]
    if facts.result:
        looking_back.append(share_button(facts.result, me))
    again = [button("Restart", Op.RESTART), button("New", Op.NEW, style="primary")]
    if facts.game.ending:
        return [looking_back, [*again, MORE]]
    return [looking_back, again, [_UNDO, _HINT, MORE]]
