"""The buttons that choose a move: one tap, "Fill column", and pick mode."""

from collections.abc import Sequence

from bot.screens.screen import Button, Op, Rows, button, in_rows, op_button
from bot.screens.words import column_name
from engine.coach.ranking import ranked_moves
from engine.moves import CardMove, ColumnMove, Deal, Move, ReserveMove
from engine.packing import pack_move, unpack_move
from engine.position import Position
from engine.rules import moving_card
from language import Catalogue
from storage.models import BoardState

WIDTH = 3
PAGE_SIZE = 15
_LIKELIEST_FILLS = 2  # always in view


def move_label(say: Catalogue, position: Position, move: Move) -> str:
    """`A♠ → 2♠`. Among twins, `A♠ c3→c6`; or `A♠ 3:5→6`, to still fit three in a row."""
    if isinstance(move, Deal):
        return say("button-deal")
    card, target = moving_card(position, move), position.columns[move.target]
    if not (position.variant.has_twins and isinstance(move, ColumnMove)):
        return f"{card} → {target[-1] if target else column_name(move.target)}"
    if position.face_up(move.source).count(card) > 1:
        return f"{card} {move.source + 1}:{move.row + 1}→{move.target + 1}"
    return f"{card} {column_name(move.source)}→{column_name(move.target)}"


def paged(
    say: Catalogue, buttons: Sequence[Button], page: int, first: int = PAGE_SIZE, op: Op = Op.PAGE
) -> list[Button]:
    """One page's buttons, those that turn it included. The first page has room for `first`."""
    if len(buttons) <= first:
        return list(buttons)
    starts = [0, *range(first - 1, len(buttons), PAGE_SIZE - 2)]
    page = min(page, len(starts) - 1)
    shown = list(buttons[starts[page] : [*starts, None][page + 1]])
    if page:
        shown.append(button(say("button-page-back"), op, page - 1))
    if page + 1 < len(starts):
        shown.append(
            button(say("button-page-next", page=page + 2, pages=len(starts)), op, page + 1)
        )
    return shown


def _is_fill(position: Position, move: Move) -> bool:
    """One of the dozens of moves into an empty column, where any card may go there."""
    return (
        not position.variant.kings_only
        and isinstance(move, ColumnMove)
        and not position.columns[move.target]
    )


def one_tap_rows(
    say: Catalogue, position: Position, state: BoardState, extras: Sequence[Button], rows: int
) -> Rows:
    """The likeliest moves that fit into `rows`, after `extras`. The rest are a tap further."""
    ranked = [move for move in ranked_moves(position) if not isinstance(move, Deal)]
    fills = [move for move in ranked if isinstance(move, ColumnMove) and _is_fill(position, move)]
    if state.filling and fills:
        return _fill_rows(say, position, state, fills)

    targets = sorted({move.target for move in fills})
    fill_buttons = [
        button(say("button-fill-one", column=column_name(target)), Op.FILL, f"t{target}")
        if len(targets) > 1
        else op_button(say, Op.FILL)
        for target in targets
    ]
    offered = [move for move in ranked if pack_move(move) != state.advice_move]
    others = [move for move in offered if move not in fills]
    room = rows * WIDTH - len(extras) - len(fill_buttons)
    likeliest = [move for move in offered if move in fills]
    likeliest = likeliest[: max(room - len(others), _LIKELIEST_FILLS)]
    room = max(room - len(likeliest), 2)
    # Chosen by their promise, but laid out as the board is, which is how the eye finds them.
    in_view = len(others) if len(others) <= room else room - 1
    others = [*sorted(others[:in_view], key=pack_move), *sorted(others[in_view:], key=pack_move)]

    def buttons(moves: Sequence[Move]) -> list[Button]:
        return [button(move_label(say, position, move), Op.TAP, pack_move(move)) for move in moves]

    page = paged(say, buttons(others), state.page, room)
    return in_rows([*extras, *page, *buttons(likeliest), *fill_buttons], WIDTH)


def _fill_rows(
    say: Catalogue, position: Position, state: BoardState, fills: Sequence[ColumnMove]
) -> Rows:
    target = fills[0].target if state.target is None else state.target
    cards = (
        button(str(moving_card(position, move)), Op.PUT, pack_move(move))
        for move in sorted(fills, key=pack_move)
        if move.target == target and state.column in (None, move.source)
    )
    return [*in_rows(cards, 7), [op_button(say, Op.CANCEL)]]


def selected_pickup(state: BoardState) -> CardMove | None:
    move = unpack_move(state.pickup) if state.pickup else None
    return None if isinstance(move, Deal) else move


def pick_rows(say: Catalogue, position: Position, state: BoardState) -> Rows:
    if pickup := selected_pickup(state):
        # Every column is offered, since finding the right one is the point of this mode.
        targets = (
            button(
                f"{column_name(target)} {column[-1] if column else say('empty-column')}",
                Op.PUT,
                pack_move(pickup.aimed_at(target)),
            )
            for target, column in enumerate(position.columns)
            if target != state.column
        )
        chosen = button(f"✓ {moving_card(position, pickup)}", Op.CANCEL, style="primary")
        return in_rows([chosen, *targets], 4)
    if state.column is not None:
        twins = position.variant.has_twins
        cards = [
            button(
                f"{row + 1}: {card}" if twins else str(card),
                Op.CARD,
                pack_move(ColumnMove(state.column, row, 0)),
            )
            for row, card in enumerate(position.columns[state.column])
            if row >= position.hidden[state.column]
        ]
        chosen = button(f"✓ {column_name(state.column)}", Op.CANCEL, style="primary")
        return in_rows([chosen, *paged(say, cards, state.page)], 4 if twins else 6)
    sources = [
        button(column_name(index), Op.COLUMN, index)
        for index, column in enumerate(position.columns)
        if column
    ]
    sources += [
        button(f"r{slot + 1} {card}", Op.CARD, pack_move(ReserveMove(slot, 0)))
        for slot, card in enumerate(position.reserve)
        if card
    ]
    return in_rows(sources, 7)
