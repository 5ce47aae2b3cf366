"""Who ranks where: on a deal, in a group, and on the whole bot."""

from datetime import date
from typing import Literal, NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.chats import rosters
from storage.database import Session
from storage.models import DealSpec, Game

_PUBLIC_NAME = (
    "iif(json_extract(c.settings, '$.name') = 'public'"
    " AND c.telegram_id NOT IN (SELECT telegram_id FROM blocks), c.name, NULL)"
)
_SCORE = "w.assisted, w.moves, w.undos, w.seconds, w.tries, w.hints, w.untimed"
_NO_TIME = 1_000_000_000
# The very terms of the index first_wins_by_rank.
_RANK = f"w.assisted, w.moves + w.undos + w.hints, iif(w.untimed, {_NO_TIME}, w.seconds), w.result"
_RANKED_PLAYER = "telegram_id > 0 AND wins > 0"
_IN_A_GAME = {
    "wins": "SELECT chat_id, count(*) figure, max(r.id) latest FROM chats c"
    " CROSS JOIN results r INDEXED BY results_by_chat ON chat_id = c.id AND variant = ?1"
    f" WHERE {_RANKED_PLAYER} AND NOT repeat AND record_moves IS NOT NULL GROUP BY c.id",
    "levels": "SELECT chat_id, level figure, result latest FROM level_progress"
    " JOIN chats c ON c.id = chat_id WHERE variant = ?1 AND telegram_id > 0",
}


class Score(NamedTuple):
    assisted: int
    moves: int
    undos: int
    seconds: int
    tries: int
    hints: int
    untimed: int  # several moves came in one message, so the seconds mean nothing

    @classmethod
    def of(cls, game: Game) -> "Score":
        """That one try alone."""
        seconds = round(game.seconds)
        return cls(game.assisted, game.ply, game.undos, seconds, 1, game.hints, game.batched)

    @property
    def effort(self) -> int:
        return self.moves + self.undos + self.hints

    @property
    def rank_key(self) -> tuple[int, int, int]:
        """Lower is better."""
        return self.assisted, self.effort, _NO_TIME if self.untimed else self.seconds


class Entrant(NamedTuple):
    chat_id: int
    name: str | None  # None where its owner keeps it private


class Placing(NamedTuple):
    who: Entrant
    score: Score
    result: int = 0  # lower is earlier

    @property
    def chat_id(self) -> int:
        return self.who.chat_id


class Leader(NamedTuple):
    who: Entrant
    figure: int
    variant: Variant | None = None


async def add_first_win(session: Session, game: Game, day: date | None) -> None:
    """Does nothing if the chat has won this deal before."""
    await session.write(
        "INSERT OR IGNORE INTO first_wins SELECT chat_id, variant, number, ?, ?,"
        " sum(ply), sum(undos), round(sum(seconds)), (SELECT coalesce(max(id), 0) FROM results),"
        " count(acted_at), max(hints), max(batched)"
        " FROM games WHERE chat_id = ? AND variant = ? AND number = ?",
        [
            day and day.isoformat(),
            game.assisted,
            game.chat_id,
            game.deal.variant.id,
            game.deal.number,
        ],
    )


async def first_win(session: Session, chat_id: int, deal: DealSpec) -> Score | None:
    row = await session.row(
        f"SELECT {_SCORE} FROM first_wins w WHERE chat_id = ? AND variant = ? AND number = ?",
        [chat_id, deal.variant.id, deal.number],
    )
    return Score(*row) if row else None


async def best_of_day(session: Session, day: date, variant: Variant, limit: int) -> list[Placing]:
    rows = await session.rows(
        f"SELECT c.id, {_PUBLIC_NAME}, {_SCORE} FROM first_wins w JOIN chats c ON c.id = w.chat_id"
        f" WHERE w.day = ? AND w.variant = ? ORDER BY {_RANK} LIMIT ?",
        [day.isoformat(), variant.id, limit],
    )
    return [Placing(Entrant(*row[:2]), Score(*row[2:])) for row in rows]


