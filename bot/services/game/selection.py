"""Picking a column or a card. It changes the picture and the buttons, never the game."""

from dataclasses import replace

from bot.services.answers import Objection, Refusal
from bot.services.game import play
from bot.services.turn import Turn
from engine.model.moves import Area, CardMove, Deal, Move, Pile
from engine.notation.packing import pack_move, unpack_move
from engine.rules import check_pile, moving_card
from storage.models import BoardState, Selection

HELD_SECONDS = 30  # so that one who walks away does not block a group's board


def selected_pickup(state: BoardState) -> CardMove | None:
    move = unpack_move(state.selection.pickup) if state.selection.pickup else None
    return None if isinstance(move, Deal) else move


def _check_owner(turn: Turn) -> None:
    state = turn.state
    held = turn.moment.now - state.selection.selected_at < HELD_SECONDS
    if held and state.selection.selector_id not in (None, turn.actor.id):
        raise Refusal(Objection.NOT_YOUR_SELECTION)


def select(
    turn: Turn,
    *,
    filling: bool = False,
    column: int | None = None,
    pickup: CardMove | None = None,
    target: int | None = None,
    to_cell: bool = False,
) -> None:
    """With no arguments, cancels the selection."""
    position = turn.open_game.position
    _check_owner(turn)
    if pickup:
        moving_card(position, pickup)
        column = pickup.origin.number if pickup.origin.area is Area.COLUMN else None
    for index in (column, target):
        if index is not None:
            check_pile(position, Pile(Area.COLUMN, index))
    state = turn.state.news_only()
    if filling or column is not None or pickup:
        packed, now = pack_move(pickup) if pickup else "", turn.moment.now
        chosen = Selection(turn.actor.id, now, column, packed, filling, target, to_cell)
        state = replace(state, selection=chosen)
    _show_if_different(turn, state)


async def put_down(turn: Turn, move: Move) -> None:
    """The move that ends a selection. Raises IllegalMove."""
    _check_owner(turn)
    await play.move(turn, move)


def turn_page(turn: Turn, page: int) -> None:
    _check_owner(turn)
    _show_if_different(turn, replace(turn.state, page=page))


def _show_if_different(turn: Turn, state: BoardState) -> None:
    # A double tap asks for the same selection twice, and must not cost a second picture.
    as_old = replace(state.selection, selected_at=turn.state.selection.selected_at)
    if replace(state, selection=as_old, taps=turn.state.taps) != turn.state:
        turn.show(state)
