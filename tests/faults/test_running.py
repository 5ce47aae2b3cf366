"""What the operator of the real process sees."""

import logging
import sqlite3
import subprocess
from contextlib import closing

import aiohttp
import pytest

from benchmarks.process import COMMAND, BotProcess
from bot import logs
from bot.app import EXIT_CRASHED, run_until_stopped
from bot.listener import free_port
from storage.database import open_database
from storage.errors import UnusableDatabase
from storage.migrations import APPLICATION_ID
from tests.faults.model import Model
from tests.support.games import ROOT, system_tool


def complaints(bot):
    """All but the start-up's lines and the chatter of a healthy bot."""
    usual = ("Settings: ", "Database: ", "Bot: ", "Inline mode: ", " DEBUG ", " INFO ")
    return [line for line in bot.output.splitlines() if not any(word in line for word in usual)]


async def test_start_up_waits_for_telegram_and_logs_hold_no_token_or_text(bot, tg):
    await tg.go_unreachable()
    bot.launch()
    await bot.says("Telegram is unreachable")
    await tg.come_back()
    await bot.says("Inline mode")
    assert [line for line in bot.output.splitlines() if not line[0].isdigit()] == [
        "Settings: no .env file, only the environment",
        f"Database: {bot.database}",
        f"Bot: @{tg.username}, by long polling",
        "Inline mode: on",
    ]

    chat = tg.private(tg.user("Rumpelstiltskin"))
    tg.fail_next("sendMessage", drop=True)
    tg.world.updates.add("message", {"text": "xyzzy in an update that cannot be read"})
    chat.send("xyzzy")
    await Model(bot.tg, bot.database, chat).caught_up()
    assert await bot.stop() == 0
    assert "could not be read" in bot.output
    assert " DEBUG " in bot.output
    assert "xyzzy" not in bot.output
    assert "Rumpel" not in bot.output


async def test_a_bad_token_ends_it_with_one_line(bot):
    bot.settings["TELEGRAM_BOT_TOKEN"] = "123:not-the-token"
    bot.launch()
    assert await bot.exited() == 1
    (line,) = complaints(bot)
    assert "TELEGRAM_BOT_TOKEN: it is wrong or revoked" in line
    assert "not-the-token" not in bot.output


async def test_a_second_instance_is_named_and_a_revoked_token_ends_both(bot, tg, tmp_path):
    await bot.start()
    async with BotProcess(tg, tmp_path) as second:
        second.launch()
        assert await second.exited() == 1
        (line,) = complaints(second)
        assert "a second instance" in line
        await Model(bot.tg, bot.database, tg.private(tg.user("Ann"))).caught_up()

        second.settings["SCORPION_DB"] = tmp_path / "another.db"
        await second.start()
        await bot.says("a second instance is using this bot's token")
        await tg.polled()
        tg.revoke_token()
        assert await second.exited() == 1
        (line,) = [line for line in complaints(second) if "second instance" not in line]
        assert "wrong or revoked" in line


def newer_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA application_id = {APPLICATION_ID};"
            " PRAGMA user_version = 999; CREATE TABLE future (x)"
        )


def foreign_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (x)")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".log"}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer_database, "newer scorpion-bot"),
        (lambda path: path.write_text("Dear diary\n" * 100), "not a database"),
    ],
)
async def test_the_process_refuses_a_file_and_leaves_it_untouched(bot, tmp_path, make, cause):
    make(bot.database)
    before = contents(tmp_path)
    bot.launch()
    assert await bot.exited() == 1
    (line,) = complaints(bot)
    assert cause in line
    assert contents(tmp_path) == before


@pytest.mark.parametrize("make", [foreign_database, lambda path: path.write_text("\n")])
async def test_other_files_are_refused_too(tmp_path, make):
    make(tmp_path / "file")
    before = contents(tmp_path)
    with pytest.raises(UnusableDatabase):
        async with open_database(tmp_path / "file"):
            pass
    assert contents(tmp_path) == before


async def test_the_webhook_takes_only_updates_that_carry_its_secret(bot, tg):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    bot.settings.update(WEBHOOK_URL=url, WEBHOOK_PORT=port, WEBHOOK_SECRET="open-sesame")
    await bot.start()
    assert "by webhook" in bot.output
    model = Model(bot.tg, bot.database, tg.private(tg.user("Ann")))
    model.type()
    tg.deliver_again()
    await model.caught_up()

    forged = {"update_id": 1, "message": {**tg.last_update["message"], "text": "/undo"}}
    header = "X-Telegram-Bot-Api-Secret-Token"
    async with aiohttp.ClientSession() as client:
        for headers, body, status in [
            ({}, forged, 403),
            ({header: "open-sesam"}, forged, 403),
            ({header: "open-sesame"}, [], 400),
        ]:
            async with client.post(url, json=body, headers=headers) as response:
                assert response.status == status
    model.type()
    await model.caught_up()
    assert tg.calls_to("getUpdates") == []
    assert await bot.stop(5) == 0
    assert "open-sesame" not in bot.output


def test_a_traceback_holds_neither_the_token_nor_a_quoted_value():
    token, typed = "123:secret-part", "xyzzy"
    with pytest.raises(OSError, match="secret-part") as caught:
        try:
            int(typed)
        except ValueError as error:
            raise OSError(f"cannot reach /bot{token}/getMe") from error
    crash = (caught.type, caught.value, caught.tb)
    text = logs._Redacting(token).format(logging.makeLogRecord({"exc_info": crash}))
    assert "OSError: cannot reach /bot123:<token>/getMe" in text
    assert "int(typed)\nValueError" in text
    assert typed not in text


def test_a_crash_has_an_exit_status_of_its_own():
    async def crash():
        raise KeyError

    with pytest.raises(SystemExit) as caught:
        run_until_stopped(crash())
    assert caught.value.code == EXIT_CRASHED


def test_systemd_accepts_the_unit(tmp_path):
    text = (ROOT / "deploy" / "scorpion-bot.service").read_text()
    unit = tmp_path / "scorpion-bot.service"
    unit.write_text(text.replace("/opt/scorpion-bot/.venv/bin/scorpion-bot", COMMAND))
    command = [system_tool("systemd-analyze"), "verify", unit]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    assert unit.name not in result.stderr  # a misspelt setting is only a warning
