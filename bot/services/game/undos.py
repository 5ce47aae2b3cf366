"""The positions that Undo would bring back, for a page that shows it before it has asked."""

from itertools import takewhile

from bot.services.game.board import BoardFacts
from bot.services.service import Service
from storage.undos import Undo as Undo
from storage.undos import next_undos

FORESEEN = 20


async def foresee(service: Service, facts: BoardFacts) -> list[Undo]:
    """The nearest first, and in a group only one person's: another's would need a question."""
    if facts.game.ending:
        return []
    async with service.database.session() as session:
        undos = await next_undos(session, facts.game, FORESEEN)
    return list(takewhile(lambda undo: undo.mover == undos[0].mover, undos))
