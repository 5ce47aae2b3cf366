"""Chats: their names, settings and changes of id."""

import json
from collections.abc import Iterable

from storage.database import Session
from storage.models import Chat, Notes, Settings
from storage.writer import Row

COLUMNS = (
    "c.id, c.telegram_id, c.name, c.settings, c.reachable, c.greeted, c.photos_refused_at, c.notes"
)


def from_row(row: Row) -> Chat:
    id_, telegram_id, name, settings, reachable, greeted, refused_at, notes = row
    settings, notes = Settings.from_json(settings), Notes.from_json(notes)
    return Chat(id_, telegram_id, name, settings, reachable, greeted, refused_at, notes)


async def find(session: Session, telegram_id: int) -> Chat | None:
    row = await session.row(f"SELECT {COLUMNS} FROM chats c WHERE telegram_id = ?", [telegram_id])
    return from_row(row) if row else None


async def get(session: Session, chat_id: int) -> Chat | None:
    row = await session.row(f"SELECT {COLUMNS} FROM chats c WHERE id = ?", [chat_id])
    return from_row(row) if row else None


async def telegram_ids(session: Session, chat_ids: Iterable[int]) -> list[int]:
    sql = "SELECT telegram_id FROM chats WHERE id IN (SELECT value FROM json_each(?))"
    return [id_ for (id_,) in await session.rows(sql, [json.dumps([*chat_ids])])]


async def greet(session: Session, telegram_id: int, name: str) -> None:
    """Notes that a chat has spoken: it exists, has this name, and can be written to."""
    await session.write(
        "INSERT INTO chats (telegram_id, name) VALUES (?, ?)"
        " ON CONFLICT (telegram_id) DO UPDATE SET name = excluded.name, reachable = 1",
        [telegram_id, name],
    )
    await session.write("UPDATE rosters SET name = ? WHERE user_id = ?", [name, telegram_id])
    await _uphold_block(session, telegram_id)


async def _uphold_block(session: Session, telegram_id: int) -> None:
    """A blocked chat is still heard of: it changes its id, loses a member, or sends /forget."""
    await session.write(
        "UPDATE chats SET reachable = 0 WHERE telegram_id = ? AND EXISTS (SELECT 1 FROM blocks b"
        " WHERE b.telegram_id IN (chats.telegram_id, chats.former_telegram_id))",
        [telegram_id],
    )


async def reserve(session: Session, user_id: int) -> None:
    """Gives a person a chat to hang things on, though they have never written in private."""
    await session.write(
        "INSERT OR IGNORE INTO chats (telegram_id, reachable) VALUES (?, 0)", [user_id]
    )


async def save(session: Session, chat: Chat) -> None:
    await session.write(
        "UPDATE chats SET settings = ?, greeted = ?, photos_refused_at = ?, notes = ? WHERE id = ?",
        [
            chat.settings.to_json(),
            chat.greeted,
            chat.photos_refused_at,
            chat.notes.to_json(),
            chat.id,
        ],
    )


async def mark_unreachable(session: Session, telegram_id: int) -> None:
    await session.write(
        "UPDATE chats SET reachable = 0, greeted = 0 WHERE telegram_id = ?", [telegram_id]
    )
    await session.write(  # whoever lets the bot back in has not asked for a message a day
        "DELETE FROM schedule WHERE minute IS NOT NULL AND weekday IS NULL"
        " AND chat_id = (SELECT id FROM chats WHERE telegram_id = ?)",
        [telegram_id],
    )


async def mark_photos_refused(session: Session, telegram_id: int, now: float) -> None:
    await session.write(
        "UPDATE chats SET photos_refused_at = ? WHERE telegram_id = ?", [now, telegram_id]
    )


async def successors(session: Session, telegram_ids: Iterable[int]) -> dict[int, int]:
    """The new id of each of these groups that has become a supergroup."""
    sql = "SELECT telegram_id FROM chats WHERE former_telegram_id = ?"
    return {old: row[0] for old in telegram_ids if (row := await session.row(sql, [old]))}


async def move(session: Session, old_id: int, new_id: int) -> None:
    """Follows a group that became a supergroup. Doing it twice is harmless."""
    moved = await session.write_returning(
        "UPDATE chats SET former_telegram_id = telegram_id, greeted = 1, reachable = 1"
        " WHERE telegram_id = ? RETURNING id",
        [old_id],
    )
    if not moved:  # ALLOWED_CHATS may list the old id, even of a group that has never played
        await session.write(
            "INSERT INTO chats (telegram_id, former_telegram_id) VALUES (?1, ?2)"
            " ON CONFLICT (telegram_id) DO UPDATE SET former_telegram_id = ?2",
            [new_id, old_id],
        )
        await _uphold_block(session, new_id)
        return
    chat_id = moved[0][0]
    # The new id may have been heard from first; keep whatever was played under it.
    if early := await find(session, new_id):
        for table in ("games", "results", "races", "schedule"):
            await session.write(
                f"UPDATE OR IGNORE {table} SET chat_id = ? WHERE chat_id = ?", [chat_id, early.id]
            )
        await session.write("DELETE FROM chats WHERE id = ?", [early.id])
    await session.write("UPDATE chats SET telegram_id = ? WHERE id = ?", [new_id, chat_id])
    await _uphold_block(session, new_id)
    # The old messages stay behind: post the boards, the newest daily posts and a race afresh.
    await session.write("DELETE FROM stale_messages WHERE chat_id = ?", [chat_id])
    await session.write(
        "DELETE FROM postings WHERE chat_id = ?1 AND card IN (SELECT token FROM daily_cards"
        " WHERE chat_id = ?1 AND day < (SELECT max(day) FROM daily_cards WHERE chat_id = ?1)"
        " UNION SELECT token FROM races WHERE chat_id = ?1 AND over)",
        [chat_id],
    )
    await session.write(
        "UPDATE postings SET message_id = NULL, reply_to = NULL, owed = owed + 1 WHERE chat_id = ?",
        [chat_id],
    )
