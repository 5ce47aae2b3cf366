"""Pushing updates to a webhook, one at a time, until each gets a 200."""

import asyncio
import re
from collections.abc import Callable

import aiohttp

from bot.demo.standin.state.updates import UpdateQueue
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request

_LOOPBACK_URL = re.compile(r"https?://(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?(/\S*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_FIRST_RETRY_SECONDS = 0.02
_LONGEST_RETRY_SECONDS = 1.0


class Webhook:
    def __init__(self, updates: UpdateQueue, clock: Callable[[], float]) -> None:
        self.url = ""
        self.last_error: Json = {}
        self.obstacle: str | None = None
        """While set, every delivery fails with this reason."""
        self._updates = updates
        self._clock = clock
        self._pusher: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str) -> None:
        if not _LOOPBACK_URL.fullmatch(url):
            raise bad_request("bad webhook: the stand-in delivers to loopback addresses only")
        if not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        await self.delete()
        self.url = url
        self._pusher = asyncio.create_task(self._push_forever(secret))

    async def delete(self) -> None:
        self.url = ""
        self.last_error = {}
        pusher, self._pusher = self._pusher, None
        if pusher:
            pusher.cancel()
            await asyncio.wait([pusher])

    async def _push_forever(self, secret: str) -> None:
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        patience = aiohttp.ClientTimeout(total=60)
        async with aiohttp.ClientSession(headers=headers, timeout=patience) as session:
            pause = _FIRST_RETRY_SECONDS
            while True:
                update = await self._updates.oldest()
                if failure := self.obstacle or await self._push(session, update):
                    self.last_error = {
                        "last_error_date": int(self._clock()),
                        "last_error_message": failure,
                    }
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
                else:
                    self._updates.confirm_oldest(update)
                    pause = _FIRST_RETRY_SECONDS

    async def _push(self, session: aiohttp.ClientSession, update: Json) -> str | None:
        """Why the delivery failed, if it did."""
        try:
            # A redirect could lead away from loopback.
            async with session.post(self.url, json=update, allow_redirects=False) as response:
                if response.status == 200:
                    return None
                return f"Wrong response from the webhook: {response.status} {response.reason}"
        except aiohttp.ClientConnectorError:
            return "Connection refused"
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection failed"
