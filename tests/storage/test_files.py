"""The database's files, when they are damaged, read-only, or hold what was erased."""

import asyncio
import os
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from storage.chats.erasure import scrub
from storage.database import open_database
from storage.errors import UnusableDatabase
from storage.migrations import read_migrations, schema_version
from storage.models import Settings
from storage.operations.backup import back_up
from tests.support.games import system_tool

ADD = "INSERT INTO chats (id, telegram_id, name) VALUES (?1, ?1, printf('Name%05d', ?1))"


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "data" / "a-demo.db"
    async with open_database(path) as database, database.session() as session:
        await session.write_many(ADD, [(id_,) for id_ in range(1, 300)])
    return path


def test_a_damaged_database_never_replaces_a_backup(path, tmp_path):
    backup, sound = tmp_path / "backup.db", path.read_bytes()
    back_up(path, backup)
    good = backup.read_bytes()
    for at in range(0, len(sound), 4096):
        path.write_bytes(sound[:at] + bytes(4096) + sound[at + 4096 :])
        with pytest.raises(UnusableDatabase, match=f"{path.name} (is damaged|cannot be read)"):
            back_up(path, backup)
        assert backup.read_bytes() == good


@pytest.mark.parametrize("suffix", ["", "-wal", ".lock"])
def test_a_backup_never_takes_the_place_of_a_live_file(path, suffix):
    with pytest.raises(UnusableDatabase, match="live database"):
        back_up(path, path.with_name(path.name + suffix))


DEMO = ["-m", "bot", "demo", "--port", "0"]
OPENING = [  # the step of it that refuses, without the bot's imports
    "-c",
    "import asyncio, pathlib, sys; from storage.database import open_database\n"
    "asyncio.run(open_database(pathlib.Path(sys.argv[1])).__aenter__())",
]


@pytest.mark.parametrize("name", ["a-demo.db", "a-demo.db-wal", ""])
def test_a_read_only_database_stops_the_start(path, name):
    command = DEMO if name == path.name else [*OPENING, path]
    locked = path.parent / name
    locked.touch()
    locked.chmod(0o500)
    # Without this capability, root is bound by a file's mode like anyone else.
    bound = [system_tool("setpriv"), "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    result = subprocess.run(
        [*bound, sys.executable, *command],
        env=os.environ | {"SCORPION_DB": str(path.with_name("a.db"))},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 1
    assert f"{locked} is read-only" in result.stderr


def test_a_directory_is_called_one(tmp_path):
    with pytest.raises(UnusableDatabase, match="is a directory"):
        schema_version(tmp_path)


def test_an_unknown_key_costs_no_known_one():
    assert Settings.from_json('{"later": [1], "back": "red"}') == Settings(back="red")


def test_only_numbered_scripts_are_migrations_and_none_may_be_missing(tmp_path):
    for name in ("001_a.sql", "002_b.sql", ".DS_Store", "001_a.sql~", "002_b copy.sql", "x.sql"):
        (tmp_path / name).write_text(name)
    assert read_migrations(tmp_path) == ["001_a.sql", "002_b.sql"]
    (tmp_path / "004_d.sql").touch()
    with pytest.raises(UnusableDatabase, match="where migration 003 should be"):
        read_migrations(tmp_path)


def names_in_files(path):
    raw = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return {int(number) for number in re.findall(rb"Name(\d{5})", raw)}


async def test_scrubbing_leaves_no_erased_name_in_any_file_though_our_reader_is_busy(path):
    chance = random.Random(0)
    async with open_database(path) as database:
        async with database.session() as session:
            await session.write_many(ADD, [(n,) for n in chance.sample(range(300, 3000), 2700)])
            await session.write_many(  # rows that grow and shrink move between pages
                "UPDATE chats SET settings = ? WHERE id = ?",
                [(" " * chance.randrange(150), chance.randrange(3000)) for _ in range(9000)],
            )
        slow_read = asyncio.ensure_future(
            database.reader.execute_fetchall("SELECT sum(a.id * b.id) FROM chats a, chats b")
        )
        async with database.session() as session:
            await session.write("DELETE FROM chats WHERE id % 2 = 0")
        assert 2 in names_in_files(path)
        assert await scrub(database)
        assert names_in_files(path) == set(range(1, 3000, 2))
        assert await slow_read


async def test_scrubbing_says_when_another_program_is_in_the_way(path):
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as other:
            other.executescript("BEGIN; SELECT count(*) FROM chats")
            async with database.session() as session:
                await session.write("DELETE FROM chats")
            assert not await scrub(database)
        assert await scrub(database)
        assert names_in_files(path) == set()
