"""The stand-in as tests and the demo page hold it."""

import hmac
import itertools
import json
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Self
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from aiohttp import web

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.chats.group import Group
from bot.demo.standin.chats.private import PrivateChat
from bot.demo.standin.disruption import Disruption
from bot.demo.standin.inspection import Inspection
from bot.demo.standin.methods.answers import START_PAYLOAD
from bot.demo.standin.serving.endpoint import Endpoint
from bot.demo.standin.serving.server import HOST, LoopbackServer
from bot.demo.standin.state.changes import PATIENCE
from bot.demo.standin.state.queries import InlineAnswer, InlineResult
from bot.demo.standin.state.world import Options, World
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.users import User

_BOT_ID = 7000000001


class StandIn(Inspection, Disruption):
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
        upload_speed: float | None = None,
    ) -> None:
        self.username = username
        self.token = f"{_BOT_ID}:stand-in-token-that-opens-nothing-real"
        self.options = Options(
            inline_mode,
            privacy_mode,
            flood_limits,
            latency,
            cheap,
            first_message_id,
            upload_speed,
        )
        bot = User(_BOT_ID, "Scorpion", username=username, is_bot=True)
        self.world = World(bot, self.options, clock, first_update_id)
        self._endpoint = Endpoint(self.world, self.token)
        self._server = LoopbackServer(port)
        self._user_ids = itertools.count(5_000_000_001)
        self._group_numbers = itertools.count(4_000_000_001)
        path = "/bot{token}/{method}"
        self.add_routes(route(path, self._endpoint.handle) for route in (web.post, web.get))
        self.add_routes([web.get("/file/bot{token}/{path:.+}", self._endpoint.download)])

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

    def answer_to(self, host: str) -> None:
        """Accepts requests addressed to this name too, as a local proxy would relay them."""
        self._server.aliases.add(host)

    def user(
        self,
        first_name: str,
        *,
        last_name: str | None = None,
        username: str | None = None,
        id: int | None = None,
        language: str | None = None,
    ) -> User:
        user = User(id or next(self._user_ids), first_name, last_name, username, language=language)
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

    def init_data(self, user: User, start: str = "", language: str = "en") -> str:
        """What a client hands a Mini App, signed with the bot's token."""
        person = {"id": user.id, **user.names(), "language_code": user.language or language}
        fields = {"auth_date": str(self.world.now()), "user": json.dumps(person)}
        fields |= {"start_param": start} if start else {}
        lines = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
        secret = hmac.digest(b"WebAppData", self.token.encode(), "sha256")
        fields["hash"] = hmac.digest(secret, lines.encode(), "sha256").hex()
        return urlencode(fields, quote_via=quote)

    def open_mini_app(self, user: User, link: str) -> str:
        """Where a `web_app` button's address, or a t.me link with `startapp`, leads this user."""
        parts, start = urlsplit(link), ""
        if parts.netloc == "t.me":
            if self.options.main_app is None:
                raise ValueError("The bot has no main Mini App")
            link, start = self.options.main_app, parse_qs(parts.query).get("startapp", [""])[0]
        launch = {
            "tgWebAppData": self.init_data(user, start),
            "tgWebAppVersion": "8.0",
            "tgWebAppPlatform": "weba",
            **({"tgWebAppBotInline": "1"} if self.options.inline_mode else {}),
        }
        return f"{link}#{urlencode(launch, quote_via=quote)}"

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
        self.world.tell_bot(
            "inline_query", {"id": query_id, "from": user.to_api(), "query": text, "offset": ""}
        )
        return await answer.answered(timeout)

    def choose_inline(
        self, user: User, result: InlineResult, chat: Chat, *, topic: int | None = None
    ) -> Message:
        return chat.send_inline(result, by=user, topic=topic)
