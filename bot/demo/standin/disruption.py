"""The part of `StandIn` with which a test makes the service misbehave."""

from collections.abc import Collection

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.methods import METHODS
from bot.demo.standin.serving.endpoint import DOWNLOAD, Endpoint
from bot.demo.standin.serving.faults import UNRESOLVED_WEBHOOK, Fault
from bot.demo.standin.serving.server import LoopbackServer
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import unauthorized


class Disruption:
    world: World
    _endpoint: Endpoint
    _server: LoopbackServer

    def fail_next(
        self,
        method: str,
        *,
        status: int = 502,
        description: str | None = None,
        retry_after: int | None = None,
        drop: bool = False,
        succeed_then_drop: bool = False,
        succeed_then_hang: bool = False,
        chat: Chat | None = None,
        times: int = 1,
        hang: bool = False,
    ) -> None:
        """Spoils the next calls of a method, of any for `"*"`, or downloads for `"download"`."""
        if method not in ("*", DOWNLOAD, *METHODS):
            raise ValueError(f"The stand-in has no method {method}")
        if drop:
            fault = Fault("drop")
        elif hang:
            fault = Fault("hang")
        elif succeed_then_drop:
            fault = Fault("succeed_then_drop")
        elif succeed_then_hang:
            fault = Fault("succeed_then_hang")
        else:
            fault = Fault("refuse", status, description, retry_after)
        self._endpoint.faults.order(fault, method, chat.id if chat else None, times)

    def fail_randomly(
        self, rate: float, *, seed: int = 0, methods: Collection[str] | None = None
    ) -> None:
        self._endpoint.faults.randomise(rate, seed, methods)

    def fail_to_resolve_webhook(self, times: int = 1) -> None:
        """The next setWebhook meets a passing DNS failure, which ends the old webhook too."""
        self._endpoint.faults.order(UNRESOLVED_WEBHOOK, "setWebhook", None, times)

    def fail_deliveries(self, reason: str = "Connection timed out") -> None:
        """Updates no longer get through to the webhook, and getWebhookInfo gives this reason."""
        self.world.webhook.obstacle = reason

    async def delete_webhook(self) -> None:
        """What another instance does when it starts to poll. The bot is not told."""
        await self.world.webhook.delete()

    @property
    def unfired_faults(self) -> list[str]:
        """Ordered faults with turns left, and those that were stopped before firing once."""
        return self._endpoint.faults.unfired

    def stop_failing(self) -> None:
        self.world.webhook.obstacle = None
        self._endpoint.faults.clear()

    def revoke_token(self) -> None:
        self._endpoint.token = None
        self.world.updates.abort_poll(unauthorized())

    async def go_unreachable(self) -> None:
        await self._server.stop()

    async def come_back(self) -> None:
        await self._server.start()

    def deliver_again(self, update: Json | None = None) -> None:
        """Queues an update once more under its old id; by default the last one."""
        update = update or self.world.updates.last
        if update is None:
            raise ValueError("There has been no update yet")
        self.world.updates.repeat(update)

    def restart_update_ids(self, seed: int = 0) -> None:
        self.world.updates.restart_ids(seed)
