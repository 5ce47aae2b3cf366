"""Listening in plain HTTP. Whatever is public lies behind a proxy that ends HTTPS."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from zlib import crc32

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.chat.api.calls import CannotServe
from bot.config import Address

log = logging.getLogger(__name__)
REQUEST_SECONDS = 10.0  # for a request's headers to arrive, and as long again for its body
_STEADY_PORTS = range(20_000, 30_000)  # below those that systems hand out by themselves


def free_port(wanted: int = 0) -> int:
    """Raises OSError if a wanted one is taken."""
    with socket.create_server(("127.0.0.1", wanted)) as probe:
        return int(probe.getsockname()[1])


def steady_port(name: Path) -> int:
    """The same free port for this file each time, unless another program has taken it."""
    for attempt in range(10):
        with suppress(OSError):
            return free_port(
                _STEADY_PORTS[(crc32(os.fsencode(name)) + attempt) % len(_STEADY_PORTS)]
            )
    return free_port()


@web.middleware
async def _closing_slow_bodies(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.content.is_eof() or request.transport is None:
        return await handler(request)
    deadline = asyncio.get_running_loop().call_later(REQUEST_SECONDS, request.transport.abort)
    request.content.on_eof(deadline.cancel)
    try:
        return await handler(request)
    except ConnectionError:  # nobody is left to answer, and the log need not hear of it
        raise web.HTTPRequestTimeout from None


@asynccontextmanager
async def listening(
    app: web.Application, address: Address | None, *, needed: bool, setting: str = "WEBHOOK_PORT"
) -> AsyncIterator[None]:
    """Raises CannotServe if the port is taken, unless the bot can do without it."""
    app.middlewares.append(_closing_slow_bodies)
    runner = web.AppRunner(
        app,
        access_log=None,  # a webhook's path may be a secret
        shutdown_timeout=0.5,
        keepalive_timeout=REQUEST_SECONDS,  # it counts as idle until its headers are whole
    )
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
