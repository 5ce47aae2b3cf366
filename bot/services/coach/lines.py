"""The winning lines that a game keeps, so that hints follow one plan to the end."""

from collections.abc import Sequence

from engine.moves import Move
from engine.packing import pack_position, unpack_line
from engine.position import Position
from engine.rules import play
from storage import advice
from storage.database import Session
from storage.models import Game, PastMove


def _along(position: Position, line: Sequence[Move]) -> list[PastMove]:
    pairs = []
    for move in line:
        pairs.append(PastMove(position, move))
        position = play(position, move)
    return pairs


class KnownLines:
    """The deal's own proof comes first; lines found later only lead back into earlier ones."""

    def __init__(self, session: Session, game: Game) -> None:
        self._session, self._game = session, game
        deal = game.deal
        self._proof = dict(_along(deal.opening(), unpack_line(deal.line)))

    async def next_move(self, position: Position) -> Move | None:
        return self._proof.get(position) or await advice.next_move(
            self._session, self._game, position
        )

    async def line_from(self, position: Position) -> tuple[Move, ...]:
        line = []
        while move := await self.next_move(position):
            line.append(move)
            position = play(position, move)
        return tuple(line)

    async def last_known(self, packed: Sequence[str]) -> int | None:
        """The index of the last of these positions that lies on a line."""
        known = await advice.guided_positions(self._session, self._game)
        known.update(map(pack_position, self._proof))
        return max((index for index, text in enumerate(packed) if text in known), default=None)

    async def keep(self, position: Position, line: Sequence[Move]) -> None:
        await advice.keep_line(self._session, self._game, _along(position, line))
