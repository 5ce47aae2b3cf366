"""Puzzle ratings, first answers, players' own puzzles, and those that groups were asked.

A player is named by their Telegram id, and kept by their chat's, so all of it goes with the chat.
"""

from typing import NamedTuple

from storage.database import Session

_PLAYER = "(SELECT id FROM chats WHERE telegram_id = ?1)"


class Rating(NamedTuple):
    mean: float
    doubt: float


class FirstAnswer(NamedTuple):
    choice: int
    solved: bool
    points: int | None  # that the rating gained or lost; None if the puzzle is not rated


class Count(NamedTuple):
    solved: int
    answered: int


async def rating(session: Session, user_id: int) -> Rating | None:
    sql = f"SELECT mean, doubt FROM puzzle_ratings WHERE player_id = {_PLAYER}"
    row = await session.row(sql, [user_id])
    return Rating(*row) if row else None


async def keep_rating(session: Session, user_id: int, new: Rating) -> None:
    sql = f"INSERT OR REPLACE INTO puzzle_ratings VALUES ({_PLAYER}, ?, ?)"
    await session.write(sql, [user_id, *new])


async def first_answer(session: Session, user_id: int, puzzle_id: str) -> FirstAnswer | None:
    row = await session.row(
        "SELECT choice, solved, points FROM puzzle_answers"
        f" WHERE player_id = {_PLAYER} AND puzzle = ?",
        [user_id, puzzle_id],
    )
    return FirstAnswer(row[0], bool(row[1]), row[2]) if row else None


async def add_answer(session: Session, user_id: int, puzzle_id: str, answer: FirstAnswer) -> None:
    sql = f"INSERT INTO puzzle_answers VALUES ({_PLAYER}, ?, ?, ?, ?)"
    await session.write(sql, [user_id, puzzle_id, *answer])


async def answered(session: Session, user_id: int) -> set[str]:
    sql = f"SELECT puzzle FROM puzzle_answers WHERE player_id = {_PLAYER}"
    return {id_ for (id_,) in await session.rows(sql, [user_id])}


async def own_count(session: Session, user_id: int) -> Count:
    sql = f"SELECT total(solved), count(*) FROM puzzle_answers WHERE player_id = {_PLAYER}"
    ((solved, count),) = await session.rows(sql, [user_id])
    return Count(int(solved), count)


async def add_mistake(
    session: Session, user_id: int, puzzle_id: str, due: float, row: tuple[str, ...]
) -> None:
    sql = f"INSERT OR IGNORE INTO own_puzzles VALUES ({_PLAYER}, ?, ?, ?)"
    await session.write(sql, [user_id, puzzle_id, due, "\t".join(row)])


async def mistake(
    session: Session, user_id: int, puzzle_id: str, now: float
) -> tuple[str, ...] | None:
    sql = f"SELECT packed FROM own_puzzles WHERE player_id = {_PLAYER} AND puzzle = ? AND due <= ?"
    row = await session.row(sql, [user_id, puzzle_id, now])
    return tuple(row[0].split("\t")) if row else None


async def mistakes_due(session: Session, user_id: int, now: float) -> list[tuple[str, ...]]:
    """Those that have not been answered, the oldest first."""
    rows = await session.rows(
        "SELECT packed FROM own_puzzles LEFT JOIN puzzle_answers USING (player_id, puzzle)"
        f" WHERE player_id = {_PLAYER} AND due <= ? AND choice IS NULL ORDER BY due",
        [user_id, now],
    )
    return [tuple(packed.split("\t")) for (packed,) in rows]


async def pose(session: Session, group_id: int, puzzle_id: str) -> None:
    sql = "INSERT OR IGNORE INTO group_puzzles (group_id, puzzle) VALUES (?, ?)"
    await session.write(sql, [group_id, puzzle_id])


async def posed(session: Session, group_id: int) -> list[str]:
    """The latest last."""
    sql = "SELECT puzzle FROM group_puzzles WHERE group_id = ? ORDER BY id"
    return [id_ for (id_,) in await session.rows(sql, [group_id])]


async def add_to_group(session: Session, user_id: int, group_id: int, puzzle_id: str) -> None:
    await session.write(
        f"INSERT OR IGNORE INTO group_answers SELECT id, {_PLAYER} FROM group_puzzles"
        " WHERE group_id = ? AND puzzle = ?",
        [user_id, group_id, puzzle_id],
    )


async def group_count(session: Session, group_id: int, puzzle_id: str) -> Count:
    ((solved, count),) = await session.rows(
        "SELECT total(solved), count(*) FROM group_puzzles JOIN group_answers ON posed_id = id"
        " JOIN puzzle_answers USING (player_id, puzzle) WHERE group_id = ? AND puzzle = ?",
        [group_id, puzzle_id],
    )
    return Count(int(solved), count)
