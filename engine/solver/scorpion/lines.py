"""Turns the search's path into a short line of public moves."""

from collections.abc import Sequence
from itertools import accumulate

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.rules import play
from engine.solver.scorpion.board import Board, Piles, board_of, piles_of
from engine.solver.scorpion.detours import without_detours
from engine.solver.scorpion.shifts import Shift, public_move, shifted, useful_shifts


def winning_line(position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
    variant, start = position.variant, piles_of(position)
    line = _follow(variant, start, path)
    while len(shorter := without_detours(start, line)) < len(line):
        visited = accumulate(shorter, shifted, initial=start)
        line = _follow(variant, start, [board_of(variant, piles) for piles in visited])

    moves = []
    for shift in line:
        moves.append(public_move(position, shift))
        if any(position.reserve):  # only a reserve move is numbered by the position
            position = play(position, moves[-1])
    return tuple(moves)


def _follow(variant: Variant, piles: Piles, path: Sequence[Board]) -> list[Shift]:
    """Always takes the useful move that gets furthest along the path, so loops are cut out."""
    progress = {board: index for index, board in enumerate(path)}
    line = []
    reached = progress[board_of(variant, piles)]
    while any(piles):
        furthest, shift = max(
            (progress.get(board_of(variant, shifted(piles, shift)), -1), shift)
            for shift in useful_shifts(variant, piles)
        )
        if furthest <= reached:
            raise AssertionError("the solver's path is broken")
        line.append(shift)
        reached, piles = furthest, shifted(piles, shift)
    return line
