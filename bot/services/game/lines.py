"""The winning lines that a game keeps, so that hints follow one plan to the end."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import lru_cache
from itertools import starmap

from engine.coach.payoff import LONGEST_LINE
from engine.coach.shortcuts import taps_of
from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position, Step
from engine.notation.packing import pack_position, unpack_line
from engine.rules import play, step
from storage.database import Session
from storage.games import advice
from storage.models import DealSpec, Game, PastMove


def along(position: Position, line: Sequence[Move]) -> list[PastMove]:
    pairs = []
    for move in line:
        pairs.append(PastMove(position, move))
        position = play(position, move)
    return pairs


@lru_cache(maxsize=64)  # a player who follows hints asks again at every move
def _proof_of(deal: DealSpec) -> dict[Position, Move]:
    return dict(along(deal.opening(), unpack_line(deal.line)))


class KnownLines:
    """Each is kept whole and overrules the older ones and the deal's proof, so none can loop."""

    def __init__(self, session: Session, game: Game) -> None:
        self._session, self._game = session, game

    async def _proof(self) -> dict[Position, Move]:
        return await asyncio.to_thread(_proof_of, self._game.deal)  # Spider's is 400 moves long

    async def steps_from(self, position: Position) -> AsyncIterator[Step]:
        proof, session, game = await self._proof(), self._session, self._game
        passed = set()  # a stored line that loops must not hang the bot
        while move := await advice.next_move(session, game, position) or proof.get(position):
            if position in passed:
                return
            passed.add(position)
            made = step(position, move)
            position = made.after
            yield made

    async def line_from(self, position: Position) -> tuple[Move, ...]:
        return tuple([made.move async for made in self.steps_from(position)])

    async def taps_from(self, position: Position) -> tuple[Offer, ...]:
        """As much of the line as a reason may need."""
        line: list[Move] = []
        async for made in self.steps_from(position):
            line.append(made.move)
            if len(line) >= LONGEST_LINE and made.move != DEAL:
                break
        return taps_of(position, line)

    async def last_known(self, packed: Sequence[str]) -> int | None:
        """The index of the last of these positions that lies on a line."""
        known = await advice.guided_positions(self._session, self._game)
        known.update(map(pack_position, await self._proof()))
        return max((index for index, text in enumerate(packed) if text in known), default=None)

    async def keep(self, position: Position, line: Sequence[Move]) -> None:
        # A line may pass a position twice. Only its last move from there leads on.
        onward = dict(along(position, line))
        await advice.keep_line(self._session, self._game, starmap(PastMove, onward.items()))
