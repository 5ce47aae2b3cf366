"""One Bot API call from request to answer: token, faults, delays, the method and the log."""

import asyncio
import inspect
from contextlib import nullcontext

from aiohttp import web

from bot.demo.standin.methods import METHODS, WRITES
from bot.demo.standin.serving.faults import Fault, Faults
from bot.demo.standin.serving.uploads import Uploads
from bot.demo.standin.state.calls import Call
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import ApiError, bad_request, unauthorized, violation
from bot.demo.standin.wire.params import Params, read_params

DOWNLOAD = "download"
"""What `fail_next` calls the fetching of a file, which is no method."""

_CHEAP_LOG = 1000
_METHOD_NAMES = {name.lower(): name for name in METHODS}


class Endpoint:
    def __init__(self, world: World, token: str) -> None:
        self.token: str | None = token
        self.faults = Faults()
        self.uploads = Uploads(world)
        self.calls: list[Call] = []
        self.violations: list[str] = []
        self._world = world

    async def handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_METHOD_NAMES.get(name.lower(), name), {}, self._world.clock())
        fault, result = None, None
        try:
            params = await self._admit(request, call)
            fault = self.faults.draw(call.method, self._chat_id(call))
            call.spoiled = fault is not None
            await self._travel(call)
            result = await self._perform(call, params, fault)
            body: Json = {"ok": True, "result": result}
            status = 200
        except ApiError as error:
            body, status, call.error = error.to_api(), error.status, error.description
            if error.violation:
                self.violations.append(f"{call.method}: {error.description}")
        except ConnectionError:
            return web.Response(status=400)  # The bot went away in mid-upload.
        if fault is None or fault.effect == "refuse":
            call.status = status
        if not call.status or not request.transport or request.transport.is_closing():
            self._mark_answer_lost(call, result)
        self._log(call, result)
        return await _answer(request, web.json_response(body, status=status), fault)

    async def download(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        file = self._world.files.get(path.rpartition("/")[2])
        if request.match_info["token"] != self.token or file is None or file.path != path:
            return _refusal(ApiError(404, "Not Found"))
        if fault := self.faults.draw(DOWNLOAD, None):
            return await _answer(request, _refusal(fault.error()), fault)
        return web.Response(body=file.content)

    async def _admit(self, request: web.Request, call: Call) -> Params:
        params = await read_params(request)
        call.params = params.values
        call.uploads = {name: len(upload.content) for name, upload in params.uploads.items()}
        if request.match_info["token"] != self.token:
            raise unauthorized()
        if call.method not in METHODS:
            raise ApiError(404, "Not Found: method not found", violation=True)
        return params

    def _chat_id(self, call: Call) -> int | None:
        tap = self._world.taps.peek(call.params.get("callback_query_id", ""))
        return tap.chat_id if tap else call.chat_id

    async def _travel(self, call: Call) -> None:
        """The time for which a call is in flight."""
        options = self._world.options
        latency = options.latency
        if options.upload_speed:
            latency += sum(call.uploads.values()) / options.upload_speed
        chat = self._world.chats.get(call.chat_id or 0)
        if chat and call.method in WRITES:
            with self.uploads.track() if call.uploads else nullcontext(), chat.traffic.track(call):
                chat.changes.announce()
                await _delay(latency + chat.latency)
                await chat.changes.until(lambda: not chat.is_held, None)
        else:
            await _delay(latency)

    async def _perform(self, call: Call, params: Params, fault: Fault | None) -> object:
        if fault and not fault.lets_call_work:
            if fault.deletes_webhook:
                await self._world.webhook.delete()
            raise fault.error()
        if call.superseded:
            raise bad_request("canceled by new editMessageMedia request")
        try:
            result = METHODS[call.method](self._world, params)
            return await result if inspect.iscoroutine(result) else result
        except (AttributeError, KeyError, TypeError, UnicodeError) as error:
            # Nested JSON of the wrong shape, which no method checks field by field.
            raise violation(f"can't parse the request: {error!r}") from error

    def _mark_answer_lost(self, call: Call, result: object) -> None:
        if call.method.startswith("send") and isinstance(result, dict):
            chat = self._world.chats[result["chat"]["id"]]
            if message := chat.find(result["message_id"]):
                message.answer_lost = True

    def _log(self, call: Call, result: object) -> None:
        if not self._world.options.cheap:
            call.result = result
        self.calls.append(call)
        if self._world.options.cheap and len(self.calls) >= 2 * _CHEAP_LOG:
            del self.calls[:-_CHEAP_LOG]
        self._world.changes.announce()


async def _answer(
    request: web.Request, response: web.Response, fault: Fault | None
) -> web.Response:
    if fault and fault.hangs:
        await asyncio.Event().wait()
    if fault and fault.effect != "refuse" and request.transport:
        request.transport.abort()
    return response


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.to_api(), status=error.status)


async def _delay(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)
