"""Any game, searched through the rules themselves, with no pruning: slow, but plainly right."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.model.moves import Move
from engine.model.position import Position
from engine.notation.packing import pack_position, unpack_position
from engine.rules import legal_moves, play
from engine.solver.space import Board, Space


class PlainSpace(Space):
    def board_of(self, position: Position) -> Board:
        return pack_position(position).encode()

    def _position(self, board: Board) -> Position:
        return unpack_position(self.variant, board.decode())

    def is_won(self, board: Board) -> bool:
        return self._position(board).won

    def cost(self, board: Board) -> int:
        position, family = self._position(board), self.variant.family
        pairs = (pair for column in position.columns for pair in pairwise(column))
        loose = sum(not family.build.allows(child, parent) for parent, child in pairs)
        return family.cards_left(position) + 2 * loose + 3 * sum(position.hidden)

    def successors(self, board: Board) -> Iterable[Board]:
        position = self._position(board)
        return [self.board_of(play(position, move)) for move in legal_moves(position)]

    def line(self, position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
        return tuple(
            next(move for move in legal_moves(before) if play(before, move) == after)
            for before, after in pairwise(map(self._position, self.straightened(path)))
        )