async def most_wins(session: Session, limit: int) -> list[Leader]:
    rows = await session.rows(
        f"SELECT c.id, {_PUBLIC_NAME}, wins FROM chats c WHERE {_RANKED_PLAYER}"
        " ORDER BY wins DESC, last_win LIMIT ?",
        [limit],
    )
    return [Leader(Entrant(id_, name), wins) for id_, name, wins in rows]


async def highest_levels(session: Session, limit: int) -> list[Leader]:
    """Each player once, with their best variant."""
    rows = await session.rows(
        f"SELECT c.id, {_PUBLIC_NAME}, l.level, l.variant"
        " FROM level_progress l CROSS JOIN chats c ON c.id = l.chat_id WHERE c.telegram_id > 0"
        " ORDER BY l.level DESC, l.result, l.chat_id LIMIT ?",
        [limit * len(VARIANTS)],
    )
    leaders: dict[int, Leader] = {}
    for id_, name, level, variant in rows:
        leaders.setdefault(id_, Leader(Entrant(id_, name), level, VARIANTS[variant]))
    return list(leaders.values())[:limit]


async def leaders_of(
    session: Session, variant: Variant, by: Literal["wins", "levels"], limit: int, chat_id: int
) -> dict[int, Leader]:
    """In one game, by place: the first few, and that chat."""
    rows = await session.rows(
        f"SELECT place, c.id, {_PUBLIC_NAME}, figure FROM (SELECT chat_id, figure,"
        f" row_number() OVER (ORDER BY figure DESC, latest, chat_id) place FROM ({_IN_A_GAME[by]}))"
        " JOIN chats c ON c.id = chat_id WHERE place <= ?2 OR chat_id = ?3",
        [variant.id, limit, chat_id],
    )
    return {place: Leader(Entrant(id_, name), count, variant) for place, id_, name, count in rows}


async def place_of_day(
    session: Session, day: date, variant: Variant, chat_id: int
) -> tuple[int, Score] | None:
    own = await session.row(
        f"SELECT {_RANK}, {_SCORE} FROM first_wins w INDEXED BY first_wins_by_day"
        " WHERE chat_id = ? AND day = ? AND variant = ?",
        [chat_id, day.isoformat(), variant.id],
    )
    if own is None:
        return None
    ((ahead,),) = await session.rows(
        "SELECT count(*) FROM first_wins w WHERE day = ? AND variant = ?"
        f" AND ({_RANK}) < (?, ?, ?, ?)",
        [day.isoformat(), variant.id, *own[:4]],
    )
    return ahead + 1, Score(*own[4:])


async def place_by_wins(session: Session, chat_id: int) -> tuple[int, int] | None:
    """The place, and the wins."""
    row = await session.row(
        f"SELECT 1 + (SELECT count(*) FROM chats WHERE {_RANKED_PLAYER} AND wins >= c.wins"
        " AND (wins > c.wins OR last_win < c.last_win)), wins"
        " FROM chats c WHERE id = ? AND wins > 0",
        [chat_id],
    )
    return (row[0], row[1]) if row else None


async def place_by_levels(session: Session, chat_id: int) -> tuple[int, int, Variant] | None:
    """The place, and the levels won in the chat's best variant."""
    own = await session.row(
        "SELECT level, result, variant FROM level_progress WHERE chat_id = ?"
        " ORDER BY level DESC, result LIMIT 1",
        [chat_id],
    )
    if own is None:
        return None
    ((ahead,),) = await session.rows(
        "SELECT count(DISTINCT chat_id) FROM level_progress WHERE level >= ?1"
        " AND (level > ?1 OR result < ?2)"
        " AND chat_id NOT IN (SELECT id FROM chats WHERE telegram_id < 0)",
        own[:2],
    )
    return ahead + 1, own[0], VARIANTS[own[2]]


