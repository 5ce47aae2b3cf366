"""What each chat is owed: boards and daily posts to show, and old ones to retire.

The column `card` holds the token of a daily post or of a race's post, and is empty for a board.
"""

from collections.abc import Iterable

from storage.database import Session
from storage.models import Posting, Stamp, Table

COLUMNS = (
    "p.chat_id, p.topic, p.card, p.message_id, p.is_photo, p.owed, p.repost, p.shown,"
    " p.shown_game_id, p.shown_revision, p.reply_to"
)
_CHAT = "(SELECT id FROM chats WHERE telegram_id = ?1)"
_REACHABLE_CHAT = "(SELECT id FROM chats WHERE telegram_id = ?1 AND reachable)"


async def owe(
    session: Session, table: Table, *, repost: bool, post: str = "", reply_to: int | None = None
) -> None:
    await session.write(
        "INSERT INTO postings (chat_id, topic, card, owed, repost, reply_to)"
        " VALUES (?1, ?2, ?3, 1, 1, ?5) ON CONFLICT DO UPDATE SET owed = owed + 1,"
        " repost = iif(?4, owed + 1, repost), reply_to = iif(?4, ?5, reply_to)",
        [table.chat_id, table.topic, post, repost, reply_to],
    )


async def owe_post(session: Session, chat_id: int, post: str) -> list[int]:
    """Wherever it has been posted. Returns the chat's Telegram id, if it has."""
    rows = await session.write_returning(
        "UPDATE postings SET owed = owed + 1 WHERE chat_id = ? AND card = ?"
        " RETURNING (SELECT telegram_id FROM chats WHERE id = chat_id)",
        [chat_id, post],
    )
    return [telegram_id for (telegram_id,) in rows]


async def adopt(session: Session, telegram_id: int, topic: int, post: str, message_id: int) -> None:
    """Makes a sent message the post, in place of any other. It may be out of date already."""
    await session.write(
        "INSERT OR IGNORE INTO stale_messages SELECT chat_id, message_id, 0 FROM postings"
        f" WHERE chat_id = {_CHAT} AND topic = ?2 AND card = ?3 AND message_id IS NOT NULL",
        [telegram_id, topic, post],
    )
    await session.write(
        "INSERT OR REPLACE INTO postings (chat_id, topic, card, message_id, owed, repost)"
        " SELECT id, ?2, ?3, ?4, 1, 0 FROM chats WHERE telegram_id = ?1",
        [telegram_id, topic, post, message_id],
    )


async def owe_boards_naming(session: Session, user_id: int) -> list[int]:
    """Returns the Telegram ids of the chats whose boards name this person."""
    rows = await session.write_returning(
        "UPDATE postings SET owed = owed + 1 WHERE card = '' AND (chat_id, topic) IN"
        " (SELECT chat_id, topic FROM tables WHERE actor_id = ?1 UNION ALL"
        " SELECT t.chat_id, t.topic FROM games r CROSS JOIN games g ON g.rival_game_id = r.id"
        " CROSS JOIN tables t ON t.chat_id = g.chat_id AND t.game_id = g.id"
        f" WHERE r.chat_id = {_CHAT})"
        " RETURNING (SELECT telegram_id FROM chats WHERE id = chat_id)",
        [user_id],
    )
    return [telegram_id for (telegram_id,) in rows]


async def owe_racers_boards(session: Session, race: str) -> list[int]:
    """Those that show the race's deal. Returns their Telegram ids."""
    rows = await session.write_returning(
        "UPDATE postings SET owed = owed + 1 WHERE card = '' AND (chat_id, topic) IN"
        " (SELECT t.chat_id, t.topic FROM races r JOIN racers ON race = r.token"
        " CROSS JOIN tables t ON t.chat_id = player_id CROSS JOIN games g ON g.id = t.game_id"
        " WHERE r.token = ? AND (g.variant, g.number) = (r.variant, r.number)"
        " AND (r.over OR won_at IS NOT NULL))"
        " RETURNING (SELECT telegram_id FROM chats WHERE id = chat_id)",
        [race],
    )
    return [telegram_id for (telegram_id,) in rows]


async def owe_open_dailies(session: Session, chat_id: int) -> None:
    await session.write(
        "UPDATE postings SET owed = owed + 1 WHERE chat_id = ?1 AND card = '' AND topic IN"
        " (SELECT t.topic FROM tables t JOIN games g ON g.id = t.game_id"
        " WHERE t.chat_id = ?1 AND g.day IS NOT NULL AND g.ending IS NULL)",
        [chat_id],
    )


async def owed(session: Session, telegram_id: int) -> list[Posting]:
    """Daily posts first, so that a board ends up below them."""
    rows = await session.look_up(
        f"SELECT {COLUMNS} FROM postings p WHERE chat_id = {_REACHABLE_CHAT} AND owed > shown"
        " ORDER BY card = ''",
        [telegram_id],
    )
    return [Posting(*row) for row in rows]


async def chats_owed_anything(session: Session) -> list[int]:
    rows = await session.rows(
        "SELECT telegram_id FROM chats WHERE reachable AND id IN (SELECT chat_id FROM postings"
        " WHERE owed > shown UNION SELECT chat_id FROM stale_messages)"
    )
    return [telegram_id for (telegram_id,) in rows]


async def mark_shown(
    session: Session,
    telegram_id: int,
    posting: Posting,
    message_id: int | None,
    is_photo: bool,
    stamp: Stamp | None,
) -> None:
    """Does nothing if the chat has changed its id since, as the message is then left behind."""
    await session.write(
        "UPDATE postings SET shown = ?2, message_id = ?3, is_photo = ?4, shown_game_id = ?5,"
        " shown_revision = ?6"
        f" WHERE chat_id = {_CHAT} AND topic = ?7 AND card = ?8",
        [
            telegram_id,
            posting.owed,
            message_id,
            is_photo,
            *(stamp or (None, None)),
            posting.topic,
            posting.post,
        ],
    )


async def retire(session: Session, telegram_id: int, message_ids: Iterable[int]) -> None:
    await session.write_many(
        "INSERT OR IGNORE INTO stale_messages SELECT id, ?, 0 FROM chats WHERE telegram_id = ?",
        ((message_id, telegram_id) for message_id in message_ids),
    )


async def stale(session: Session, telegram_id: int) -> list[int]:
    rows = await session.rows(
        f"SELECT message_id FROM stale_messages WHERE chat_id = {_REACHABLE_CHAT}"
        " ORDER BY message_id DESC",
        [telegram_id],
    )
    return [message_id for (message_id,) in rows]


async def mark_retired(session: Session, telegram_id: int, message_id: int) -> None:
    await session.write(
        f"DELETE FROM stale_messages WHERE chat_id = {_CHAT} AND message_id = ?2",
        [telegram_id, message_id],
    )
