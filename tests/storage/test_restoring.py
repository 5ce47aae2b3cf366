"""`scorpion-bot restore`, and a database that is damaged."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli import main
from storage.database import open_database
from storage.errors import UnusableDatabase
from storage.operations.backup import back_up


def run(database, *arguments):
    settings = {"SCORPION_DB": str(database), "TELEGRAM_BOT_TOKEN": ""}
    return CliRunner().invoke(main, list(map(str, arguments)), env=settings)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def count_games(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


@pytest.fixture
async def killed(world, ann, tmp_path):
    """A backup with one game, and the files as `kill -9` leaves them after a second."""
    live, folder = world.config.database, tmp_path / "killed"
    await ann.send("/new scorpion 331")
    back_up(live, tmp_path / "backup.db")
    await ann.send("/new wasp 5")
    folder.mkdir()
    for suffix in "", "-wal", "-shm", ".lock":
        shutil.copy(f"{live}{suffix}", folder)
    return folder / live.name, tmp_path / "backup.db"


async def test_it_takes_the_backup_and_keeps_the_old_database_with_its_log(killed):
    database, backup = killed
    result = run(database, "restore", backup)
    assert result.exit_code == 0
    assert count_games(result.output.split()[-1]) == 2
    async with open_database(database) as opened:
        assert not opened.writer.damage
    assert count_games(database) == 1


@pytest.mark.parametrize("flaw", ["damaged", "cut short", "missing", "text", "itself"])
def test_a_bad_backup_changes_nothing(killed, flaw):
    database, backup = killed
    sound = backup.read_bytes()
    backup.unlink()
    spoiled = {"damaged": sound[:-4096] + bytes(4096), "cut short": sound[:-8192], "text": b"hello"}
    if flaw in spoiled:
        backup.write_bytes(spoiled[flaw])
    before = contents(database.parent)
    result = run(database, "restore", database if flaw == "itself" else backup)
    assert (result.exit_code, result.output[:6]) == (1, "Error:")
    assert contents(database.parent) == before


async def test_it_refuses_while_the_bot_is_serving(world, ann, killed):
    result = run(world.config.database, "restore", killed[1])
    assert (result.exit_code, "stop it first" in result.output) == (1, True)
    assert "Wasp · Deal 5" in (await ann.send("/board")).text


async def test_a_backup_that_was_copied_beside_an_old_log_is_not_served(killed):
    database, backup = killed
    shutil.copy(backup, database)
    with pytest.raises(UnusableDatabase, match="scorpion-bot restore"):
        async with open_database(database):
            pass
    assert database.read_bytes() == backup.read_bytes()
    checked = await asyncio.to_thread(run, database, "check")
    assert (checked.exit_code, "scorpion-bot restore" in checked.output) == (1, True)
    assert run(database, "restore", backup).exit_code == 0


@pytest.mark.parametrize("after_a_crash", [False, True])
async def test_damage_fails_the_health_check_and_stops_all_writes(
    world, ann, bob, caplog, after_a_crash
):
    await ann.send("/new scorpion 331")
    await world.stop()
    path = world.config.database
    ((page,),) = world.sql("SELECT rootpage FROM sqlite_master WHERE name = 'level_progress'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    if after_a_crash:
        path.with_name(f"{path.name}-wal").touch()
    await world.restart()
    health = world.service.office.health
    assert (await health.parts())["database"] != after_a_crash

    await ann.send("/stats")
    assert "scorpion-bot restore" in caplog.text
    assert not (await health.parts())["database"]
    assert "not saved" in (await bob.send("/new wasp 5")).text
    assert count_games(path) == 1
    assert "scorpion-bot restore" in (await asyncio.to_thread(run, path, "check")).output
