"""Assembles the chat layer, and takes it down in order."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from telegram import Bot

from bot.chat import connection, webhook
from bot.chat.action import Tools
from bot.chat.connection import BAD_TOKEN, CannotServe
from bot.chat.courier import Depot
from bot.chat.delivery import Delivery
from bot.chat.dispatcher import Dispatcher
from bot.chat.errands import Errands
from bot.chat.gate import Gate
from bot.chat.intake import Intake
from bot.chat.lanes import Lanes
from bot.chat.messenger import Messenger
from bot.chat.pacing import Timing
from bot.chat.tasks import Tasks
from bot.chat.toasts import Toasts
from bot.chat.transport import Transport
from bot.config import Config
from bot.screens.screen import Identity
from bot.services.turn import Clock, Moment
from bot.services.workers import Workers
from storage import inbox
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)
DRAIN_SECONDS = 2.0
_TIDY_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Runtime:
    me: Identity
    lanes: Lanes
    errands: Errands
    delivery: Delivery
    toasts: Toasts
    failure: asyncio.Future[BaseException]  # why the bot cannot go on

    @property
    def busy(self) -> bool:
        return bool(self.lanes or self.errands or self.toasts.calls or self.delivery.busy)

    async def drain(self) -> None:
        """Whatever is still undone afterwards is in the database, for the next start."""
        if not self.failure.done():
            log.info("stopping")
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self.busy and not self.failure.done():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)


@asynccontextmanager
async def connect(
    config: Config, database: Database, workers: Workers, clock: Clock, timing: Timing
) -> AsyncIterator[Runtime]:
    """Serves chats while it is open. Raises CannotServe."""
    failure: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    def fail(error: BaseException | None) -> None:
        if error and not failure.done():
            failure.set_result(error)

    def moment() -> Moment:
        return Moment(clock(), config.default_zone)

    transport = Transport(timing.read, on_unauthorized=lambda: fail(CannotServe(BAD_TOKEN)))
    base_url = f"{config.api_url}/bot"
    api = Bot(config.token, base_url, request=transport, get_updates_request=transport)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(transport.shutdown)
        me = await connection.sign_in(api, timing)

        tasks, messenger, toasts = Tasks(), Messenger(api), Toasts(api, timing)
        lanes, errands = Lanes(tasks), Errands(tasks)
        delivery = Delivery(Depot(database, messenger, me, timing, moment), lanes, tasks)
        tools = Tools(api, me, workers, errands)
        dispatcher = Dispatcher(database, tools, lanes, delivery, toasts, moment)
        gate = Gate(config.allowed_chats, api, database, clock)
        intake = Intake(api, me, database, gate, lanes, dispatcher, tasks, clock)
        runtime = Runtime(me, lanes, errands, delivery, toasts, failure)
        stack.callback(messenger.close)
        stack.push_async_callback(tasks.cancel)  # a lost toast may have started a courier
        stack.push_async_callback(toasts.close)
        stack.push_async_callback(tasks.cancel)

        await _tidy(database, clock)
        await delivery.catch_up()
        await intake.resume()
        tasks.start(connection.publish_profile(api, timing))
        tasks.start(_keep_tidy(database, clock))
        receiver = asyncio.create_task(
            webhook.listen(api, intake, timing, config.webhook)
            if config.webhook
            else connection.poll(api, intake, timing)
        )
        receiver.add_done_callback(
            lambda task: fail(None if task.cancelled() else task.exception())
        )
        stack.push_async_callback(asyncio.wait, [receiver])
        stack.push_async_callback(runtime.drain)
        stack.callback(receiver.cancel)
        yield runtime


async def _tidy(database: Database, clock: Clock) -> None:
    try:
        await inbox.absorb_voids(database, clock())
        async with database.session() as session:
            await inbox.prune(session, clock())
    except StorageError as error:
        log.warning("the inbox could not be pruned: %s", error)


async def _keep_tidy(database: Database, clock: Clock) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        await _tidy(database, clock)
