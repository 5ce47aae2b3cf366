"""Whom the bot knows of in each group, and names that tell them apart there."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from storage.database import Session

_NAME_LETTERS, _DETAIL_LETTERS = 13, 13  # so that a screen never cuts off what tells them apart
_COLUMNS = "r.user_id, r.name, r.surname, r.username, r.seen_at"


class Person(NamedTuple):
    user_id: int
    name: str
    surname: str = ""
    username: str = ""
    seen_at: float = 0  # 0 if they are not known to have been in the group


async def note(session: Session, group_id: int, person: Person) -> None:
    await session.write(
        "INSERT INTO rosters VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
        " SET name = ?3, surname = ?4, username = ?5, seen_at = max(seen_at, ?6)",
        [group_id, *person],
    )


async def set_seen(session: Session, group_id: int, user_id: int, at: float) -> None:
    await session.write(
        "INSERT INTO rosters (group_id, user_id, seen_at) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET seen_at = ?3",
        [group_id, user_id, at],
    )


async def remove(session: Session, group_id: int, user_id: int) -> None:
    await session.write(
        "DELETE FROM rosters WHERE group_id = ? AND user_id = ?", [group_id, user_id]
    )


async def find(session: Session, group_id: int, user_id: int) -> Person | None:
    sql = f"SELECT {_COLUMNS} FROM rosters r WHERE group_id = ? AND user_id = ?"
    return next((Person(*row) for row in await session.look_up(sql, [group_id, user_id])), None)


async def name_of(session: Session, group_id: int, user_id: int, name: str) -> str:
    sql = f"SELECT {_COLUMNS} FROM rosters r WHERE group_id = ? AND name = ? ORDER BY id"
    namesakes = [Person(*row) for row in await session.look_up(sql, [group_id, name])]
    return _tell_apart(namesakes).get(user_id, name)


async def names(session: Session, group_id: int) -> dict[int, str]:
    """Of those who share a first name, by the ids of their own chats."""
    rows = await session.rows(
        f"SELECT c.id, {_COLUMNS} FROM rosters r LEFT JOIN chats c ON c.telegram_id = user_id"
        " WHERE group_id = ?1 AND r.name IN (SELECT name FROM rosters WHERE group_id = ?1"
        " AND name != '' GROUP BY name HAVING count(*) > 1) ORDER BY r.id",
        [group_id],
    )
    by_name, chat_ids = defaultdict[str, list[Person]](list), {}
    for chat_id, *columns in rows:
        person = Person(*columns)
        by_name[person.name].append(person)
        chat_ids[person.user_id] = chat_id
    return {
        chat_ids[user_id]: name
        for namesakes in by_name.values()
        for user_id, name in _tell_apart(namesakes).items()
    }


def _tell_apart(namesakes: Sequence[Person]) -> dict[int, str]:
    """By surname, or else by username, or else by the order in which the bot met them."""
    if len(namesakes) < 2:
        return {}
    surnames = [person.surname[:_DETAIL_LETTERS] for person in namesakes]
    usernames = [person.username[:_DETAIL_LETTERS] for person in namesakes]
    found = {}
    for index, person in enumerate(namesakes):
        surname, username = surnames[index], usernames[index]
        if surname and surnames.count(surname) == 1 and not surname.startswith("("):
            detail = surname
        elif username and usernames.count(username) == 1:
            detail = f"({username})"
        else:
            detail = f"({index + 1})"
        found[person.user_id] = f"{person.name[:_NAME_LETTERS]} {detail}"
    return found
