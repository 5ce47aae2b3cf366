"""The routes under /app/: who may call them, and what each failure is answered with."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.services import waiting
from bot.services.answers import JobKind, Objection, Question, Refusal, Wait
from bot.services.game import receipts
from bot.services.progress.rankings import joined_group
from bot.services.service import Service
from bot.services.turn import TableId, Turn
from bot.web.access import Access, Admits
from bot.web.actions import ENDPOINTS, Endpoint, Form, Unplayable
from bot.web.boards import Boards
from bot.web.failures import Cause, Failure
from bot.web.init_data import Visitor, read_init_data
from bot.web.page import page_routes
from bot.web.screens import SCREENS, puzzle, screen_view
from bot.web.screens.visit import Visit
from bot.web.views.board import board_view
from bot.web.views.offers import question_view
from bot.web.views.reels import with_frames
from bot.web.views.settings import settings_view
from bot.web.views.words import Json, page_catalogue, page_words, to_text
from bot.web.watching import Watchers
from bot.wording.links import Identity
from bot.wording.refusals import refusal_words
from language import Catalogue
from storage.errors import StorageError

log = logging.getLogger(__name__)
MAX_BODY_BYTES = 4096
WAIT_SECONDS = 25  # for a change or a deal: less than a proxy's patience
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_REQUEST_ID = re.compile(r"([0-9a-z]{1,32})\.([0-9]{1,9})")
Answer = Json | str | None  # a string is JSON already
_STATUSES = {
    Objection.NO_GAME: HTTPStatus.NOT_FOUND,
    Objection.OUTDATED: HTTPStatus.CONFLICT,
    Objection.OVERTAKEN: HTTPStatus.CONFLICT,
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

    @property
    def request_id(self) -> receipts.RequestId | None:
        if (header := self.http.headers.get("X-Request")) is None:
            return None
        if (match := _REQUEST_ID.fullmatch(header)) is None:
            raise Failure(Cause.BAD_FIELD, name="X-Request")
        return receipts.RequestId(match[1], int(match[2]))


def _json(body: Json | str, status: int = HTTPStatus.OK) -> web.Response:
    text = body if isinstance(body, str) else to_text(body)
    return web.json_response(text=text, status=status, headers=_HEADERS)


def _failed(say: Catalogue, failure: Failure) -> web.Response:
    body: Json = {"error": failure.words(say)}
    if failure.cause is Cause.MEMBERS_HIDDEN:
        body["retry"] = True  # a tap in the group will let them in
    return _json(body, failure.status)


def _packed(handler: Handler) -> Handler:
    """For answers that are long and repetitive. A move's is not worth the time."""

    async def handle(http: web.Request) -> web.StreamResponse:
        response = await handler(http)
        response.enable_compression()
        return response

    return handle


