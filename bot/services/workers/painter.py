"""Draws pictures in a process of its own, which shares no GIL with the bot.

Unlike a `Worker` it takes hundreds of short jobs a second, so they queue in a socket that the
event loop serves, and no thread stands in between.
"""

import asyncio
import logging
import multiprocessing
import pickle
import socket
from collections import deque
from contextlib import closing

from bot.services.workers.painting import HEAD_BYTES, Picture, framed, paint_until_closed

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 20
RESTART_SECONDS = 2


class Painter:
    def __init__(self) -> None:
        self._keeper: asyncio.Task[None] | None = None
        self._jobs: asyncio.StreamWriter | None = None
        self._waiting: deque[asyncio.Future[bytes]] = deque()  # in the order of their answers

    def start(self) -> None:
        self._keeper = asyncio.create_task(self._keep_running())

    async def draw(self, picture: Picture) -> bytes:
        """Empty if the process is not running, is lost, or fails at it: then draw it yourself."""
        if (jobs := self._jobs) is None:
            return b""
        try:
            jobs.write(framed(pickle.dumps(picture)))
        except (pickle.PicklingError, AttributeError, TypeError):  # a lambda, or the like
            return b""
        drawn: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._waiting.append(drawn)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await drawn
        except TimeoutError:
            jobs.transport.abort()
            return b""

    async def _keep_running(self) -> None:
        while True:
            try:
                await self._run_process()
            except (OSError, EOFError) as error:
                log.warning("replacing the worker that draws, which was lost: %r", error)
            await asyncio.sleep(RESTART_SECONDS)

    async def _run_process(self) -> None:
        ours, theirs = socket.socketpair()
        context = multiprocessing.get_context("spawn")  # a fork would copy our threads
        process = context.Process(target=paint_until_closed, args=[theirs], daemon=True)
        with closing(theirs):
            answers, jobs = await asyncio.open_connection(sock=ours, limit=2**20)
            try:
                process.start()
                theirs.close()
                self._jobs = jobs
                while True:
                    size = int.from_bytes(await answers.readexactly(HEAD_BYTES))
                    self._answer(await answers.readexactly(size))
            finally:
                self._jobs = None
                jobs.transport.abort()
                while self._waiting:
                    self._answer(b"")
                if process.pid:
                    process.kill()
                    await asyncio.to_thread(process.join)

    def _answer(self, png: bytes) -> None:
        if not (drawn := self._waiting.popleft()).done():
            drawn.set_result(png)

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
