"""One Bot API call from request to answer: token, faults, delays, the method and the log."""

import asyncio
import inspect

from aiohttp import web

from bot.demo.standin.methods import METHODS, WRITES
from bot.demo.standin.serving.faults import Fault, Faults
from bot.demo.standin.state.calls import Call
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import ApiError, bad_request, unauthorized, violation
from bot.demo.standin.wire.params import Params, read_params

_CHEAP_LOG = 1000
_METHOD_NAMES = {name.lower(): name for name in METHODS}


class Endpoint:
    def __init__(self, world: World, token: str) -> None:
        self.token: str | None = token
        self.faults = Faults()
        self.calls: list[Call] = []
        self.violations: list[str] = []
        self._world = world

    async def handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_METHOD_NAMES.get(name.lower(), name), {}, self._world.clock())
        fault = None
        try:
            params = await self._admit(request, call)
            fault = self.faults.draw(call.method, self._chat_id(call))
            body: Json = {"ok": True, "result": await self._perform(call, params, fault)}
            status = 200
        except ApiError as error:
            body, status, call.error = error.to_api(), error.status, error.description
            if error.violation:
                self.violations.append(f"{call.method}: {error.description}")
        except ConnectionError:
            return web.Response(status=400)  # The bot went away in mid-upload.
        if fault is None or fault.effect == "refuse":
            call.status = status
        self._log(call)
        if fault and fault.effect == "succeed_then_hang":
            await asyncio.Event().wait()
        if not call.status and request.transport:
            request.transport.abort()
        return web.json_response(body, status=status)

    async def _admit(self, request: web.Request, call: Call) -> Params:
        params = await read_params(request)
        call.params = params.values
        if request.match_info["token"] != self.token:
            raise unauthorized()
        if call.method not in METHODS:
            raise ApiError(404, "Not Found: method not found", violation=True)
        return params

    def _chat_id(self, call: Call) -> int | None:
        tap = self._world.taps.peek(call.params.get("callback_query_id", ""))
        return tap.chat_id if tap else call.chat_id

    async def _perform(self, call: Call, params: Params, fault: Fault | None) -> object:
        latency = self._world.options.latency
        chat = self._world.chats.get(call.chat_id or 0)
        if chat and call.method in WRITES:
            with chat.traffic.track(call):
                chat.changes.announce()
                await _delay(latency + chat.latency)
                await chat.changes.until(lambda: not chat.is_held, None)
        else:
            await _delay(latency)
        if fault and fault.effect in ("refuse", "drop"):
            raise fault.error()
        if call.superseded:
            raise bad_request("canceled by new editMessageMedia request")
        try:
            result = METHODS[call.method](self._world, params)
            return await result if inspect.iscoroutine(result) else result
        except (AttributeError, KeyError, TypeError, UnicodeError) as error:
            # Nested JSON of the wrong shape, which no method checks field by field.
            raise violation(f"can't parse the request: {error!r}") from error

    def _log(self, call: Call) -> None:
        self.calls.append(call)
        if self._world.options.cheap and len(self.calls) >= 2 * _CHEAP_LOG:
            del self.calls[:-_CHEAP_LOG]
        self._world.changes.announce()


async def _delay(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)
