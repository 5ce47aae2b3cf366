"""Turns the search's path into a short line of public moves."""

from collections.abc import Sequence

from engine.moves import Move
from engine.position import Position
from engine.rules import play
from engine.solver.board import Board, board_of, piles_of, public_move, shifted, useful_shifts


def winning_line(position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
    variant, piles = position.variant, piles_of(position)
    progress = {board: index for index, board in enumerate(path)}
    moves = []
    while any(piles):
        shift = max(
            useful_shifts(variant, piles),
            key=lambda shift: progress.get(board_of(variant, shifted(piles, shift)), -1),
        )
        moves.append(public_move(position, shift))
        position = play(position, moves[-1])
        piles = shifted(piles, shift)
    if not position.won:
        raise AssertionError("the solver's line does not win")
    return tuple(moves)
