"""Picking a column or a card. It changes the picture and the buttons, never the game."""

from dataclasses import replace

from bot.services.answers import Reason, Refusal
from bot.services.game import play
from bot.services.turn import Turn
from engine.moves import Area, CardMove, Move
from engine.packing import pack_move
from engine.rules import check_column, moving_card
from storage.models import BoardState

HELD_SECONDS = 30  # so that one who walks away does not block a group's board


def _check_owner(turn: Turn) -> None:
    state = turn.state
    held = turn.moment.now - state.selected_at < HELD_SECONDS
    if held and state.selector_id not in (None, turn.actor.id):
        raise Refusal(Reason.NOT_YOUR_SELECTION)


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
            check_column(position, index)
    state = turn.state.news_only()
    if filling or column is not None or pickup:
        state = replace(
            state,
            filling=filling,
            column=column,
            target=target,
            to_cell=to_cell,
            pickup=pack_move(pickup) if pickup else "",
            selector_id=turn.actor.id,
            selected_at=turn.moment.now,
        )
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
    if replace(state, selected_at=turn.state.selected_at, redrawn=turn.state.redrawn) != turn.state:
        turn.show(state)
