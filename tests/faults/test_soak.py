"""Seeded storms against the real process. The seed fixes the choices, but not the timing."""

import asyncio
import os
import random
import time
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from benchmarks.process import is_alive, until
from engine.variants import VARIANTS
from tests.faults.model import Model, full_disk, live_boards, locked, read
from tests.support.company import order_reminders

SEED = int(os.environ.get("SOAK_SEED", "1"))
STORM_SECONDS = 130
WRITES = ("sendPhoto", "sendMessage", "editMessageMedia", "deleteMessage", "answerCallbackQuery")


class Storm:
    def __init__(self, bot, private_chats, groups):
        self.bot, self.tg = bot, bot.tg
        self.chance, self.counts = random.Random(SEED), Counter()
        self.reminded = []
        chats = [self.tg.private(self.tg.user("Ann")) for _ in range(private_chats)]
        for _ in range(groups):
            chats.append(self.tg.group("Family", [self.tg.user("Bob")]))
            chats[-1].add_bot()
        variants = self.chance.sample(list(VARIANTS.values()), len(chats))
        self.models = [
            Model(bot.tg, bot.database, chat, 331 + index, variants[index])
            for index, chat in enumerate(chats)
        ]

    async def reminders(self):
        """Enough of them to be under way during the next faults."""
        self.reminded += order_reminders(self.tg, self.bot.sql, 30, int(time.time()))

    async def check_reminders(self):
        due = "SELECT 1 FROM schedule WHERE due <= ?"
        await until(lambda: not read(self.bot.database, due, time.time()), seconds=200)
        arrived = Counter(len(chat.bot_messages) for chat in self.reminded)
        assert set(arrived) <= {0, 1}
        assert arrived[1] > 2 * arrived[0]
        self.counts.update({"reminders sent": arrived[1], "reminders lost": arrived[0]})

    def act(self):
        model = self.chance.choice(self.models)
        if (boards := live_boards(model.chat)) and self.chance.random() < 0.5:
            odd = self.chance.choice([{}, {}, {}, {"expired": True}, {"inaccessible": True}])
            model.tap(self.chance.choice(boards), self.chance, **odd)
        else:
            model.type(self.chance)
        self.counts["actions"] += 1
        if self.chance.random() < 0.05:
            self.tg.deliver_again()
            self.counts["duplicates"] += 1

    async def play(self, seconds, gap=0.06):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.act()
            await asyncio.sleep(min(self.chance.expovariate(1 / gap), left))

    async def kill(self):
        children = self.bot.children
        assert self.bot.running, self.bot.output
        await self.bot.kill()
        await until(lambda: not any(map(is_alive, children)))
        assert read(self.bot.database, "PRAGMA integrity_check") == [("ok",)]
        for model in self.models:
            model.check_nothing_shown_is_lost()
            model.excuse_unrecorded_boards()
        owed = read(self.bot.database, "SELECT 1 FROM postings WHERE owed > shown")
        self.counts.update({"kills": 1, "kills with a board owed": bool(owed)})
        self.counts["kills with an update unhandled"] += self.has_unhandled()

    def has_unhandled(self):
        return bool(read(self.bot.database, "SELECT 1 FROM waiting_updates"))

    async def handled(self):
        await self.tg.confirmed(60)
        await until(lambda: not self.has_unhandled())

    async def check(self):
        await self.handled()
        await self.check_reminders()
        for model in self.models:
            await model.caught_up(100)
        assert await self.bot.stop() == 0
        for model in self.models:
            await model.caught_up(0.1)
        calls = self.tg.calls
        self.counts["changes to games"] = sum(model.revision for model in self.models)
        self.counts["calls"] = len(calls)
        self.counts["calls spoilt"] = sum(call.status in (0, 429, 500, 502) for call in calls)
        self.counts["stray copies"] = sum(len(live_boards(model.chat)) - 1 for model in self.models)
        print(f"\nseed {SEED}, {len(self.models)} chats agree with the model: {dict(self.counts)}")

    async def crash(self):
        await self.kill()
        await self.play(0.2)
        await self.bot.start()

    async def restart(self):
        assert await self.bot.stop(5) == 0
        for model in self.models:
            model.excuse_unrecorded_boards()
        await self.play(0.2)
        await self.bot.start()

    async def outage(self):
        await self.tg.go_unreachable()
        await self.play(1)
        await self.tg.come_back()

    async def hang(self):
        self.tg.fail_next(self.chance.choice(WRITES), succeed_then_hang=True)

    async def deleted_board(self):
        model = self.chance.choice(self.models)
        for board in live_boards(model.chat):
            model.chat.delete(board)
        model.type(self.chance)

    async def shut_out(self):
        model = self.chance.choice(self.models)
        chat = model.chat
        leave, come_back = (
            (chat.block, chat.unblock) if chat.id > 0 else (chat.kick_bot, chat.add_bot)
        )
        model.type(self.chance)
        leave()
        await asyncio.sleep(self.chance.random())
        come_back()
        model.type(self.chance)

    async def no_photos(self):
        self.chance.choice(self.models[-2:]).chat.forbid_photos()

    async def upgrade(self):
        groups = [model.chat for model in self.models if model.chat.id < 0]
        if basic := [group for group in groups if not group.is_supergroup]:
            basic[0].upgrade()

    async def dead_worker(self):
        for child in self.bot.children:
            with suppress(psutil.NoSuchProcess):
                if "--multiprocessing-fork" in child.cmdline():
                    child.kill()

    async def storage_failure(self):
        await self.handled()
        with self.chance.choice([locked(self.bot.database), full_disk(self.bot)]):
            for model in self.chance.sample(self.models, 3):
                model.type(self.chance, saved=False)
            await self.tg.confirmed(60)
            self.tg.deliver_again()
            if killed := self.chance.random() < 0.5:
                await self.kill()
        if killed:
            await self.bot.start()


@pytest.mark.parametrize("kills", [1, pytest.param(100, marks=pytest.mark.soak)])
async def test_no_move_is_lost_or_doubled_by_kills_at_random_moments(bot, tg, kills):
    tg.options.latency = 0.02
    storm = Storm(bot, private_chats=5, groups=1)
    await bot.start()
    for _ in range(kills):
        await storm.reminders()
        await storm.play(storm.chance.uniform(0, 0.5), gap=0.03)
        await storm.kill()
        await storm.play(0.05, gap=0.03)
        if storm.chance.random() < 0.1:
            bot.launch()  # the next kill lands in the start-up
            await asyncio.sleep(storm.chance.uniform(0.3, 1))
        else:
            await bot.start()
    await bot.says("Inline mode:")
    await storm.check()


@pytest.mark.soak
async def test_every_fault_together(bot, tg):
    tg.options.latency, tg.options.flood_limits = 0.02, True
    storm = Storm(bot, private_chats=len(VARIANTS) - 4, groups=4)
    await bot.start()
    tg.fail_randomly(0.05, seed=SEED)
    faults = [
        storm.crash, storm.restart, storm.outage, storm.hang, storm.deleted_board,
        storm.shut_out, storm.no_photos, storm.upgrade, storm.dead_worker,
        storm.storage_failure, storm.reminders,
    ]  # fmt: skip
    end = time.monotonic() + STORM_SECONDS
    while time.monotonic() < end:
        for fault in storm.chance.sample(faults, len(faults)):
            await storm.play(storm.chance.uniform(0.2, 1.5))
            await fault()
            storm.counts[fault.__name__] += 1
    tg.stop_failing()
    await storm.check()