async def group_dailies(
    session: Session, group_id: int, first: date, last: date
) -> list[tuple[date, Variant, Placing]]:
    """The members' daily wins between two dates, best first."""
    rows = await session.rows(
        f"SELECT w.day, w.variant, c.id, c.name, w.result, {_SCORE} FROM members m"
        " CROSS JOIN first_wins w INDEXED BY first_wins_by_day ON w.chat_id = m.player_id"
        " CROSS JOIN chats c ON c.id = m.player_id"
        f" WHERE m.group_id = ? AND w.day BETWEEN ? AND ? ORDER BY {_RANK}, c.id",
        [group_id, first.isoformat(), last.isoformat()],
    )
    names = await rosters.names(session, group_id)
    return [
        (
            date.fromisoformat(day),
            VARIANTS[variant],
            Placing(Entrant(id_, names.get(id_, name)), Score(*score), result),
        )
        for day, variant, id_, name, result, *score in rows
    ]


async def group_attempts(
    session: Session, group_id: int, day: date, variant: Variant, opened_by: float
) -> list[tuple[Entrant, bool]]:
    """The members who have opened that daily but not won it, and whether each has given up."""
    rows = await session.rows(
        "SELECT c.id, c.name, g.ending IS 'given up', max(g.laid) FROM dailies d"
        " CROSS JOIN members m ON m.group_id = ?1 CROSS JOIN games g ON g.chat_id = m.player_id"
        " AND g.variant = d.variant AND g.number = d.number AND g.day = d.day"
        " CROSS JOIN chats c ON c.id = m.player_id"
        " WHERE d.owner = 0 AND d.day = ?2 AND d.variant = ?3 AND g.dealt_at < ?4"
        " AND NOT EXISTS (SELECT 1 FROM first_wins"
        " WHERE chat_id = c.id AND variant = d.variant AND number = d.number) GROUP BY c.id",
        [group_id, day.isoformat(), variant.id, opened_by],
    )
    names = await rosters.names(session, group_id)
    return [(Entrant(id_, names.get(id_, name)), bool(gave_up)) for id_, name, gave_up, _ in rows]


async def duels(
    session: Session, group_id: int, player_id: int, today: date, dailies: int
) -> list[tuple[Entrant, int, int]]:
    """Against each member: how many of their last dailies the player did better on, and worse.

    A win beats a game that was begun and not won, once its day is over.
    """
    own, theirs = (_RANK.replace("w.", f"{alias}.") for alias in "ab")
    won_by = "{0}.variant = own.variant AND {0}.number = own.number AND {0}.day IS NOT NULL"
    rows = await session.rows(
        "WITH own AS (SELECT DISTINCT day, variant, number FROM games"
        " WHERE chat_id = ?2 AND day IS NOT NULL AND acted_at IS NOT NULL AND on_time"
        " ORDER BY day DESC LIMIT ?4),"
        " met AS (SELECT m.player_id, CASE"
        f" WHEN a.day IS NOT NULL AND b.day IS NOT NULL THEN ({own}) < ({theirs})"
        " WHEN own.day < ?3 AND coalesce(a.day, b.day) IS NOT NULL THEN b.day IS NULL END better"
        " FROM own CROSS JOIN members m ON m.group_id = ?1 AND m.player_id != ?2"
        f" LEFT JOIN first_wins a ON a.chat_id = ?2 AND {won_by.format('a')}"
        f" LEFT JOIN first_wins b ON b.chat_id = m.player_id AND {won_by.format('b')}"
        " WHERE EXISTS (SELECT 1 FROM games WHERE chat_id = m.player_id AND variant = own.variant"
        " AND number = own.number AND acted_at IS NOT NULL AND on_time))"
        " SELECT c.id, c.name, sum(better), sum(NOT better) FROM met"
        " JOIN chats c ON c.id = player_id WHERE better IS NOT NULL"
        " GROUP BY c.id ORDER BY count(*) DESC, c.id",
        [group_id, player_id, today.isoformat(), dailies],
    )
    names = await rosters.names(session, group_id)
    return [(Entrant(id_, names.get(id_, name)), won, lost) for id_, name, won, lost in rows]
