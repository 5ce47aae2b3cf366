"""The part of `StandIn` that tells a test what the bot did."""

from collections.abc import Callable
from typing import TypeVar

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.serving.endpoint import Endpoint
from bot.demo.standin.state.calls import Call
from bot.demo.standin.state.changes import PATIENCE
from bot.demo.standin.state.world import Profile, World
from bot.demo.standin.wire import Json

T = TypeVar("T")


class Inspection:
    world: World
    _endpoint: Endpoint

    @property
    def calls(self) -> list[Call]:
        return self._endpoint.calls

    def calls_to(self, method: str, chat: Chat | None = None) -> list[Call]:
        return [
            call
            for call in self.calls
            if call.method == method and (chat is None or call.chat_id == chat.id)
        ]

    @property
    def violations(self) -> list[str]:
        return self._endpoint.violations

    @property
    def profile(self) -> Profile:
        return self.world.profile

    @property
    def most_in_flight_per_chat(self) -> int:
        return max((chat.traffic.most for chat in self.world.chats.values()), default=0)

    @property
    def uploads_in_flight(self) -> int:
        return self._endpoint.uploads.in_flight

    @property
    def most_uploads_in_flight(self) -> int:
        """One that the cap refused counts too."""
        return self._endpoint.uploads.most

    @property
    def webhook_url(self) -> str:
        return self.world.webhook.url

    async def wait_for(
        self,
        predicate: Callable[[], T | None],
        timeout: float = PATIENCE,  # noqa: ASYNC109
    ) -> T:
        """The predicate's first true value. It is asked again after each call or chat change."""

        def complaint() -> str:
            calls = (f"{call.method} {call.status} {call.error}" for call in self.calls[-20:])
            return "\n  ".join(["still waiting. The last calls:", *calls])

        return await self.world.changes.expect(predicate, timeout, complaint)

    @property
    def updates(self) -> list[Json]:
        """Every update that users have caused. Empty in cheap mode."""
        return self.world.update_log

    @property
    def pending_updates(self) -> list[Json]:
        return self.world.updates.pending

    @property
    def last_update(self) -> Json | None:
        return self.world.updates.last

    @property
    def last_update_id(self) -> int:
        return int(self.last_update["update_id"]) if self.last_update else 0

    async def confirmed(self, timeout: float = PATIENCE) -> None:  # noqa: ASYNC109
        await self.world.updates.changes.expect(
            lambda: not self.pending_updates,
            timeout,
            lambda: f"the bot has not confirmed {self.pending_updates}",
        )

    async def polled(self, timeout: float = PATIENCE) -> None:  # noqa: ASYNC109
        """Waits until a getUpdates call is open."""
        updates = self.world.updates
        await updates.changes.expect(lambda: updates.is_polled, timeout, lambda: "nobody polls")
