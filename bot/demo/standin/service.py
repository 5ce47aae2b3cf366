"""The stand-in as tests and the demo page hold it."""

import itertools
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Self, TypeVar
from urllib.parse import parse_qs, urlsplit

from aiohttp import web

from bot.demo.standin.calls import Call
from bot.demo.standin.changes import PATIENCE
from bot.demo.standin.chats import Chat, PrivateChat
from bot.demo.standin.endpoint import Endpoint
from bot.demo.standin.errors import unauthorized
from bot.demo.standin.faults import Fault
from bot.demo.standin.groups import Group
from bot.demo.standin.messages import Message
from bot.demo.standin.methods import METHODS
from bot.demo.standin.methods.answers import START_PAYLOAD
from bot.demo.standin.queries import InlineAnswer, InlineResult
from bot.demo.standin.server import HOST, LoopbackServer
from bot.demo.standin.users import User
from bot.demo.standin.wire import Json
from bot.demo.standin.world import Options, Profile, World

T = TypeVar("T")

_BOT_ID = 7000000001


class StandIn:
    """Serves the Bot API at `url` for the length of an `async with` block."""

    def __init__(
        self,
        port: int = 0,
        *,
        username: str = "scorpion_demo_bot",
        inline_mode: bool = True,
        privacy_mode: bool = True,
        flood_limits: bool = False,
        latency: float = 0.0,
        clock: Callable[[], float] = time.time,
        cheap: bool = False,
        first_message_id: int = 1,
        first_update_id: int = 500_000_000,
    ) -> None:
        self.username = username
        self.token = f"{_BOT_ID}:stand-in-token-that-opens-nothing-real"
        self.options = Options(
            inline_mode, privacy_mode, flood_limits, latency, cheap, first_message_id
        )
        bot = User(_BOT_ID, "Scorpion", username=username, is_bot=True)
        self.world = World(bot, self.options, clock, first_update_id)
        self._endpoint = Endpoint(self.world, self.token)
        self._server = LoopbackServer(port)
        self._user_ids = itertools.count(5_000_000_001)
        self._group_numbers = itertools.count(4_000_000_001)
        path = "/bot{token}/{method}"
        self.add_routes(route(path, self._endpoint.handle) for route in (web.post, web.get))

    async def __aenter__(self) -> Self:
        await self._server.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._server.stop()
        await self.world.webhook.delete()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self._server.port}"

    def add_routes(self, routes: Iterable[web.AbstractRouteDef]) -> None:
        """Serves more beside the Bot API, behind the same guard. Call it before starting."""
        self._server.routes.extend(routes)

    # People and chats

    def user(
        self,
        first_name: str,
        *,
        last_name: str | None = None,
        username: str | None = None,
        id: int | None = None,
    ) -> User:
        user = User(id or next(self._user_ids), first_name, last_name, username)
        self.world.users[user.id] = user
        return user

    def private(self, user: User) -> PrivateChat:
        chat = self.world.chats.get(user.id)
        return chat if isinstance(chat, PrivateChat) else PrivateChat(self.world, user)

    def group(
        self,
        title: str,
        members: Sequence[User] = (),
        admins: Sequence[User] = (),
        *,
        forum: bool = False,
        supergroup: bool = False,
        bot_is_admin: bool = False,
    ) -> Group:
        if not members and not admins:
            raise ValueError("A group needs a member")
        return Group(
            self.world,
            next(self._group_numbers),
            title,
            members=members,
            admins=admins,
            forum=forum,
            supergroup=supergroup,
            bot_is_admin=bot_is_admin,
        )

    def open_link(self, user: User, link: str) -> Message:
        """Follows a t.me link to the bot and presses Start."""
        parts = urlsplit(link)
        if parts.netloc != "t.me" or parts.path.strip("/").lower() != self.username.lower():
            raise ValueError(f"{link} is not a link to @{self.username}")
        payload = parse_qs(parts.query).get("start", [""])[0]
        if payload and not START_PAYLOAD.fullmatch(payload):
            raise ValueError(f"Telegram would drop the start payload of {link}")
        return self.private(user).send(f"/start {payload}")

    async def inline_query(
        self,
        user: User,
        text: str = "",
        timeout: float = PATIENCE,  # noqa: ASYNC109
    ) -> InlineAnswer:
        if not self.options.inline_mode:
            raise ValueError("Inline mode is off")
        answer = InlineAnswer(query=text)
        query_id = self.world.inline_queries.add(answer)
        self.world.updates.add(
            "inline_query", {"id": query_id, "from": user.to_api(), "query": text, "offset": ""}
        )
        return await answer.answered(timeout)

    def choose_inline(
        self, user: User, result: InlineResult, chat: Chat, *, topic: int | None = None
    ) -> Message:
        return chat.send_inline(result, by=user, topic=topic)

    # What the bot did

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
    def most_in_flight_per_message(self) -> int:
        return max((chat.traffic.most_per_message for chat in self.world.chats.values()), default=0)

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

    # Updates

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

    def deliver_again(self, update: Json | None = None) -> None:
        """Queues an update once more under its old id; by default the last one."""
        update = update or self.last_update
        if update is None:
            raise ValueError("There has been no update yet")
        self.world.updates.repeat(update)

    def restart_update_ids(self, seed: int = 0) -> None:
        self.world.updates.restart_ids(seed)

    # Faults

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
    ) -> None:
        """Spoils the next calls of a method, or of any method for `"*"`."""
        if method != "*" and method not in METHODS:
            raise ValueError(f"The stand-in has no method {method}")
        if drop:
            fault = Fault("drop")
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

    def stop_failing(self) -> None:
        self._endpoint.faults.clear()

    def revoke_token(self) -> None:
        self._endpoint.token = None
        self.world.updates.abort_poll(unauthorized())

    async def go_unreachable(self) -> None:
        await self._server.stop()

    async def come_back(self) -> None:
        await self._server.start()
