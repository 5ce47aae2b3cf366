"""What the page asks of the stand-in, on behalf of its two players."""

from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from aiohttp import web

from bot.demo.page.view import chat_view, inline_view
from bot.demo.standin import Chat, InlineResult, StandIn, User
from bot.demo.standin.state.queries import ANSWER_WITHIN_SECONDS
from bot.demo.standin.wire import Json

_WATCH_SECONDS = 25
_FILE_HEADERS = {
    "Cache-Control": "max-age=86400, immutable",
    "Content-Disposition": "attachment",
}


class PageApi:
    def __init__(self, tg: StandIn) -> None:
        self._tg = tg
        # Fixed ids, so that the bot knows the players again in the next run.
        self._players = {str(n): tg.user(f"Player {n}", id=1000 + n) for n in (1, 2)}
        self._group = tg.group("Card club", list(self._players.values()), [self._players["1"]])
        self._offered: dict[tuple[User, str], InlineResult] = {}
        self._actions: dict[str, Callable[[User, Chat, Json], Awaitable[Json]]] = {
            "open": self._open,
            "send": self._send,
            "attach": self._attach,
            "tap": self._tap,
            "link": self._follow_link,
            "app": self._open_app,
            "inline": self._ask_inline,
            "choose": self._choose_inline,
        }

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/page/chat", self._watch),
            web.get("/page/files/{id}", self._file),
            web.post("/page/{action}", self._act),
        ]

    async def _watch(self, request: web.Request) -> web.Response:
        """The chat, as soon as anything differs from the revision that the page has seen."""
        player, chat = self._seat(request.query)
        world, seen = self._tg.world, request.query.get("seen")
        await world.changes.until(lambda: str(world.revision) != seen, _WATCH_SECONDS)
        return web.json_response(chat_view(self._tg, chat, player))

    async def _file(self, request: web.Request) -> web.Response:
        file = self._tg.world.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        return web.Response(body=file.content, headers=_FILE_HEADERS)

    async def _act(self, request: web.Request) -> web.Response:
        try:
            action = self._actions[request.match_info["action"]]
            fields = await request.json()
            return web.json_response(await action(*self._seat(fields), fields))
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from error
        except (AttributeError, KeyError, TypeError) as error:
            raise web.HTTPBadRequest(text="That is not possible here.") from error
        except AssertionError as error:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from error

    def _seat(self, fields: Mapping[str, Any]) -> tuple[User, Chat]:
        player = self._players.get(str(fields.get("player")))
        if player is None:
            raise web.HTTPBadRequest(text="There is no such player.")
        return player, self._group if fields.get("chat") == "group" else self._tg.private(player)

    async def _open(self, player: User, chat: Chat, fields: Json) -> Json:
        if chat is self._group and not self._group.has_bot:
            self._group.add_bot(by=player)
        return {}

    async def _send(self, player: User, chat: Chat, fields: Json) -> Json:
        chat.send(fields["text"], by=player, reply_to=chat.find(fields.get("replyTo", 0)))
        return {}

    async def _attach(self, player: User, chat: Chat, fields: Json) -> Json:
        content, parent = b64decode(fields["content"]), chat.find(fields.get("replyTo", 0))
        chat.send_document(fields["name"], content, fields["text"], by=player, reply_to=parent)
        return {}

    async def _tap(self, player: User, chat: Chat, fields: Json) -> Json:
        message = chat.find(fields["message"])
        if message is None:
            raise ValueError("That message is gone.")
        tap = chat.tap_data(message, fields["data"], by=player)
        await tap.answered(ANSWER_WITHIN_SECONDS)
        return {"toast": tap.toast, "alert": tap.alert, "url": tap.url}

    async def _follow_link(self, player: User, chat: Chat, fields: Json) -> Json:
        self._tg.open_link(player, fields["url"])
        return {}

    async def _open_app(self, player: User, chat: Chat, fields: Json) -> Json:
        return {"url": self._tg.open_mini_app(player, fields["url"])}

    async def _ask_inline(self, player: User, chat: Chat, fields: Json) -> Json:
        answer = await self._tg.inline_query(player, fields["query"])
        self._offered.update({(player, result.id): result for result in answer.results})
        return inline_view(answer)

    async def _choose_inline(self, player: User, chat: Chat, fields: Json) -> Json:
        result = self._offered[player, fields["result"]]
        await self._open(player, chat, fields)
        self._tg.choose_inline(player, result, chat)
        return {}
