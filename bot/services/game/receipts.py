"""Whether a request was played, for a page that has not had its answer and so asks again."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.services.turn import Turn
from storage.games import receipts
from storage.models import Stamp


class RequestId(NamedTuple):
    """A page numbers its requests, and sends each only once the one before has been answered."""

    page: str
    number: int


@dataclass
class AlreadyPlayed(Exception):
    stamp: Stamp  # that it led to


async def refuse_a_repeat(turn: Turn, request: RequestId) -> None:
    latest = await receipts.latest(turn.session, turn.actor.id, request.page)
    if latest and latest.number >= request.number:
        raise AlreadyPlayed(latest.stamp)


async def note_played(turn: Turn, request: RequestId) -> None:
    """In the turn that plays it, so that the two are saved together."""
    if turn.seat.game:
        receipt = receipts.Receipt(request.number, turn.seat.game.stamp)
        await receipts.keep(turn.session, turn.actor.id, request.page, receipt, turn.moment.now)