class MiniApp:
    def __init__(self, service: Service, token: str, me: Identity, admits: Admits) -> None:
        self._service, self._token, self._me = service, token, me
        self._access, self._watchers = Access(service, admits), Watchers()
        self._boards = Boards(service, me)
        service.watchers += [self._access.note, self._boards.note, self._watchers.note]

    def application(self) -> web.Application:
        """To be mounted at /app/, where it answers every path."""

        async def words(request: web.Request) -> web.Response:
            return _json(page_words(page_catalogue(request.query.get("language", ""))))

        async def release(app: web.Application) -> None:
            self._watchers.release()

        reels = "|".join(name for name, endpoint in ENDPOINTS.items() if endpoint.reel)
        app = web.Application()
        app.on_shutdown.append(release)
        app.add_routes(
            [
                *page_routes(self._me.mini_app_url or ""),
                web.get("/words", _packed(words)),
                web.get("/api/board", _packed(self._guarded(self._board))),
                web.get("/api/watch", self._guarded(self._watch)),
                web.get(
                    f"/api/{{screen:{'|'.join(SCREENS)}}}", _packed(self._guarded(self._screen))
                ),
                web.get("/api/settings", self._guarded(self._settings)),
                web.post(f"/api/{{action:{reels}}}", _packed(self._guarded(self._act))),
                web.post("/api/answer", self._guarded(self._answer)),
                web.post(f"/api/{{action:{'|'.join(ENDPOINTS)}}}", self._guarded(self._act)),
            ]
        )
        return app

    def _guarded(self, answer: Callable[[Call], Awaitable[Answer]]) -> Handler:
        async def handle(http: web.Request) -> web.Response:
            scheme, _, data = http.headers.get("Authorization", "").partition(" ")
            visitor = read_init_data(data, self._token, self._service.clock())
            if visitor is None or scheme.lower() != "tma":
                say = page_catalogue(http.headers.get("Accept-Language", "")[:2])
                return _failed(say, Failure(Cause.NO_INIT_DATA))
            say = page_catalogue(visitor.actor.language)
            try:
                self._access.count_call(visitor.actor.id)
                table = await self._access.table_of(visitor, http.headers.get("X-Table", ""))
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
        is_private = table.chat_id == visitor.actor.id
        return page_catalogue(language or (visitor.actor.language if is_private else ""))

    async def _answered(
        self, call: Call, answer: Callable[[Call], Awaitable[Answer]]
    ) -> web.Response:
        try:
            body = await answer(call)
        except Unplayable as illegal:
            return _json({"error": str(illegal)}, HTTPStatus.UNPROCESSABLE_ENTITY)
        except receipts.AlreadyPlayed as repeat:
            game, revision = repeat.stamp
            played = {"game": game, "revision": revision}
            return await self._conflict(call, Refusal(Objection.OUTDATED), played)
        except Refusal as refusal:
            status = _STATUSES.get(refusal.reason, HTTPStatus.UNPROCESSABLE_ENTITY)
            if status == HTTPStatus.CONFLICT:
                return await self._conflict(call, refusal, None)
            return _json({"error": refusal_words(call.say, refusal)}, status)
        return _json(body) if body else web.Response(status=204, headers=_HEADERS)

    async def _conflict(self, call: Call, refusal: Refusal, played: Json | None) -> web.Response:
        try:
            board = await self._board(call)
        except Refusal as gone:
            return _json({"error": refusal_words(call.say, gone)}, HTTPStatus.NOT_FOUND)
        error = refusal_words(call.say, refusal)
        return _json(board | {"error": error, "played": played}, HTTPStatus.CONFLICT)

    def _turn(self, call: Call, *, create: bool) -> AbstractAsyncContextManager[Turn]:
        return self._service.turn(call.table, call.visitor.actor, create=create, page=call.page)

    async def _board(self, call: Call, after: Turn | None = None) -> Json:
        board = await self._boards.build(call.say, call.table, after)
        return board.view_for(call.visitor.actor.id)

    async def _watch(self, call: Call) -> str | None:
        """The board, once it is not the one that the page has `seen`; or, in time, nothing."""
        user_id = call.visitor.actor.id

        async def news(say: Catalogue) -> str | None:
            board = await self._boards.shared(say, call.table)
            is_seen = board.view["version"] == call.http.query.get("seen")
            return None if is_seen else board.text_for(user_id)

        with self._watchers.next_change(call.table, user_id, call.page) as change:
            with suppress(Refusal):
                if board := await news(call.say):
                    return board
            await asyncio.wait([change], timeout=WAIT_SECONDS)
        if not (change.done() and change.result()):
            return None
        await self._access.admit(user_id, call.table)  # they may have left the group meanwhile
        return await news(await self._say(call.visitor, call.table))

    async def _screen(self, call: Call) -> Json:
        name, actor = call.http.match_info["screen"], call.visitor.actor
        query, table = Form(call.say, dict(call.http.query)), call.table
        # From their own table, a player may look at the standings that they have joined.
        if name == "standings" and (group := query.parse("group", int, None)) is not None:
            async with self._service.visit(table, actor) as own:
                table = TableId((await joined_group(own, group)).telegram_id)
            await self._access.admit(actor.id, table)
        async with self._service.visit(table, actor) as turn:
            return await screen_view(
                name, Visit(turn, call.say, self._me, query, table != call.table)
            )

    async def _settings(self, call: Call) -> Json:
        async with self._turn(call, create=False) as turn:
            return settings_view(call.say, turn)

    async def _answer(self, call: Call) -> Json:
        """To a puzzle, which needs no game."""
        request = Form(call.say, await _read_fields(call.http))
        async with self._turn(call, create=True) as turn:
            return await puzzle.answer(Visit(turn, call.say, self._me, request, False))

    async def _act(self, call: Call) -> Json:
        name = call.http.match_info["action"]
        request = Form(call.say, await _read_fields(call.http))
        endpoint, waited = ENDPOINTS[name], None
        while True:
            try:
                return await self._run(call, endpoint, request, waited)
            except Question as question:
                asked = question_view(call.say, question, name, request.fields)
                return await self._board(call) | {"question": asked}
            except Wait as wait:
                waited, (kind, *_, variant, deal_kind) = wait, wait.pending
                # Only a search for a deal may take longer than a proxy's patience.
                await asyncio.wait(
                    [wait.task], timeout=WAIT_SECONDS if kind == JobKind.DEAL else None
                )
                if not wait.task.done():
                    facts = {"variant": variant, "kind": deal_kind}
                    raise Refusal(Objection.DEAL_NOT_READY, facts=facts) from None

    async def _run(self, call: Call, endpoint: Endpoint, request: Form, wait: Wait | None) -> Json:
        request_id = call.request_id
        async with self._turn(call, create=endpoint.deals) as turn:
            if request_id:
                await receipts.refuse_a_repeat(turn, request_id)
            await endpoint.check_stamp(turn, request)
            if wait:
                waiting.collect(turn, wait)
            outcome = await endpoint.run(turn, request)
            # A win is news, at the chat's foot.
            turn.outcome.repost = not (endpoint.deals or wait) and turn.game.won
            if request_id:
                await receipts.note_played(turn, request_id)
        if endpoint is ENDPOINTS["move"]:  # the page knows its past, and moves are the most calls
            return board_view(call.say, await self._service.look(call.table, turn), self._me)
        board = await self._board(call, turn)
        if endpoint.reel:
            reel = endpoint.reel(call.say, turn, outcome)
            board["reel"] = await with_frames(self._service, reel)
        elif outcome and endpoint is ENDPOINTS["daily"]:
            board["won"] = outcome
        return board


async def _read_fields(http: web.Request) -> Json:
    body = b""
    with suppress(ConnectionError, web.RequestPayloadError, ValueError, RecursionError):
        async for chunk in http.content.iter_any():
            if len(body := body + chunk) > MAX_BODY_BYTES:
                raise Failure(Cause.TOO_BIG)
        if isinstance(fields := json.loads(body), dict):
            return fields
    raise Failure(Cause.NOT_JSON)
