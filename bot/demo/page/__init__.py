"""A chat page in front of the stand-in, for trying the bot without Telegram."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.demo.page.assets import asset_routes
from bot.demo.page.routes import PageApi
from bot.demo.standin import StandIn

__all__ = ["serve_demo"]


@asynccontextmanager
async def serve_demo(port: int = 0) -> AsyncIterator[StandIn]:
    """A running stand-in that also serves the page, at `url + "/"`."""
    # The bot's database outlives this run, so ids begin past any that an earlier run reached.
    first_id = time.time_ns() // 1_000_000
    tg = StandIn(port, first_message_id=first_id, first_update_id=first_id)
    tg.add_routes([*asset_routes(), *PageApi(tg).routes()])
    async with tg:
        yield tg
