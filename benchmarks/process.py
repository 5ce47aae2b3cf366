"""The real `scorpion-bot run`, as a process of its own, speaking HTTP to the stand-in.

async with StandIn() as tg, BotProcess(tg, folder) as bot:
    await bot.start()
"""

import asyncio
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psutil

from bot.config import NAMES

COMMAND = str(Path(sys.executable).with_name("scorpion-bot"))
PATIENCE = 60


async def until(condition, complaint=str, seconds=PATIENCE):
    """The condition's first true value, for state that announces no changes."""
    try:
        async with asyncio.timeout(seconds):
            while not (value := condition()):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
    except TimeoutError:
        raise AssertionError(f"Still waiting after {seconds} s. {complaint()}") from None
    return value


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class BotProcess:
    """Can be started again after it ends. `settings` are environment variables."""

    def __init__(self, tg, folder, **settings):
        self.tg, self.folder = tg, Path(folder)
        self.settings = {
            "TELEGRAM_BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": tg.url,
            "SCORPION_DB": self.folder / "scorpion.db",
            **settings,
        }
        self._process = None
        self._logs = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        if self.running:
            await self.kill()

    @property
    def database(self):
        return Path(self.settings["SCORPION_DB"])

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """What the latest run has printed and logged."""
        return self._logs[-1].read_text(errors="replace")

    @property
    def all_output(self):
        return "".join(log.read_text(errors="replace") for log in self._logs)

    @property
    def children(self):
        """The workers and their resource tracker, as psutil processes."""
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.pid).children(recursive=True)
        return []

    def _options(self):
        inherited = {name: value for name, value in os.environ.items() if name not in NAMES}
        settings = {name: str(value) for name, value in self.settings.items()}
        return {"env": inherited | settings, "cwd": self.folder, "stdin": subprocess.DEVNULL}

    def launch(self):
        assert not self.running
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".log", delete=False) as log:
            self._logs.append(Path(log.name))
            self._process = subprocess.Popen(
                [COMMAND, "run"], stdout=log, stderr=log, **self._options()
            )

    async def start(self):
        """Returns once the bot is serving."""
        self.launch()
        await self.says("Inline mode:")

    async def says(self, text):
        await until(lambda: text in self.output or not self.running, lambda: self.output)
        assert text in self.output, self.output

    async def exited(self, seconds=PATIENCE):
        """Returns the exit status."""
        await until(lambda: not self.running, lambda: self.output, seconds)
        return self._process.returncode

    def signal(self, number):
        self._process.send_signal(number)

    async def stop(self, seconds=PATIENCE):
        self.signal(signal.SIGTERM)
        return await self.exited(seconds)

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.exited()

    async def command(self, *arguments):
        """Runs another `scorpion-bot` command with the same settings, to its end."""
        return await asyncio.to_thread(
            subprocess.run,
            [COMMAND, *map(str, arguments)],
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **self._options(),
        )

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()
