import re

import pytest

from benchmarks.process import BotProcess
from bot.demo.standin import StandIn
from tests.support.bot_api import schema_faults


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    """For the bot in this process. The real process keeps its own."""
    monkeypatch.setattr("bot.chat.runtime.DRAIN_SECONDS", 0)
    monkeypatch.setattr("storage.database.LOCK_WAIT_SECONDS", 0.1)


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg
    assert tg.violations == schema_faults(tg) == []


@pytest.fixture
async def bot(tg, tmp_path):
    async with BotProcess(tg, tmp_path, LOG_LEVEL="DEBUG") as bot:
        yield bot
    assert tg.token.partition(":")[2] not in bot.all_output
    assert not re.search("failed|crashed|could not be drawn", bot.all_output), bot.all_output
