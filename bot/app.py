"""Runs the bot, against Telegram or against the demo's stand-in, until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    aclosing,
    asynccontextmanager,
    suppress,
)
from functools import partial
from typing import Any

from aiohttp import web

from bot.chat.api.calls import CannotServe, Timing
from bot.chat.handlers.routing import HANDLERS
from bot.chat.incoming.commands import load_languages
from bot.chat.runtime import Runtime, connect
from bot.chat.screens.scheduled import JOB_SCREENS
from bot.chat.screens.screen import Op
from bot.config import Address, Config
from bot.listener import listening, steady_port
from bot.owner.admin import handler as admin
from bot.owner.endpoints import health_route, metrics_application
from bot.services.monitoring import metrics
from bot.services.packing import keep_packing
from bot.services.service import Service
from bot.services.shelves import keep_filled
from bot.services.workers.pool import Workers
from bot.web.routes import MiniApp
from bot.wording.links import Identity
from storage.database import open_database
from storage.errors import StorageError, UnusableDatabase

log = logging.getLogger(__name__)
DEMO_PORT = 8765
EXIT_CRASHED = 70  # a restart may help, unlike after status 1, which needs the operator
STOP_SECONDS = 4.5
Report = Callable[[str], None]


@asynccontextmanager
async def front_ends(config: Config, service: Service, timing: Timing) -> AsyncIterator[Runtime]:
    """The chat, the Mini App if it has an address, and the owner's view. Raises CannotServe."""
    office = service.office

    def listen(chat: Runtime) -> AbstractAsyncContextManager[None]:
        app = web.Application()
        if config.mini_app_url:
            mini_app = MiniApp(service, config.token, chat.me, chat.gate.admits)
            app.add_subapp("/app/", mini_app.application())
        app.add_routes([health_route(office.health), *chat.routes])
        return listening(app, config.listener, needed=bool(config.mini_app_url or config.webhook))

    service.watchers.append(office.monitor.note_turn)
    handlers = {**HANDLERS, Op.ADMIN: partial(admin.admin, office)}
    jobs = {**JOB_SCREENS, **admin.JOB_SCREENS}
    private = metrics_application(office.health)
    async with (
        office.open(config.owners, config.database),
        connect(config, service, timing, listen, handlers, jobs) as runtime,
        listening(private, config.metrics, needed=True, setting="METRICS_PORT"),
    ):
        metrics.BUSY_CHATS.set_function(runtime.queues.__len__)
        yield runtime


async def serve(config: Config, on_ready: Callable[[Identity], None]) -> None:
    """Raises UnusableDatabase or CannotServe."""
    async with open_database(config.database) as database, aclosing(Workers()) as workers:
        workers.quick.start()
        workers.painter.start()
        load_languages()
        gc.freeze()  # what exists now lives for good, so collections need not walk it
        gc.set_threshold(20_000)  # an action leaves many objects, and next to no cycles
        service = Service(database, workers, time.time, config.default_zone)
        async with front_ends(config, service, Timing()) as runtime:
            shelving = asyncio.create_task(keep_filled(database, workers))
            packing = asyncio.create_task(keep_packing(database, workers.packing, service.clock))
            on_ready(runtime.me)
            try:
                raise await asyncio.shield(runtime.failure)
            finally:
                shelving.cancel()
                packing.cancel()


async def serve_telegram(config: Config, report: Report) -> None:
    def ready(me: Identity) -> None:
        report(f"Bot: @{me.username}, by {'webhook' if config.webhook else 'long polling'}")
        if me.mini_app_url:
            groups = "" if me.has_main_app else " (for groups, make it the Main App in @BotFather)"
            report(f"Mini App: {me.mini_app_url}{groups}")
        off = "off (send /setinline to @BotFather to turn it on)"
        report(f"Inline mode: {'on' if me.inline_mode else off}")

    report(f"Settings: {config.env_file or 'no .env file, only the environment'}")
    report(f"Database: {config.database}")
    await serve(config, ready)


async def serve_demo_chat(config: Config, port: int | None, report: Report) -> None:
    from bot.demo.page import serve_demo  # a real bot has no use for it

    database = config.database.with_stem(f"{config.database.stem}-demo")
    async with AsyncExitStack() as stack:
        try:
            stand_in = await stack.enter_async_context(
                serve_demo(DEMO_PORT if port is None else port)
            )
        except OSError as error:
            if port is not None:
                raise CannotServe(f"cannot listen on port {port}: {error.strerror}") from None
            stand_in = await stack.enter_async_context(serve_demo(0))
        report(f"Demo database: {database}")
        # An open page, and the moves that it has kept, belong to its address.
        listener = Address("127.0.0.1", steady_port(database.absolute()))
        stand_in.options.main_app = f"http://{listener.host}:{listener.port}/app/"
        local = Config(
            stand_in.token,
            database,
            stand_in.url,
            default_zone=config.default_zone,
            listener=listener,
            mini_app_url=stand_in.options.main_app,
            owners=config.owners,
        )
        await serve(local, lambda _: report(f"Play at {stand_in.url}/ (Ctrl-C stops it)"))


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop  # saves about a tenth of an action's CPU time
    except ImportError:  # it is not built for every machine
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl-C cancel the work, which drains and returns."""
    # A thread that hangs, in a DNS lookup or on a dead disk, cannot be cancelled. Nothing is lost
    # by not waiting for it, any more than by a crash.
    deadline = threading.Timer(STOP_SECONDS, os._exit, [0])

    def stop(task: asyncio.Task[None]) -> None:
        if not deadline.is_alive():  # a second signal must not cut the draining short
            deadline.start()
            task.cancel()

    async def run() -> None:
        task = asyncio.create_task(work)
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # on Windows, the runner handles Ctrl-C
                task.get_loop().add_signal_handler(number, stop, task)
        with suppress(asyncio.CancelledError):
            await task

    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(run())
    except (CannotServe, UnusableDatabase, StorageError):
        raise
    except Exception:
        log.critical("crashed", exc_info=True)
        sys.exit(EXIT_CRASHED)
    finally:
        deadline.cancel()
