"""The buttons that choose a move: one tap, "Fill column", and pick mode."""

from collections.abc import Sequence

from bot.screens.screen import Button, Op, Rows, button, in_rows, op_button
from engine.moves import CardMove, ColumnMove, Deal, Move, ReserveMove
from engine.packing import pack_move, unpack_move
from engine.position import Position
from engine.rules import moving_card, useful_moves
from language import Catalogue
from storage.models import BoardState

PAGE_SIZE = 15


def move_label(say: Catalogue, position: Position, move: Move) -> str:
    """`A♠ → 2♠`; with twin cards, the columns too."""
    if isinstance(move, Deal):
        return say("button-deal")
    card, target = moving_card(position, move), position.columns[move.target]
    twins, column = position.variant.has_twins, f"c{move.target + 1}"
    source = str(card)
    if twins and isinstance(move, ColumnMove):
        source += f" c{move.source + 1}"
        if position.face_up(move.source).count(card) > 1:
            source += f":{move.row + 1}"
    if not target:
        return f"{source} → {column}"
    return f"{source} → {target[-1]}" + f" {column}" * twins


def _move_rows(
    say: Catalogue, position: Position, moves: Sequence[Move], op: Op, page: int
) -> list[list[Button]]:
    buttons = [button(move_label(say, position, move), op, pack_move(move)) for move in moves]
    return paged(say, buttons, 2 if position.variant.has_twins else 3, page)


def paged(
    say: Catalogue, buttons: Sequence[Button], width: int, page: int, op: Op = Op.PAGE
) -> list[list[Button]]:
    if len(buttons) <= PAGE_SIZE + 2:  # the two page buttons would take as much room
        return in_rows(buttons, width)
    size = PAGE_SIZE - PAGE_SIZE % width
    pages = -(-len(buttons) // size)
    page = min(page, pages - 1)
    turning = [button(say("button-page-back"), op, page - 1)] if page else []
    if page + 1 < pages:
        turning.append(button(say("button-page-next", page=page + 2, pages=pages), op, page + 1))
    return [*in_rows(buttons[page * size : (page + 1) * size], width), turning]


def _only_fills(position: Position, move: Move) -> bool:
    """One of the dozens of moves into an empty column that turn nothing up."""
    return (
        not position.variant.kings_only
        and isinstance(move, ColumnMove)
        and not position.columns[move.target]
        and not 0 < move.row == position.hidden[move.source]
    )


def one_tap_rows(say: Catalogue, position: Position, state: BoardState) -> Rows:
    direct: list[Move] = []
    fills: list[ColumnMove] = []
    for move in useful_moves(position):
        if isinstance(move, ColumnMove) and _only_fills(position, move):
            fills.append(move)
        elif not isinstance(move, Deal):
            direct.append(move)
    if not state.filling:
        rows = _move_rows(say, position, direct, Op.TAP, state.page)
        return [*rows, [op_button(say, Op.FILL)]] if fills else rows
    if state.column is None:
        sources = dict.fromkeys(move.source for move in fills)
        return [
            *in_rows((button(f"c{c + 1}", Op.FILL, c) for c in sources), 7),
            [op_button(say, Op.CANCEL)],
        ]
    chosen = [move for move in fills if move.source == state.column]
    return [
        *_move_rows(say, position, chosen, Op.PUT, state.page),
        [button(say("button-cancel"), Op.FILL)],
    ]


def selected_pickup(state: BoardState) -> CardMove | None:
    move = unpack_move(state.pickup) if state.pickup else None
    return None if isinstance(move, Deal) else move


def pick_rows(say: Catalogue, position: Position, state: BoardState) -> Rows:
    columns = range(len(position.columns))
    width = 5 if len(columns) > 7 else 4
    if pickup := selected_pickup(state):
        # Every column is offered, since finding the right one is the point of this mode.
        targets = (
            button(
                f"c{target + 1} {column[-1] if column else say('empty-column')}",
                Op.PUT,
                pack_move(pickup.aimed_at(target)),
            )
            for target, column in enumerate(position.columns)
            if target != state.column
        )
        chosen = button(f"✓ {moving_card(position, pickup)}", Op.CANCEL, style="primary")
        return [[chosen], *in_rows(targets, 3)]
    if state.column is not None:
        cards = [
            button(
                f"{row + 1}: {card}" if position.variant.has_twins else str(card),
                Op.CARD,
                pack_move(ColumnMove(state.column, row, 0)),
            )
            for row, card in enumerate(position.columns[state.column])
            if row >= position.hidden[state.column]
        ]
        chosen = button(f"✓ c{state.column + 1}", Op.CANCEL, style="primary")
        return [[chosen], *paged(say, cards, 5, state.page)]
    sources = [button(f"c{c + 1}", Op.COLUMN, c) for c in columns if position.columns[c]]
    sources += [
        button(f"r{slot + 1} {card}", Op.CARD, pack_move(ReserveMove(slot, 0)))
        for slot, card in enumerate(position.reserve)
        if card
    ]
    return in_rows(sources, width)
