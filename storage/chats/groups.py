"""A group's daily posts, and the players who have joined its standings."""

from datetime import date
from typing import NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.database import Session
from storage.models import new_token


class DailyPost(NamedTuple):
    token: str
    chat_id: int
    day: date
    variant: Variant


async def daily_post(session: Session, chat_id: int, day: date, variant: Variant) -> DailyPost:
    ((token,),) = await session.write_returning(
        "INSERT INTO daily_cards (token, chat_id, day, variant) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (chat_id, day, variant) DO UPDATE SET day = day RETURNING token",
        [new_token(), chat_id, day.isoformat(), variant.id],
    )
    return DailyPost(token, chat_id, day, variant)


async def note_scheduled(session: Session, post: DailyPost) -> None:
    await session.write("UPDATE daily_cards SET scheduled = 1 WHERE token = ?", [post.token])


async def posted_games(
    session: Session, group_id: int, since: date
) -> list[tuple[date, Variant, bool]]:
    """Each daily that was posted, and whether by the group's schedule."""
    rows = await session.rows(
        "SELECT day, variant, scheduled FROM daily_cards WHERE chat_id = ?1 AND day >= ?2"
        " AND (scheduled OR token IN (SELECT card FROM postings WHERE chat_id = ?1))",
        [group_id, since.isoformat()],
    )
    return [(date.fromisoformat(day), VARIANTS[id_], bool(timed)) for day, id_, timed in rows]


async def find_post(session: Session, token: str) -> DailyPost | None:
    row = await session.row(
        "SELECT chat_id, day, variant FROM daily_cards WHERE token = ?", [token]
    )
    return DailyPost(token, row[0], date.fromisoformat(row[1]), VARIANTS[row[2]]) if row else None


async def shown_posts(
    session: Session, group_id: int, since: date, variant: Variant | None
) -> list[tuple[str, int]]:
    """The token and topic of each that was posted, of that variant or of any."""
    rows = await session.rows(
        "SELECT token, max(topic) FROM daily_cards k"
        " JOIN postings p ON p.chat_id = k.chat_id AND p.card = k.token"
        " WHERE k.chat_id = ? AND day >= ? AND variant = coalesce(?, variant) GROUP BY token",
        [group_id, since.isoformat(), variant and variant.id],
    )
    return [(token, topic) for token, topic in rows]


async def usual_topic(session: Session, group_id: int) -> int:
    """Where its latest daily post is."""
    row = await session.row(
        "SELECT topic FROM postings p JOIN daily_cards k ON k.token = p.card WHERE p.chat_id = ?"
        " ORDER BY day DESC, message_id DESC LIMIT 1",
        [group_id],
    )
    return int(row[0]) if row else 0


async def note_lead(session: Session, post: DailyPost, player_id: int, most_a_day: int) -> bool:
    """False if their lead is no news, or the group has had enough of it for that day."""
    rows = await session.write_returning(
        "UPDATE daily_cards SET leader = ?2, announced = announced + 1"
        " WHERE token = ?1 AND leader IS NOT ?2"
        " AND (SELECT sum(announced) FROM daily_cards WHERE chat_id = ?3 AND day = ?4) < ?5"
        " RETURNING 1",
        [post.token, player_id, post.chat_id, post.day.isoformat(), most_a_day],
    )
    return bool(rows)


async def size(session: Session, group_id: int) -> int:
    sql = "SELECT count(*) FROM members WHERE group_id = ?"
    return int((await session.rows(sql, [group_id]))[0][0])


async def join(session: Session, group_id: int, player_id: int) -> bool:
    """False if they had joined before."""
    sql = "INSERT OR IGNORE INTO members VALUES (?, ?) RETURNING 1"
    return bool(await session.write_returning(sql, [group_id, player_id]))


async def leave(session: Session, group_id: int, player_id: int) -> None:
    await session.write(
        "DELETE FROM members WHERE group_id = ? AND player_id = ?", [group_id, player_id]
    )


async def note_left(session: Session, group_id: int, player_id: int) -> None:
    await session.write("INSERT OR IGNORE INTO former_members VALUES (?, ?)", [group_id, player_id])


async def joined_groups(session: Session, player_id: int) -> list[int]:
    rows = await session.rows("SELECT group_id FROM members WHERE player_id = ?", [player_id])
    return [group_id for (group_id,) in rows]


async def has_left(session: Session, group_id: int, player_id: int) -> bool:
    sql = "SELECT 1 FROM former_members WHERE group_id = ? AND player_id = ?"
    return await session.row(sql, [group_id, player_id]) is not None


async def note_share(session: Session, game_id: int, group_id: int, title: str) -> None:
    await session.write(
        "INSERT OR REPLACE INTO shares VALUES (?, ?, ?)", [game_id, group_id, title]
    )


async def shared_in(session: Session, game_id: int) -> dict[int, str]:
    """The groups where a game's result was posted, with their titles."""
    sql = "SELECT group_id, title FROM shares WHERE game_id = ?"
    return {row[0]: row[1] for row in await session.rows(sql, [game_id])}


async def owe_posts_listing(
    session: Session, player_id: int, since: date = date.min, group_id: int | None = None
) -> list[int]:
    """Owes the daily posts that may name a player, and returns their groups' Telegram ids."""
    rows = await session.write_returning(
        "UPDATE postings SET owed = owed + 1 WHERE (chat_id, card) IN ("
        " SELECT k.chat_id, k.token FROM members m"
        " JOIN daily_cards k ON k.chat_id = m.group_id AND k.day >= ?2"
        " WHERE m.player_id = ?1 AND m.group_id = coalesce(?3, m.group_id) AND EXISTS ("
        " SELECT 1 FROM dailies d CROSS JOIN games g ON g.chat_id = ?1"
        " AND g.variant = d.variant AND g.number = d.number WHERE d.owner = 0"
        " AND d.day IN (k.day, date(k.day, '-1 day')) AND d.variant = k.variant))"
        " RETURNING (SELECT telegram_id FROM chats WHERE id = chat_id)",
        [player_id, since.isoformat(), group_id],
    )
    return [telegram_id for (telegram_id,) in rows]
