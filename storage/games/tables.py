"""Tables: a chat plus its topic, with the game that lies on it."""

from engine.variants import VARIANTS
from storage.chats import chats, postings
from storage.database import Session
from storage.games import games
from storage.models import BoardState, Posting, Seat, Table

_COLUMNS = (
    "t.game_id, t.previous_game_id, t.games_laid, t.daily_variant, t.state, t.actor_id,"
    " t.actor_name"
)
_PARTS = (chats.COLUMNS, _COLUMNS, postings.COLUMNS, games.COLUMNS)
_CHAT_END, _TABLE_END, _POSTING_END = (
    sum(part.count(",") + 1 for part in _PARTS[:end]) for end in (1, 2, 3)
)
# One statement, so that a board is never drawn from two different moments.
_SEAT = (
    f"SELECT {', '.join(_PARTS)} FROM chats c"
    " LEFT JOIN tables t ON t.chat_id = c.id AND t.topic = ?2"
    " LEFT JOIN postings p ON p.chat_id = c.id AND p.topic = ?2 AND p.card = ''"
    f" LEFT JOIN games g ON g.id = t.game_id {games.LAST_MOVE} WHERE c.telegram_id = ?1"
)


async def load_seat(session: Session, telegram_id: int, topic: int) -> Seat | None:
    found = await session.look_up(_SEAT, [telegram_id, topic])
    if not found:
        return None
    (row,) = found
    chat = chats.from_row(row[:_CHAT_END])
    game_id, previous, laid, daily_variant, state, *actor = row[_CHAT_END:_TABLE_END]
    table = Table(chat.id, topic)
    if state is not None:
        variant, state = VARIANTS[daily_variant], BoardState.from_json(state)
        table = Table(chat.id, topic, game_id, previous, laid, variant, state, *actor)
    posting, game = row[_TABLE_END:_POSTING_END], row[_POSTING_END:]
    return Seat(
        chat,
        table,
        games.from_row(game) if game[0] else None,
        Posting(*posting) if posting[0] else None,
    )


async def of_token(session: Session, token: str) -> tuple[int, int] | None:
    """The chat's Telegram id, and the topic, where the game with this token was dealt."""
    sql = "SELECT telegram_id, topic FROM games g JOIN chats c ON c.id = g.chat_id WHERE token = ?"
    return next(iter(await session.look_up(sql, [token])), None)


async def save(session: Session, table: Table) -> None:
    await session.write(
        "INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            table.chat_id,
            table.topic,
            table.game_id,
            table.previous_game_id,
            table.games_laid,
            table.daily_variant.id,
            table.state.to_json(),
            table.actor_id,
            table.actor_name,
        ],
    )
