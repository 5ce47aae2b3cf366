"""One player's Mini App in a browser, with a second page's calls to set its table up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
from playwright.async_api import Browser

from benchmarks.fingers import Fingers
from benchmarks.taps import RECORDS
from benchmarks.web import seated
from bot.demo.standin import StandIn
from bot.web.access import CALLS_A_SECOND
from engine.notation.records import Record, parse_record


def record_of(variant_id: str) -> Record:
    """A win."""
    return parse_record((RECORDS / f"{variant_id}.txt").read_text())


class Seat:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http, self._stamp = http, {}

    async def do(self, action: str, **fields: object) -> dict:
        for _ in range(2):  # the first answer may only say that the board has changed
            answer = await self._http.post(f"api/{action}", json=self._stamp | fields)
            if answer.status != HTTPStatus.CONFLICT:
                answer.raise_for_status()
            board = await answer.json()
            self._stamp = {name: board[name] for name in ("game", "revision")}
            if answer.ok:
                await asyncio.sleep(1 / CALLS_A_SECOND)
                return board
        raise RuntimeError(board["error"])

    async def deal(self, variant_id: str, number: int) -> None:
        await self.do("new", variant=variant_id, number=str(number))

    async def play(self, record: Record, until: int | None = None, *, dealt: bool = False) -> None:
        if not dealt:
            await self.deal(record.variant.id, record.number)
        for move in record.moves[:until]:
            await self.do("move", move=str(move))


@asynccontextmanager
async def seated_page(
    tg: StandIn, url: str, browser: Browser, **options: object
) -> AsyncIterator[tuple[Seat, Fingers]]:
    """No card goes home by itself, so that a record can be followed to the letter."""
    user = await seated(tg, "scorpion", 331)
    headers = {"Authorization": f"tma {tg.init_data(user)}"}
    async with aiohttp.ClientSession(url, headers=headers) as http:
        seat = Seat(http)
        await seat.do("set", key="safe", value="tap")
        fingers = await Fingers.open(browser, tg.open_mini_app(user, url), **options)
        await fingers.page.wait_for_selector(".card", state="attached")
        yield seat, fingers
