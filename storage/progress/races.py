"""A group's races, and how far each racer has come."""

import hmac
from typing import NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.chats import rosters
from storage.database import Session
from storage.games import dailies
from storage.models import Chat, DealSpec, Game


class Race(NamedTuple):
    token: str
    chat_id: int
    topic: int
    variant: Variant
    number: int
    line: str
    ends_at: float
    over: bool = False


class Racer(NamedTuple):
    chat_id: int
    name: str
    done: int  # of the family's measure of progress
    moves: int
    gave_up: bool
    seconds: float | None  # from their first sight of the deal to their win

    @property
    def finished(self) -> bool:
        return self.gave_up or self.seconds is not None


async def add(session: Session, race: Race) -> None:
    row = [race.variant.id if each is race.variant else each for each in race]
    await session.write("INSERT INTO races VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


async def _select(session: Session, where: str, *values: object) -> list[Race]:
    rows = await session.rows(f"SELECT * FROM races WHERE {where}", values)
    return [Race._make((*row[:3], VARIANTS[row[3]], *row[4:])) for row in rows]


async def find(session: Session, token: str) -> Race | None:
    return next(iter(await _select(session, "token = ?", token)), None)


async def running_in(session: Session, chat_id: int) -> Race | None:
    return next(iter(await _select(session, "chat_id = ? AND over = 0", chat_id)), None)


async def running_of(session: Session, variant: Variant) -> list[Race]:
    return await _select(session, "variant = ? AND over = 0", variant.id)


async def of_deal(session: Session, deal: DealSpec) -> Race | None:
    if not deal.is_race:
        return None
    where = "variant = ? AND number = ? ORDER BY over"
    return next(iter(await _select(session, where, deal.variant.id, deal.number)), None)


async def running_on(session: Session, deal: DealSpec) -> Race | None:
    race = await of_deal(session, deal)
    return None if race is None or race.over else race


async def is_racing(session: Session, user_id: int) -> bool:
    where = (
        "NOT over AND token IN"
        " (SELECT race FROM racers JOIN chats ON id = player_id WHERE telegram_id = ?)"
    )
    return bool(await _select(session, where, user_id))


async def close(session: Session, token: str) -> None:
    await session.write("UPDATE races SET over = 1, line = '' WHERE token = ?", [token])
    await session.write("DELETE FROM race_clocks WHERE race = ?", [token])


async def enter(session: Session, race: Race, player: Chat, now: float) -> None:
    """The clock of someone who was in it before has run on, even if they were forgotten since."""
    key = await dailies.secret(session) + race.token.encode()
    racer = hmac.digest(key, b"%d" % player.telegram_id, "sha256")
    await session.write(
        "INSERT OR IGNORE INTO race_clocks VALUES (?, ?, ?)", [race.token, racer, now]
    )
    await session.write(
        "INSERT OR IGNORE INTO racers (race, player_id, started_at)"
        " SELECT race, ?, started_at FROM race_clocks WHERE race = ? AND racer = ?",
        [player.id, race.token, racer],
    )


async def note_progress(session: Session, race: Race, game: Game, now: float) -> None:
    done = game.deal.variant.family.progress(game.position).done
    await session.write(
        "UPDATE racers SET done = ?, moves = ?, gave_up = ?, won_at = ?"
        " WHERE race = ? AND player_id = ? AND won_at IS NULL",
        [
            done,
            game.ply,
            game.final and not game.won,
            now if game.won else None,
            race.token,
            game.chat_id,
        ],
    )


async def racers(session: Session, race: Race) -> list[Racer]:
    """The fastest win first; then those who play on, and those who gave up, furthest first."""
    rows = await session.rows(
        "SELECT c.id, c.name, done, moves, gave_up, won_at - started_at FROM racers"
        " JOIN chats c ON c.id = player_id WHERE race = ?"
        " ORDER BY won_at IS NULL, won_at - started_at, won_at, gave_up, done DESC, started_at",
        [race.token],
    )
    names = await rosters.names(session, race.chat_id)
    return [Racer(id_, names.get(id_) or name, *figures) for id_, name, *figures in rows]


async def withdraw(session: Session, player_id: int, group_id: int | None = None) -> list[Race]:
    """From that group's races, or from all. Returns those that they were in."""
    theirs = (
        "token IN (SELECT race FROM racers WHERE player_id = ?1)"
        " AND chat_id = coalesce(?2, chat_id)"
    )
    left = await _select(session, theirs, player_id, group_id)
    await session.write_many(
        "DELETE FROM racers WHERE race = ? AND player_id = ?",
        ((race.token, player_id) for race in left),
    )
    return left
