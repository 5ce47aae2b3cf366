"""The Mini App against the real process: how soon a drop shows, and how many pages it serves.

The stand-in, the browser and the pages' calls run on the same cores as the bot.
"""

import asyncio
import gc
import itertools
import random
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

import aiohttp
import click
from playwright.async_api import async_playwright

from benchmarks.fingers import Fingers
from benchmarks.load import cpu_seconds, latency, megabytes, percentile
from benchmarks.phone import OFFLINE
from benchmarks.process import BotProcess
from bot.demo.standin import StandIn, User
from bot.listener import free_port
from engine.variants import VARIANTS

FRAME_SECONDS, SLOW_NETWORK_SECONDS, TARGET_SECONDS = 1 / 60, 0.3, 0.1
# For each release: whether the very next frame has the card in its new pile, and the work of the
# handlers plus that frame's style, layout and paint. The wait for the frame is not work.
_TIME_RELEASES = """() => {
    window.releases = [];
    let start, card, pile;
    addEventListener("pointerup", () => {
        card = document.querySelector(".lifted");
        pile = card?.parentNode;
        start = performance.now();
    }, true);
    addEventListener("pointerup", () => {
        const handling = performance.now() - start;
        requestAnimationFrame(() => {
            const [begun, shown] = [performance.now(), card?.parentNode !== pile];
            const { port1, port2 } = new MessageChannel();
            const work = () => (handling + performance.now() - begun) / 1000;
            port1.onmessage = () => releases.push([work(), shown]);
            port2.postMessage(0);
        });
    });
}"""


@asynccontextmanager
async def serving() -> AsyncIterator[tuple[StandIn, BotProcess, str]]:
    port = free_port()
    settings = {"WEBAPP_URL": f"http://127.0.0.1:{port}", "WEBHOOK_PORT": port}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            StandIn(cheap=True, flood_limits=True) as tg,
            BotProcess(tg, folder, **settings) as bot,
        ):
            url = tg.options.main_app = f"http://127.0.0.1:{port}/app/"
            await bot.start()
            yield tg, bot, url
            await bot.stop()


async def seated(tg: StandIn, variant_id: str, number: int) -> User:
    chat = tg.private(tg.user(f"Player {number}"))
    chat.send(f"/new {variant_id} {number}")
    await chat.wait_for_message(lambda message: message.buttons, timeout=120)
    return chat.user


def _likely(board: dict) -> list[str]:
    return board["best"][:3] or board["legal"]


async def _time_drops(tg: StandIn, url: str, drops: int) -> None:
    """In the game with the most cards, with every answer late."""

    async def slow(route) -> None:
        await asyncio.sleep(SLOW_NETWORK_SECONDS)
        await route.continue_()

    async def released(count: int) -> list[list[float]]:
        await page.wait_for_function(f"releases.length >= {count}")
        return await page.evaluate("releases.splice(0)")

    address = tg.open_mini_app(await seated(tg, "spider-1suit", 1), url)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=OFFLINE
        )
        fingers = await Fingers.open(browser)
        page = fingers.page
        await page.route("**/api/move", slow)
        async with page.expect_response("**/api/board") as answer:
            await page.goto(address)
        await page.evaluate(_TIME_RELEASES)
        await asyncio.sleep(2)  # the deal's animation
        loaded = await page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        print(f"First load: {sum(loaded) / 1000:.0f} kB")

        for _ in range(drops):
            await fingers.press(200, 600)
            await fingers.release()
            await asyncio.sleep(0.05)
        work, _ = zip(*await released(drops), strict=True)
        print(f"Baseline, a touch on bare felt: {latency(work)}")
        for _ in range(drops):
            board = await (await answer.value).json()
            async with page.expect_response("**/api/move") as answer:
                move = next((each for each in _likely(board) if each != "deal"), None)
                await (fingers.play(move) if move else page.keyboard.press("Space"))
            await asyncio.sleep(0.5)
        work, shown = zip(*await released(1), strict=True)
        print(
            f"{len(work)} drops: {sum(shown)} shown in the next frame, and"
            f" {sum(each < FRAME_SECONDS for each in work)} took less than a frame's work:"
            f" {latency(work)}"
        )
        await browser.close()


