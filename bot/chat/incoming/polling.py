"""Long polling. The library's Updater confirms updates before they are stored, so we poll."""

import asyncio
from functools import partial
from time import monotonic

from telegram import Bot

from bot.chat.api.calls import Timing, call_unparsed, persist
from bot.chat.incoming.events import UPDATE_TYPES
from bot.chat.incoming.intake import Intake

POLL_SECONDS = 30


async def poll(api: Bot, intake: Intake, timing: Timing) -> None:
    await persist(api.delete_webhook, timing, "long polling")
    # Unparsed, since `get_updates` fails a whole batch for one update that it cannot read.
    fetch = partial(call_unparsed, api, "getUpdates", read_timeout=POLL_SECONDS + timing.read)
    offset = None
    while True:
        started = monotonic()
        wanted = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_TYPES}
        updates = await persist(partial(fetch, wanted), timing, "long polling")
        await intake.accept(updates)
        # Ids may restart lower after an idle week, so an offset is not kept once it is confirmed.
        offset = updates[-1]["update_id"] + 1 if updates else None
        # Under load, fewer and fuller batches cost less. A quiet bot never waits here.
        await asyncio.sleep(started + timing.poll_gap - monotonic())
