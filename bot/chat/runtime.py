"""Assembles the chat, and takes it down in order."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from aiohttp import web
from telegram import Bot

from bot.chat.api import people
from bot.chat.api.calls import BAD_TOKEN, CannotServe, Timing
from bot.chat.api.transport import Transport
from bot.chat.handlers.action import Handler
from bot.chat.incoming import polling, webhook
from bot.chat.incoming.dispatcher import Dispatcher
from bot.chat.incoming.gate import Gate
from bot.chat.incoming.intake import Intake
from bot.chat.outgoing.broadcast import Broadcast
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.messenger import Messenger
from bot.chat.outgoing.toasts import Toasts
from bot.chat.screens.scheduled import JobScreens
from bot.chat.screens.screen import Op
from bot.chat.tasks import ChatQueues, Tasks
from bot.config import Config
from bot.services.service import Service
from bot.wording.links import Identity

log = logging.getLogger(__name__)
DRAIN_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Runtime:
    me: Identity
    gate: Gate
    routes: Sequence[web.RouteDef]  # the webhook's, which takes any path
    queues: ChatQueues
    waiting: Tasks
    delivery: Delivery
    broadcast: Broadcast
    toasts: Toasts
    failure: asyncio.Future[BaseException]  # why the bot cannot go on

    @property
    def busy(self) -> bool:
        sending = self.toasts.calls or self.delivery.busy or self.broadcast.busy
        return bool(self.queues or self.waiting or sending)

    async def drain(self) -> None:
        """Whatever is still undone afterwards is in the database, for the next start."""
        self.broadcast.stop()
        if not self.failure.done():
            log.info("stopping")
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self.busy and not self.failure.done():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        await self.broadcast.put_back_unsent()


Listen = Callable[[Runtime], AbstractAsyncContextManager[None]]


@asynccontextmanager
async def connect(
    config: Config,
    service: Service,
    timing: Timing,
    listen: Listen,
    handlers: Mapping[Op, Handler],
    jobs: JobScreens,
) -> AsyncIterator[Runtime]:
    """Serves chats while it is open. Raises CannotServe.

    `listen` is entered before Telegram is asked for updates, and left before the last are drained.
    """
    failure: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    def fail(error: BaseException | None) -> None:
        if error and not failure.done():
            failure.set_result(error)

    transport = Transport(timing.read, config.proxy, lambda: fail(CannotServe(BAD_TOKEN)))
    urls = f"{config.api_url}/bot", f"{config.api_url}/file/bot"
    api = Bot(config.token, *urls, request=transport, get_updates_request=transport)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(transport.shutdown)
        me = await people.sign_in(api, timing, config.mini_app_url)

        tasks, toasts = Tasks(), Toasts(api, timing)
        messenger = Messenger(api, me, service.workers.draw)
        queues = ChatQueues(tasks)
        delivery = Delivery(service, messenger, timing, queues, tasks)
        gate = Gate(config.allowed_chats, api, service)
        dispatcher = Dispatcher(api, me, service, gate, queues, delivery, toasts, handlers)
        intake = Intake(api, me, service, timing, gate, queues, dispatcher, tasks)
        routes = [webhook.route(intake, config.webhook)] if config.webhook else []
        broadcast = Broadcast(service, messenger, delivery, timing, gate.admits, tasks, jobs)
        runtime = Runtime(
            me, gate, routes, queues, dispatcher.waiting, delivery, broadcast, toasts, failure
        )
        stack.push_async_callback(tasks.cancel)  # a lost toast may have started a sender
        stack.push_async_callback(toasts.close)
        stack.push_async_callback(dispatcher.waiting.cancel)
        stack.push_async_callback(tasks.cancel)
        service.roster.ask_telegram = partial(people.membership, api)
        service.listeners.append(delivery.wake)
        stack.callback(service.listeners.remove, delivery.wake)

        await delivery.catch_up()
        await intake.resume()
        stack.push_async_callback(runtime.drain)
        await stack.enter_async_context(listen(runtime))
        tasks.start(broadcast.run())
        tasks.start(people.publish_profile(api, timing, config.mini_app_url))
        receiver = asyncio.create_task(
            webhook.keep_set(api, timing, config.webhook, service.office.health)
            if config.webhook
            else polling.poll(api, intake, timing)
        )
        receiver.add_done_callback(
            lambda task: fail(None if task.cancelled() else task.exception())
        )
        stack.push_async_callback(asyncio.wait, [receiver])
        stack.callback(receiver.cancel)
        yield runtime
