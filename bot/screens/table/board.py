"""The live board: picture, caption and keyboard."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.screens.progress.sharing import share_button
from bot.screens.screen import Button, Identity, Op, Place, Press, Rows, Screen, button, op_button
from bot.screens.table.caption import board_caption
from bot.screens.table.move_buttons import WIDTH as KEYS_IN_ROW
from bot.screens.table.move_buttons import deal_label, one_tap_rows
from bot.screens.table.open_table import open_table
from bot.screens.table.pick_buttons import pick_rows, selected_pickup
from bot.screens.table.win import win_screen
from bot.services.chats.settings import theme_of
from bot.services.coach.hints import Advice, can_return_to_line
from bot.services.coach.review import can_review
from bot.services.game.board import BoardFacts, last_tap
from bot.services.turn import News
from engine.coach.shortcuts import finish
from engine.coach.spots import Spot
from engine.dealer import Kind, kinds_of
from engine.packing import unpack_offer
from engine.position import Position
from engine.variants import Variant
from language import Catalogue
from render.board import draw_board
from render.marks import last_move_marks, offer_arrow, place_of
from render.table.layout import WIDTH, board_height
from render.text import spaced_board_text
from render.view import BoardView, Cell, Location, Marks, Slot
from storage.models import PastMove, Settings

# A 390 x 720 phone, in its own pixels: the chat less a caption's padding, and what goes into it.
_CHAT_HEIGHT, _PICTURE_WIDTH, _LINE_HEIGHT, _LINE_LETTERS, _ROW_HEIGHT = 528, 300, 21, 33, 46
_FEWEST_MOVE_ROWS, _MOST_MOVE_ROWS = 2, 4
_NOT_IN_A_RACE = (Op.HINT, Op.REVIEW, Op.REPLAY)


def board_screen(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    screen = win_screen(say, facts, facts.win, me) if facts.win else _table(say, facts, me)
    if facts.in_race:
        rows = [
            [b for b in row if not (b.press and b.press.op in _NOT_IN_A_RACE)]
            for row in screen.rows
        ]
        screen = replace(screen, rows=rows)
    if facts.moment.photos_refused(facts.chat):
        return replace(screen, text=f"{screen.text}\n<i>{say('no-photos')}</i>")
    return screen


def with_picture(say: Catalogue, screen: Screen, view: BoardView, settings: Settings) -> Screen:
    return replace(
        screen,
        picture=partial(draw_board, view, theme_of(settings), say.language),
        without_picture=partial(spaced_board_text, view, say.language),
    )


def places(spots: Iterable[Spot]) -> tuple[Location, ...]:
    return tuple(place_of(spot.pile, spot.row) for spot in spots)


def better_deal_button(say: Catalogue, variant: Variant, style: str | None = None) -> Button:
    """For one who has met a deal that cannot be won."""
    kind = Kind.FAIR if Kind.FAIR in kinds_of(variant) else Kind.WINNABLE
    label = say("button-new-fair" if kind is Kind.FAIR else "button-new-game")
    return button(label, Op.NEW, f"{variant.id} {kind}", style)


def _table(say: Catalogue, facts: BoardFacts, me: Identity) -> Screen:
    game, settings = facts.game, facts.chat.settings
    caption, view = board_caption(say, facts), BoardView.of(game.position, _marks(facts))
    ways_out = _ways_out(say, facts)
    if game.ending or facts.stuck:
        rows: Rows = [*_ended_rows(say, facts, me), open_table(say, facts, me)]
    else:
        room = _room_for_moves(view, settings, caption) - bool(ways_out)
        rows = _playing_rows(say, facts, me, room)
    screen = Screen(caption, [ways_out, *rows], Place.BOARD, game.stamp)
    return with_picture(say, screen, view, settings)


def _marks(facts: BoardFacts) -> Marks:
    game, state = facts.game, facts.table.state
    pickup, advice = selected_pickup(state), state.advice_move
    return replace(
        _tap_marks(game.position, last_tap(game, state)),
        selected_column=None if pickup else state.column,
        selected=place_of(pickup.origin, pickup.row) if pickup else None,
        hint=offer_arrow(game.position, unpack_offer(advice)) if advice else None,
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
    lines = sum(-(-len(line) // _LINE_LETTERS) for line in re.sub("<.*?>", "", caption).split("\n"))
    rows = int(_CHAT_HEIGHT - picture - lines * _LINE_HEIGHT) // _ROW_HEIGHT - 1
    return min(max(rows, _FEWEST_MOVE_ROWS), _MOST_MOVE_ROWS)


def _ways_out(say: Catalogue, facts: BoardFacts) -> list[Button]:
    """What answers the caption's advice or warning."""
    game, advice = facts.game, facts.table.state.advice
    if advice == Advice.ASK:
        solver = Button(say("button-solver-hint"), Press(Op.HINT, confirmed=True), "danger")
        return [op_button(say, Op.PEEK, style="success"), solver]
    if advice == Advice.NEVER_WINNABLE or (facts.lock and game.lost_at_ply == 0):
        return [better_deal_button(say, game.deal.variant, "primary")]
    ways = []
    if advice == Advice.LOST:
        ways.append(op_button(say, Op.REWIND, style="primary"))
    elif facts.lock and game.ply:
        ways.append(op_button(say, Op.UNLOCK, style="primary"))
    elif can_return_to_line(game, facts.table.state):
        ways.append(op_button(say, Op.REWIND))
    just_rewound = facts.table.state.news in (News.REWOUND, News.UNLOCKED)
    if (ways or just_rewound or (facts.stuck and not game.ending)) and can_review(game):
        ways.append(op_button(say, Op.REVIEW))
    return ways + [op_button(say, Op.SKIP)] * facts.can_skip


