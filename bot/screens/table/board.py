"""The live board: picture, caption and keyboard."""

from dataclasses import replace
from functools import partial

from bot.screens.progress.sharing import share_button
from bot.screens.screen import Button, Identity, Op, Place, Press, Rows, Screen, button, op_button
from bot.screens.table.caption import board_caption
from bot.screens.table.move_buttons import one_tap_rows, pick_rows, selected_pickup
from bot.screens.table.win import win_screen
from bot.services.chats.settings import theme_of
from bot.services.coach.hints import Advice
from bot.services.game.board import BoardFacts
from bot.services.turn import News
from engine.packing import unpack_move
from engine.rules import Status, status
from language import Catalogue
from render.board import draw_board
from render.marks import arrow, last_move_marks
from render.text import spaced_board_text
from render.view import BoardView, Marks
from storage.models import BoardState, Game, Settings


def board_screen(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    screen = win_screen(say, facts, facts.win, me) if facts.win else _table(say, facts, me)
    if facts.moment.photos_refused(facts.chat):
        return replace(screen, text=f"{screen.text}\n<i>{say('no-photos')}</i>")
    return screen


def with_picture(say: Catalogue, screen: Screen, view: BoardView, settings: Settings) -> Screen:
    return replace(
        screen,
        picture=partial(draw_board, view, theme_of(settings), say.language),
        without_picture=partial(spaced_board_text, view, say.language),
    )


def _table(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    game, state = facts.game, facts.table.state
    stuck = status(game.position) == Status.STUCK
    rows = _ended_rows(say, facts, me) if game.ending or stuck else _playing_rows(say, facts)
    caption = board_caption(say, facts, stuck)
    screen = Screen(caption, [*_advice_rows(say, state), *rows], Place.BOARD, game.stamp)
    view = BoardView.of(game.position, _marks(game, state))
    return with_picture(say, screen, view, facts.chat.settings)


def _marks(game: Game, state: BoardState) -> Marks:
    pickup = selected_pickup(state)
    return replace(
        last_move_marks(*game.last) if game.last else Marks(),
        selected_column=None if pickup else state.column,
        selected=arrow(pickup).source if pickup else None,
        hint=arrow(unpack_move(state.advice_move)) if state.advice_move else None,
    )


def _advice_rows(say: Catalogue, state: BoardState) -> Rows:
    if state.advice_move:
        return [[button(say("button-play-it"), Op.TAP, state.advice_move, "success")]]
    if state.advice == Advice.LOST:
        return [[op_button(say, Op.REWIND, style="primary")]]
    if state.advice == Advice.NEVER_WINNABLE:
        return [[button(say("button-new-winnable"), Op.NEW, "winnable", "primary")]]
    if state.advice == Advice.ASK:
        solver = Button(say("button-solver-hint"), Press(Op.HINT, confirmed=True), "danger")
        return [[op_button(say, Op.PEEK, style="success"), solver]]
    return []


def _playing_rows(say: Catalogue, facts: BoardFacts) -> Rows:
    game, state, chat = facts.game, facts.table.state, facts.chat
    picking = chat.settings.controls == "pick" and not chat.is_group
    rows = list((pick_rows if picking else one_tap_rows)(say, game.position, state))
    if game.deal.day and state.news == News.DEALT and not chat.settings.timezone:
        rows.append([op_button(say, Op.TIMEZONE)])
    # Redo takes over Deal's place, so that its neighbours stay under the thumb.
    third = Op.DEAL if game.position.stock else Op.REDO
    return [*rows, [op_button(say, op) for op in (Op.UNDO, Op.HINT, third, Op.MORE)]]


def _ended_rows(say: Catalogue, facts: BoardFacts, me: Identity) -> Rows:
    looking_back = [op_button(say, Op.REVIEW), op_button(say, Op.REPLAY)]
    if facts.result:
        looking_back.append(share_button(say, facts.result, me))
    again = [op_button(say, Op.RESTART), op_button(say, Op.NEW, style="primary")]
    if facts.game.ending:
        return [looking_back, [*again, op_button(say, Op.MORE)]]
    return [looking_back, again, [op_button(say, op) for op in (Op.UNDO, Op.HINT, Op.MORE)]]
