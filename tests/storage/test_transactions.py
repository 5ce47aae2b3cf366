import asyncio

import pytest

from storage import migrations
from storage.database import open_database
from storage.errors import StorageError, UnusableDatabase

ADD = "INSERT INTO chats (telegram_id) VALUES (?)"


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "a.db") as database:
        yield database


async def ids(database):
    async with database.session() as session:
        return [id_ for (id_,) in await session.rows("SELECT telegram_id FROM chats ORDER BY 1")]


async def test_of_transactions_that_commit_together_only_the_faulty_fail_and_wholly(database):
    async def add(*telegram_ids, then="SELECT 1"):
        async with database.session() as session:
            await session.write_many(ADD, [(id_,) for id_ in telegram_ids])
            await session.write(then, must_match=True)

    attempts = (add(1, 2), add(3, 1), add(4, then="SELECT 1 WHERE 0"), add(5))
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, True, False]
    assert await ids(database) == [1, 2, 5]


@pytest.mark.parametrize("reads_back", [False, True])
async def test_a_session_sees_its_own_writes_and_an_error_undoes_them(database, reads_back):
    with pytest.raises(ZeroDivisionError):
        async with database.session() as session:
            await session.write(ADD, [1])
            if reads_back:
                assert await session.rows("SELECT telegram_id FROM chats") == [(1,)]
            assert await ids(database) == []
            raise ZeroDivisionError
    async with database.session() as session:
        await session.write(ADD, [2])
    assert await ids(database) == [2]


async def test_a_migration_commits_with_its_version_or_not_at_all(tmp_path, monkeypatch):
    path, released = tmp_path / "a.db", list(migrations.MIGRATIONS)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, "CREATE TABLE a (b); nonsense"])
    with pytest.raises(UnusableDatabase):
        async with open_database(path):
            pass
    assert migrations.schema_version(path) == len(released)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, "CREATE TABLE a (b)"])
    async with open_database(path):
        assert migrations.schema_version(path) == len(released) + 1