def _playing_rows(say: Catalogue, facts: BoardFacts, me: Identity, room: int) -> Rows:
    game, state, chat = facts.game, facts.table.state, facts.chat
    extras = open_table(say, facts, me)
    if state.advice_move:
        extras.append(button(say("button-play-it"), Op.TAP, state.advice_move, "success"))
    if facts.lock and (game.deal.level or game.deal.day):
        extras.append(op_button(say, Op.RESTART))
    elif facts.lock and game.lost_at_ply != 0:
        extras.append(op_button(say, Op.NEW, facts.next_kind))
    if finish(game.position):
        extras.append(op_button(say, Op.FINISH, style="success"))
    # Redo takes over Deal's place, so that its neighbours stay under the thumb.
    third = op_button(say, Op.REDO)
    if not game.deal.variant.family.deal_fault(game.position):
        deal = button(deal_label(say, game.position), Op.DEAL)
        if game.ply == game.stored_moves:
            third = deal
        else:
            extras.append(deal)
    first_daily = game.deal.day and state.news == News.DEALT and not chat.settings.timezone
    zone = [op_button(say, Op.TIMEZONE)] * bool(first_daily)

    if chat.settings.controls == "pick" and not chat.is_group:
        rows = [row for row in pick_rows(say, game.position, state) if row]
        extras *= state.selector_id is None
        if me.mini_app_url and rows and len(rows[-1]) + len(extras) <= KEYS_IN_ROW:
            rows[-1] = [*rows[-1], *extras]  # a row more would push the picture out of view
        else:
            rows.insert(0, extras)
    else:
        rows = list(one_tap_rows(say, game.position, state, extras, room - len(zone)))
    if state.selector_id is not None and not chat.is_group:  # its own Cancel is the way back
        return rows
    undo, hint, more = (op_button(say, op) for op in (Op.UNDO, Op.HINT, Op.MORE))
    return [*rows, zone, [undo, hint, third, more]]


def _ended_rows(say: Catalogue, facts: BoardFacts, me: Identity) -> Rows:
    game = facts.game
    looking_back = [op_button(say, Op.REVIEW)] * bool(game.ending and can_review(game))
    looking_back += [op_button(say, Op.REPLAY)] * bool(game.ply)
    if facts.result:
        looking_back.append(share_button(say, facts.result, me))
    again = [op_button(say, Op.RESTART), op_button(say, Op.NEW, facts.next_kind, "primary")]
    if game.ending:
        return [looking_back, [*again, op_button(say, Op.MORE)]]
    controls = (Op.UNDO, Op.HINT, *[Op.REDO] * (game.ply < game.stored_moves), Op.MORE)
    return [[*again, *looking_back], [op_button(say, op) for op in controls]]
