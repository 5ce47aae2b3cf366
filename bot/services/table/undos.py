"""The positions that Undo would bring back, for a page that shows it before it has asked."""

from itertools import takewhile

from bot.services.table.board import BoardFacts
from storage.database import Database
from storage.games.undos import next_undos
from storage.models import Undo

FORESEEN = 20


async def foresee(database: Database, facts: BoardFacts) -> list[Undo]:
    """The nearest first, and in a group only one person's: another's would need a question."""
    if facts.game.ending:
        return []
    async with database.session() as session:
        undos = await next_undos(session, facts.game, FORESEEN)
    return list(takewhile(lambda undo: undo.mover == undos[0].mover, undos))
