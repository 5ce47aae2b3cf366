"""The routes under /app/: who may call them, and what each failure is answered with."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.screens.refusals import refusal_words
from bot.screens.screen import Identity, Op
from bot.services.answers import NotReady, Question, Reason, Refusal
from bot.services.later import Later
from bot.services.service import Service, StorageError
from bot.services.turn import TableId, Turn
from bot.web.access import Access, Admits
from bot.web.actions import ACTIONS, Action, Request, Unplayable
from bot.web.failures import Cause, Failure
from bot.web.init_data import Visitor, read_init_data
from bot.web.page import page_routes
from bot.web.views.board import board_view, version_of
from bot.web.views.menus import picker_view, rules_view, settings_view
from bot.web.views.offers import question_view
from bot.web.views.words import Json, page_words
from bot.web.watching import Watchers
from language import Catalogue, catalogue

log = logging.getLogger(__name__)
MAX_BODY_BYTES = 4096
WAIT_SECONDS = 25  # for a change or a deal: less than a proxy's patience
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUSES = {
    Reason.NO_GAME: HTTPStatus.NOT_FOUND,
    Reason.OUTDATED: HTTPStatus.CONFLICT,
    Reason.OVERTAKEN: HTTPStatus.CONFLICT,
}


@dataclass(frozen=True, slots=True)
class Call:
    http: web.Request
    visitor: Visitor
    table: TableId
    say: Catalogue

    @property
    def page(self) -> str:
        """Its own name for itself, so that it is not told of its own moves."""
        return self.http.headers.get("X-Page", "")[:32] or "unnamed"


def _json(body: Json, status: int = HTTPStatus.OK) -> web.Response:
    text = json.dumps(body, separators=(",", ":"))
    return web.json_response(text=text, status=status, headers=_HEADERS)


def _failed(say: Catalogue, failure: Failure) -> web.Response:
    return _json({"error": failure.words(say)}, failure.status)


class MiniApp:
    def __init__(self, service: Service, token: str, me: Identity, admits: Admits) -> None:
        self._service, self._token, self._me = service, token, me
        self._access, self._watchers = Access(service, admits), Watchers()
        service.watchers += [self._access.note, self._watchers.note]

    def application(self) -> web.Application:
        """To be mounted at /app/, where it answers every path."""

        async def words(request: web.Request) -> web.Response:
            return _json(page_words(catalogue(request.query.get("language", ""))))

        async def release(app: web.Application) -> None:
            self._watchers.release()

        app = web.Application()
        app.on_shutdown.append(release)
        app.add_routes(
            [
                *page_routes(self._me.mini_app_url or ""),
                web.get("/words", words),
                web.get("/api/board", self._guarded(self._board)),
                web.get("/api/watch", self._guarded(self._watch)),
                web.get("/api/games", self._guarded(self._games)),
                web.get("/api/rules", self._guarded(self._rules)),
                web.get("/api/settings", self._guarded(self._settings)),
                web.post(f"/api/{{action:{'|'.join(ACTIONS)}}}", self._guarded(self._act)),
            ]
        )
        return app

    def _guarded(self, answer: Callable[[Call], Awaitable[Json | None]]) -> Handler:
        async def handle(http: web.Request) -> web.Response:
            scheme, _, data = http.headers.get("Authorization", "").partition(" ")
            visitor = read_init_data(data, self._token, self._service.clock())
            if visitor is None or scheme.lower() != "tma":
                say = catalogue(http.headers.get("Accept-Language", "")[:2])
                return _failed(say, Failure(Cause.NO_INIT_DATA))
            say = catalogue(visitor.actor.language)
            try:
                self._access.count_call(visitor.actor.id)
                table = await self._access.table_of(visitor)
                say = await self._say(visitor, table)
                return await self._answered(Call(http, visitor, table, say), answer)
            except Failure as failure:
                return _failed(say, failure)
            except StorageError as error:
                log.error("user %d: an action was not saved: %s", visitor.actor.id, error)
                return _failed(say, Failure(Cause.NOT_SAVED))
            except Exception:
                log.exception("user %d: an action failed", visitor.actor.id)
                return _failed(say, Failure(Cause.OUR_FAULT))

        return handle

    async def _say(self, visitor: Visitor, table: TableId) -> Catalogue:
        """The page speaks as its chat does."""
        language = await self._service.look_up_language(table.chat_id)
        return catalogue(language or visitor.actor.language * (table.chat_id == visitor.actor.id))

    async def _answered(
        self, call: Call, answer: Callable[[Call], Awaitable[Json | None]]
    ) -> web.Response:
        try:
            body = await answer(call)
        except Unplayable as illegal:
            return _json({"error": str(illegal)}, HTTPStatus.UNPROCESSABLE_ENTITY)
        except Refusal as refusal:
            status = _STATUSES.get(refusal.reason, HTTPStatus.UNPROCESSABLE_ENTITY)
            error = {"error": refusal_words(call.say, refusal)}
            if status != HTTPStatus.CONFLICT:
                return _json(error, status)
            try:
                return _json(await self._board(call) | error, status)
            except Refusal as gone:
                return _json({"error": refusal_words(call.say, gone)}, HTTPStatus.NOT_FOUND)
        return _json(body) if body else web.Response(status=204, headers=_HEADERS)

    def _turn(self, call: Call, *, create: bool) -> AbstractAsyncContextManager[Turn]:
        return self._service.turn(call.table, call.visitor.actor, create=create, page=call.page)

    async def _board(self, call: Call, after: Turn | None = None) -> Json:
        return board_view(call.say, await self._service.look(call.table, after), self._me)

    async def _watch(self, call: Call) -> Json | None:
        """The board, once it is not the one that the page has `seen`; or, in time, nothing."""
        with self._watchers.next_change(call.table, call.visitor.actor.id, call.page) as change:
            with suppress(Refusal):
                facts = await self._service.look(call.table)
                if version_of(facts) != call.http.query.get("seen"):
                    return board_view(call.say, facts, self._me)
            await asyncio.wait([change], timeout=WAIT_SECONDS)
        if not (change.done() and change.result()):
            return None
        await self._access.table_of(call.visitor)  # they may have left the group meanwhile
        return await self._board(replace(call, say=await self._say(call.visitor, call.table)))

    async def _games(self, call: Call) -> Json:
        return picker_view(call.say)

    async def _rules(self, call: Call) -> Json:
        async with self._turn(call, create=True) as turn:
            variant = Request(call.say, dict(call.http.query)).variant(turn)
            return rules_view(call.say, turn, variant)

    async def _settings(self, call: Call) -> Json:
        async with self._turn(call, create=False) as turn:
            return settings_view(call.say, turn)

    async def _act(self, call: Call) -> Json:
        op = Op(call.http.match_info["action"])
        request = Request(call.say, await _read_fields(call.http))
        try:
            try:
                return await self._run(call, ACTIONS[op], request)
            except NotReady as missing:
                await asyncio.wait([missing.search], timeout=WAIT_SECONDS)
                if not missing.search.done() or missing.search.cancelled():
                    raise
                missing.search.result()
                return await self._run(call, ACTIONS[op], request)
        except Question as question:
            asked = question_view(call.say, question, op, request.fields, call.visitor.actor.id)
            return await self._board(call) | {"question": asked}

    async def _run(self, call: Call, action: Action, request: Request) -> Json:
        async with self._turn(call, create=action.deals) as turn:
            action.check_stamp(turn, request)
            outcome = await action.run(turn, request)
            turn.repost = not action.deals and turn.game.won  # news, at the chat's foot
        while isinstance(outcome, Later):
            if not await outcome.ready():
                raise Refusal(Reason.OVERTAKEN)
            async with self._turn(call, create=False) as turn:
                outcome = await outcome.finish(turn)
        board = await self._board(call, turn)
        if outcome and action.note:
            board["note"] = action.note(call.say, turn, outcome)
        return board


async def _read_fields(http: web.Request) -> Json:
    body = b""
    with suppress(ConnectionError, web.RequestPayloadError):
        async for chunk in http.content.iter_any():
            if len(body := body + chunk) > MAX_BODY_BYTES:
                raise Failure(Cause.TOO_BIG)
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return fields
    raise Failure(Cause.NOT_JSON)
