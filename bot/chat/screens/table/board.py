"""The live board: picture, caption and keyboard."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screens.progress.sharing import share_button
from bot.chat.screens.screen import (
    Button,
    Op,
    Rows,
    Screen,
    Surface,
    button,
    op_button,
    way_button,
)
from bot.chat.screens.table.move_buttons import deal_label, one_tap_rows
from bot.chat.screens.table.open_table import open_table
from bot.chat.screens.table.pick_buttons import pick_rows
from bot.chat.screens.table.win import win_screen
from bot.chat.screens.widths import fitted
from bot.services.chats.settings import theme_of
from bot.services.coach.hints import Advice, advised_line
from bot.services.game.selection import selected_pickup
from bot.services.table.board import BoardFacts, last_tap
from bot.services.table.ways import NEW, RESTART, REVIEW, REWIND, SKIP, Way, ways_on
from bot.services.turn import News
from bot.wording.caption import board_caption
from bot.wording.links import Identity
from engine.coach.shortcuts import finish
from engine.coach.spots import Spot
from engine.model.position import Position
from language import Catalogue
from language.emphasis import italic, plain
from render.board import draw_board
from render.marks import advice_marks, last_move_marks, place_of
from render.table.layout import board_height
from render.table.sizes import WIDTH
from render.text import spaced_board_text
from render.view import BoardView, Cell, Location, Marks, Slot
from storage.models import Game, PastMove, Settings

# A 390 x 720 phone, in its own pixels: the chat less a caption's padding, and what goes into it.
_CHAT_HEIGHT, _PICTURE_WIDTH, _LINE_HEIGHT, _LINE_LETTERS, _ROW_HEIGHT = 528, 300, 21, 33, 46
_FEWEST_MOVE_ROWS, _MOST_MOVE_ROWS = 2, 4
_NOT_IN_A_RACE = (Op.HINT, Op.REPLAY)


def board_screen(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    screen = win_screen(say, facts, facts.win, me) if facts.win else _table(say, facts, me)
    if facts.in_race:
        rows = [
            [b for b in row if not (b.press and b.press.op in _NOT_IN_A_RACE)]
            for row in screen.rows
        ]
        screen = replace(screen, rows=rows)
    if facts.moment.photos_refused(facts.chat):
        return replace(screen, text=f"{screen.text}\n{italic(say('no-photos'))}")
    return screen


def with_picture(say: Catalogue, screen: Screen, view: BoardView, settings: Settings) -> Screen:
    return replace(
        screen,
        picture=partial(draw_board, view, theme_of(settings), say.language),
        without_picture=partial(spaced_board_text, view, say.language),
    )


def places(spots: Iterable[Spot]) -> tuple[Location, ...]:
    return tuple(place_of(spot.pile, spot.row) for spot in spots)


def _table(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    game, settings = facts.game, facts.chat.settings
    caption, view = board_caption(say, facts), BoardView.of(game.position, _marks(facts))
    ways = ways_on(facts)
    state = facts.table.state
    # Another game or another try stands with the moves, as does the review of an ended game.
    below = [
        way for way in ways if way.name in ("new", "restart") or (way == REVIEW and game.ending)
    ]
    others = [way for way in ways if way not in below]
    if game.ending or facts.stuck:
        rows: Rows = [
            *_ways_out(say, facts, others),
            *_ended_rows(say, facts, me, below),
            open_table(say, facts, me),
        ]
    else:
        ways_out = _ways_out(say, facts, others)
        room = _room_for_moves(view, settings, caption) - len(ways_out)
        *moves, controls = _playing_rows(say, facts, me, below, room)
        # An advised move is the first button, and the solver's stands by Hint.
        rows = [*moves, *ways_out] if state.hint.advice_move else [*ways_out, *moves]
        rows = [*rows, controls]
    screen = Screen(caption, rows, Surface.BOARD, game.stamp)
    return with_picture(say, screen, view, settings)


def _marks(facts: BoardFacts) -> Marks:
    game, state = facts.game, facts.table.state
    pickup, advice = selected_pickup(state), advice_marks(game.position, advised_line(state))
    return replace(
        _tap_marks(game.position, last_tap(game, state)),
        selected_column=None if pickup else state.selection.column,
        selected=place_of(pickup.origin, pickup.row) if pickup else None,
        hint=advice.hint,
        onward=advice.onward,
        waiting=places(facts.lock.spots) if facts.lock else (),
    )


def _tap_marks(now: Position, moves: Sequence[PastMove]) -> Marks:
    """Those of each move, on the cards that the later ones have left in place."""
    arrived: dict[Location, None] = {}
    turned_up: list[Cell] = []
    for (before, move), after in zip(moves, [*(m.before for m in moves[1:]), now], strict=False):
        marks = last_move_marks(before, move)
        arrived |= dict.fromkeys(at for at in marks.arrived if _stayed(at, after, now))
        turned_up += [at for at in marks.turned_up if _stayed(at, after, now)]
    return Marks(tuple(arrived), tuple(turned_up))


def _stayed(at: Location, then: Position, now: Position) -> bool:
    if isinstance(at, Cell):
        return then.columns[at.column][at.row] in now.columns[at.column][at.row : at.row + 1]
    return bool(now.reserve[at.slot] if isinstance(at, Slot) else now.cards(at))


def _room_for_moves(view: BoardView, settings: Settings, caption: str) -> int:
    """How many rows of moves leave the whole picture in view, above the row of controls."""
    picture = board_height(view, theme_of(settings).large_print) * _PICTURE_WIDTH / WIDTH
    lines = sum(-(-len(line) // _LINE_LETTERS) for line in plain(caption).split("\n"))
    rows = int(_CHAT_HEIGHT - picture - lines * _LINE_HEIGHT) // _ROW_HEIGHT - 1
    return min(max(rows, _FEWEST_MOVE_ROWS), _MOST_MOVE_ROWS)


def _ways_out(say: Catalogue, facts: BoardFacts, ways: Sequence[Way]) -> Rows:
    """What answers the caption's advice or warning."""
    advice = facts.table.state.hint.advice
    quiet = (REVIEW.action, SKIP.action, Op.HINT, REWIND.action if advice == Advice.GUESS else "")
    row = [way_button(say, way, None if way.action in quiet else "primary") for way in ways]
    return fitted([[*row, op_button(say, Op.SOLUTION)] if advice == Advice.WINNING else row])


