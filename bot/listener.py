"""Listening in plain HTTP. Whatever is public lies behind a proxy that ends HTTPS."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.chat.api.calls import CannotServe
from bot.config import Address

log = logging.getLogger(__name__)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def listening(
    app: web.Application, address: Address | None, *, needed: bool, setting: str = "WEBHOOK_PORT"
) -> AsyncIterator[None]:
    """Raises CannotServe if the port is taken, unless the bot can do without it."""
    # No access log: a webhook's path may be a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        if address:
            try:
                await web.TCPSite(runner, address.host, address.port, backlog=1024).start()
            except OSError as error:
                complaint = f"cannot listen on {setting} {address.port}: {error}"
                if needed:
                    raise CannotServe(complaint) from None
                log.warning("%s", complaint)
        yield
    finally:
        await runner.cleanup()
