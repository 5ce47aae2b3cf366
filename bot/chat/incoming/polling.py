"""Long polling. The library's Updater confirms updates before they are stored, so we poll."""

import asyncio
from time import monotonic
from typing import Any

from telegram import Bot

from bot.chat.api.calls import Timing, call_unparsed
from bot.chat.incoming.events import UPDATE_TYPES
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.watched import WatchedCalls

POLL_SECONDS = 30


async def poll(api: Bot, intake: Intake, timing: Timing) -> None:
    calls, offset = WatchedCalls(intake.service.office.health, timing), None

    async def fetch() -> Any:
        seconds = 0 if calls.unreachable else POLL_SECONDS  # so that a recovery shows at once
        wanted = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_TYPES}
        # Unparsed, since `get_updates` fails a whole batch for one update that it cannot read.
        return await call_unparsed(api, "getUpdates", wanted, read_timeout=seconds + timing.read)

    await calls.persist(api.delete_webhook, "long polling")
    while True:
        started = monotonic()
        updates = await calls.persist(fetch, "long polling")
        await intake.accept(updates)
        # Ids may restart lower after an idle week, so an offset is not kept once it is confirmed.
        offset = updates[-1]["update_id"] + 1 if updates else None
        # Under load, fewer and fuller batches cost less. A quiet bot never waits here.
        await asyncio.sleep(started + timing.poll_gap - monotonic())
