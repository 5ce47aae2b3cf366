"""An HTTP server for this machine only, which can vanish and return on the same port."""

import asyncio
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"
_MAX_BODY_BYTES = 60 * 2**20


class LoopbackServer:
    def __init__(self, port: int) -> None:
        self.port = port
        self.routes: list[web.AbstractRouteDef] = []
        self.aliases: set[str] = set()
        self._runner: web.AppRunner | None = None
        self._handlers: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=_MAX_BODY_BYTES)
        app.add_routes(self.routes)
        # No access log: each path holds the token.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, self.port, backlog=1024).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner, self.port = runner, runner.addresses[0][1]

    async def stop(self) -> None:
        """Cuts every connection, as a network failure would."""
        runner, self._runner = self._runner, None
        if runner is None or runner.server is None:
            return
        for connection in runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        for handler in self._handlers:
            handler.cancel()
        await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._is_local(request):
            raise web.HTTPForbidden(text="The stand-in answers only its own page and local bots.")
        task = asyncio.current_task()
        assert task is not None
        self._handlers.add(task)
        try:
            return await handler(request)
        finally:
            self._handlers.discard(task)

    def _is_local(self, request: web.Request) -> bool:
        """False for what another site makes a browser send, DNS rebinding included."""
        headers = request.headers
        host = headers.get("Host")
        return (
            host in (f"{HOST}:{self.port}", f"localhost:{self.port}", *self.aliases)
            and headers.get("Origin") in (None, f"http://{host}")
            and headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
        )