class Pages:
    """Each watches its table, and makes a call every second, timed from when that was due."""

    def __init__(self, tg: StandIn, http: aiohttp.ClientSession, url: str) -> None:
        self._tg, self._http, self._url = tg, http, url
        self._tasks: list[asyncio.Task[None]] = []
        self.count, self.playing = 0, False
        self.seconds: list[float] = []
        self.errors: list[str] = []

    async def grow_to(self, count: int) -> None:
        ids = list(VARIANTS)
        while self.count < count:
            self.count += 1
            user = await seated(self._tg, ids[self.count % len(ids)], self.count)
            headers = {"Authorization": f"tma {self._tg.init_data(user)}", "X-Page": "benchmark"}
            board = await self._call("api/board", headers)
            self._tasks += map(
                asyncio.create_task, (self._watch(headers, board), self._play(headers, board))
            )

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _call(self, path: str, headers: dict, fields: dict | None = None) -> dict:
        method = "POST" if fields else "GET"
        try:
            async with self._http.request(
                method, self._url + path, headers=headers, json=fields
            ) as answer:
                if answer.status > 204:
                    self.errors.append(f"{path}: {answer.status} {await answer.text():.100}")
                return {} if answer.status == 204 else await answer.json()
        except aiohttp.ClientError as error:
            self.errors.append(f"{path}: {error!r}")
            return {}

    async def _watch(self, headers: dict, board: dict) -> None:
        while True:
            if await self._call("api/watch?seen={version}".format(**board), headers):
                await asyncio.sleep(0.1)  # it crossed the page's own move

    async def _play(self, headers: dict, board: dict) -> None:
        chance, numbers = random.Random(board["game"]), itertools.count(1)
        due = perf_counter() + chance.random()
        while True:
            await asyncio.sleep(due - perf_counter())
            stamp = {"game": board["game"], "revision": board["revision"]}
            numbered = headers | {"X-Request": f"benchmark.{next(numbers)}"}
            if not self.playing:
                await self._call("words", headers)
            elif board["status"] == "playing":
                board |= await self._call(
                    "api/move", numbered, stamp | {"move": chance.choice(_likely(board))}
                )
            else:
                board |= await self._call("api/restart", numbered, stamp)
            self.seconds.append(perf_counter() - due)
            due += 1


async def _measure(name: str, bot: BotProcess, pages: Pages, seconds: float) -> bool:
    """Whether the target was met."""
    gc.freeze()  # or pauses of this process would count as the bot's
    await asyncio.sleep(2)
    pages.seconds, pages.errors = [], []
    before, logged, memory, start = cpu_seconds(bot), len(bot.output), [], perf_counter()
    while perf_counter() - start < seconds:
        await asyncio.sleep(1)
        memory.append(megabytes(bot))
    calls, spent = pages.seconds, zip(before, cpu_seconds(bot), strict=True)
    own, *workers, driver = ((end - begun) / len(calls) * 1000 for begun, end in spent)
    errors = pages.errors + [
        line for line in bot.output[logged:].splitlines() if " INFO " not in line
    ]
    print(
        f"{name}: {len(calls) / (perf_counter() - start):.0f} calls/s, {latency(calls)},"
        f" {len(errors)} errors {errors[:1] or ''}\n"
        f"    CPU a call: bot {own:.1f} ms, workers {sum(workers):.1f}, pages {driver:.1f};"
        f" memory with workers: {max(memory):.0f} MB at most"
    )
    return not errors and percentile(calls, 0.99) < TARGET_SECONDS


async def _load(
    tg: StandIn, bot: BotProcess, url: str, count: int, seconds: float, quick: bool
) -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        pages = Pages(tg, http, url)
        await pages.grow_to(count)
        await _measure(
            f"Baseline, {count} pages that fetch only their words", bot, pages, seconds / 3
        )
        pages.playing = True
        met = await _measure(f"{count} pages", bot, pages, seconds)
        while met and not quick:
            await pages.grow_to(pages.count + count // 4)
            met = await _measure(f"{pages.count} pages", bot, pages, seconds / 3)
        if not met:
            print(f"Saturated at {pages.count} pages: an error, or p99 over {TARGET_SECONDS:g} s")
        await pages.close()


async def _run(pages: int, drops: int, seconds: float, quick: bool) -> None:
    async with serving() as (tg, bot, url):
        if drops:
            await _time_drops(tg, url, drops)
        if pages:
            await _load(tg, bot, url, pages, seconds, quick)


@click.command()
@click.option("--pages", default=200, help="Open at first, with all twenty games among them.")
@click.option("--drops", default=50, help="To time in Chromium.")
@click.option("--seconds", default=60.0, help="How long the main measurement lasts.")
@click.option("--quick", is_flag=True, help="Do not add pages until it saturates.")
def main(pages: int, drops: int, seconds: float, quick: bool) -> None:
    asyncio.run(_run(pages, drops, seconds, quick))


if __name__ == "__main__":
    main()
