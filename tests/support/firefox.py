"""The system's own Firefox, by WebDriver BiDi. Playwright drives only a build of its own."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from tests.support.games import system_tool

_OFFLINE = 'user_pref("network.dns.disabled", true);'  # the page's address needs no name
_PATIENCE_SECONDS = 60


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.context, self.errors = socket, count(), None, []

    async def send(self, method, **params):
        await self._socket.send_json(
            {"id": (id_ := next(self._ids)), "method": method, "params": params}
        )
        while (message := await self._socket.receive_json(timeout=_PATIENCE_SECONDS)).get(
            "id"
        ) != id_:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def until(self, function, *arguments):
        """The first value of a function in the page that is not falsy."""
        expression = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        where = {"target": {"context": self.context}, "awaitPromise": False}
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                answer = await self.send("script.evaluate", expression=expression, **where)
                assert answer["type"] == "success", answer
                if value := json.loads(answer["result"]["value"]):
                    return value
                await asyncio.sleep(0.05)

    async def touch(self, start, *path):
        """A finger goes down at the first point, and up at the last."""
        first, *rest = (
            {"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in (start, *path)
        )
        down, up = ({"type": each, "button": 0} for each in ("pointerDown", "pointerUp"))
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        actions = [finger | {"actions": [first, down, *rest, up]}]
        await self.send("input.performActions", context=self.context, actions=actions)


@asynccontextmanager
async def firefox_at(url, viewport, profile):
    (profile / "user.js").write_text(_OFFLINE)
    options = "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"
    process = await asyncio.create_subprocess_exec(
        system_tool("firefox-esr", "firefox"), *options, stderr=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await process.stderr.readuntil(b"WebDriver BiDi listening on ")
            address = (await process.stderr.readline()).decode().strip()
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/session") as socket:
            firefox = Firefox(socket)
            await firefox.send("session.new", capabilities={})
            await firefox.send("session.subscribe", events=["log.entryAdded"])
            tab = await firefox.send("browsingContext.create", type="tab")
            context = firefox.context = tab["context"]
            await firefox.send("browsingContext.setViewport", context=context, viewport=viewport)
            await firefox.send(
                "browsingContext.navigate", context=context, url=url, wait="complete"
            )
            yield firefox
    finally:
        process.terminate()
        await process.communicate()