def _controls(say: Catalogue, facts: BoardFacts, third: Sequence[Button]) -> list[Button]:
    """Only those that can do something."""
    game, advice = facts.game, facts.table.state.hint.advice
    # The rules hold Undo's place at first, so that its neighbours stay under the thumb.
    row = [op_button(say, Op.UNDO) if game.ply else button(say("button-rules-short"), Op.RULES)]
    is_decided = facts.stuck or facts.lock or finish(game.position)
    if advice in ("", Advice.STILL_WINNABLE) and not is_decided:
        row.append(op_button(say, Op.HINT))
    return [*row, *third, op_button(say, Op.MORE)]


def _redo(say: Catalogue, game: Game) -> list[Button]:
    return [op_button(say, Op.REDO)] if game.ply < game.stored_moves else []


def _playing_rows(
    say: Catalogue, facts: BoardFacts, me: Identity, ways: Sequence[Way], room: int
) -> Rows:
    game, state, chat = facts.game, facts.table.state, facts.chat
    extras = []
    if state.hint.advice_move:
        extras.append(button(say("button-play-it"), Op.TAP, state.hint.advice_move, "success"))
    if finish(game.position):
        extras.append(op_button(say, Op.FINISH, style="success"))
    extras += [*open_table(say, facts, me), *(way_button(say, way) for way in ways)]
    # Redo takes over Deal's place, so that its neighbours stay under the thumb.
    third = _redo(say, game)
    if not game.deal.variant.family.deal_fault(game.position):
        deal = button(deal_label(say, game.position), Op.DEAL)
        (extras if third else third).append(deal)
    first_daily = game.deal.day and state.report.news == News.DEALT and not chat.settings.timezone
    zone = [op_button(say, Op.TIMEZONE)] if first_daily else []

    picks = chat.settings.controls == "pick" and not chat.is_group
    lay_out = pick_rows if picks else one_tap_rows
    rows = [row for row in lay_out(say, game.position, state, extras, room - len(zone)) if row]
    if state.selection.selector_id is not None and not chat.is_group:
        return rows  # its own Cancel is the way back
    return [*rows, zone, _controls(say, facts, third)]


def _ended_rows(say: Catalogue, facts: BoardFacts, me: Identity, ways: Sequence[Way]) -> Rows:
    game = facts.game
    looking_back = [way_button(say, REVIEW)] if REVIEW in ways else []
    if game.ply:
        looking_back.append(op_button(say, Op.REPLAY))
    if facts.result:
        looking_back.append(share_button(say, facts.result, me))
    again = [way_button(say, RESTART), way_button(say, NEW, "primary")]
    if game.ending:
        return fitted([looking_back, [*again, op_button(say, Op.MORE)]])
    return [*fitted([[*again, *looking_back]]), _controls(say, facts, _redo(say, game))]
