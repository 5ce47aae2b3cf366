"""What each chat is owed: boards and daily posts to show, and old ones to retire."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Row, Session
from storage.models import Posting, Stamp, Table

COLUMNS = (
    "p.chat_id, p.topic, p.card, p.message_id, p.is_photo, p.owed, p.repost, p.shown,"
    " p.shown_game_id, p.shown_revision, p.reply_to"
)
_CHAT = "(SELECT id FROM chats WHERE telegram_id = ?1)"
_REACHABLE_CHAT = "(SELECT id FROM chats WHERE telegram_id = ?1 AND reachable)"


class StaleMessage(NamedTuple):
    message_id: int
    suspect: bool = False  # only guessed to be ours, and so never to be touched


async def owe(
    session: Session, table: Table, *, repost: bool, card: str = "", reply_to: int | None = None
) -> None:
    await session.write(
        "INSERT INTO postings (chat_id, topic, card, owed, repost, reply_to)"
        " VALUES (?1, ?2, ?3, 1, 1, ?5) ON CONFLICT DO UPDATE SET owed = owed + 1,"
        " repost = iif(?4, owed + 1, repost), reply_to = iif(?4, ?5, reply_to)",
        *(table.chat_id, table.topic, card, repost, reply_to),
    )


async def owe_card(session: Session, chat_id: int, card: str) -> list[int]:
    """Wherever it has been posted. Returns the chat's Telegram id, if it has."""
    rows = await session.write_returning(
        "UPDATE postings SET owed = owed + 1 WHERE chat_id = ? AND card = ?"
        " RETURNING (SELECT telegram_id FROM chats WHERE id = chat_id)",
        *(chat_id, card),
    )
    return [telegram_id for (telegram_id,) in rows]


async def adopt(session: Session, telegram_id: int, topic: int, card: str, message_id: int) -> None:
    """Makes a sent message the card, in place of any other. It may be out of date already."""
    await session.write(
        "INSERT OR IGNORE INTO stale_messages SELECT chat_id, message_id, 0 FROM postings"
        f" WHERE chat_id = {_CHAT} AND topic = ?2 AND card = ?3 AND message_id IS NOT NULL",
        *(telegram_id, topic, card),
    )
    await session.write(
        "INSERT OR REPLACE INTO postings (chat_id, topic, card, message_id, owed, repost)"
        " SELECT id, ?2, ?3, ?4, 1, 0 FROM chats WHERE telegram_id = ?1",
        *(telegram_id, topic, card, message_id),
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
        user_id,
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
        race,
    )
    return [telegram_id for (telegram_id,) in rows]


async def owe_open_dailies(session: Session, chat_id: int) -> None:
    await session.write(
        "UPDATE postings SET owed = owed + 1 WHERE chat_id = ?1 AND card = '' AND topic IN"
        " (SELECT t.topic FROM tables t JOIN games g ON g.id = t.game_id"
        " WHERE t.chat_id = ?1 AND g.day IS NOT NULL AND g.ending IS NULL)",
        chat_id,
    )


async def owed(session: Session, telegram_id: int) -> list[Posting]:
    """Daily posts first, so that a board ends up below them."""
    rows = await session.look_up(
        f"SELECT {COLUMNS} FROM postings p WHERE chat_id = {_REACHABLE_CHAT} AND owed > shown"
        " ORDER BY card = ''",
        telegram_id,
    )
    return [Posting(*row) for row in rows]


async def chats_owed_anything(session: Session) -> list[Row]:
    """Each one's Telegram id, and the message id that its postings are doubted from, if any."""
    return await session.rows(
        "SELECT telegram_id, (SELECT min(doubted_from) FROM postings WHERE chat_id = chats.id)"
        " FROM chats WHERE reachable AND id IN"
        " (SELECT chat_id FROM postings WHERE owed > shown"
        " UNION SELECT chat_id FROM stale_messages)"
    )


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
        " shown_revision = ?6, doubted_from = NULL"
        f" WHERE chat_id = {_CHAT} AND topic = ?7 AND card = ?8",
        *(telegram_id, posting.owed, message_id, is_photo, *(stamp or (None, None))),
        *(posting.topic, posting.card),
    )


async def retire(session: Session, telegram_id: int, messages: Iterable[StaleMessage]) -> None:
    await session.write_many(
        "INSERT OR IGNORE INTO stale_messages SELECT id, ?, ? FROM chats WHERE telegram_id = ?",
        ((*message, telegram_id) for message in messages),
    )


async def stale(session: Session, telegram_id: int) -> list[StaleMessage]:
    rows = await session.rows(
        f"SELECT message_id, suspect FROM stale_messages WHERE chat_id = {_REACHABLE_CHAT}"
        " ORDER BY suspect, message_id DESC",
        telegram_id,
    )
    return [StaleMessage(*row) for row in rows]


async def mark_retired(session: Session, telegram_id: int, message_id: int) -> None:
    await session.write(
        f"DELETE FROM stale_messages WHERE chat_id = {_CHAT} AND message_id = ?2",
        *(telegram_id, message_id),
    )


# Released, and so kept, though the bot no longer guesses where an unanswered send landed.


async def doubt_owed(session: Session, message_id: int) -> None:
    await session.write(
        "UPDATE postings SET doubted_from = ? WHERE owed > shown AND doubted_from IS NULL",
        message_id,
    )


async def note_sent(session: Session, telegram_id: int, message_id: int) -> int | None:
    """Returns the id of the message that we sent there before this one (0 for none)."""
    row = await session.row("SELECT last_message_id FROM chats WHERE telegram_id = ?", telegram_id)
    if row is None:
        return None
    await session.write(
        "UPDATE chats SET last_message_id = ? WHERE telegram_id = ?", message_id, telegram_id
    )
    return int(row[0])


async def last_sent(session: Session) -> list[Row]:
    """Each chat's Telegram id, with the id of the last message that we sent there."""
    return await session.rows("SELECT telegram_id, last_message_id FROM chats")
