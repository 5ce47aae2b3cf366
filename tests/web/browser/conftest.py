"""A file's tests share one browser, and one bot."""

import json
import time
from contextlib import asynccontextmanager
from urllib.parse import quote

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from benchmarks.fingers import LEAN, PHONE, Fingers
from benchmarks.phone import OFFLINE
from bot.demo.page import serve_demo
from bot.services.workers.pool import Worker, Workers
from language import catalogue
from tests.support.games import system_tool
from tests.support.in_process import draw_here, run_here
from tests.support.mini_app import serving_mini_app
from tests.support.world import World

shared = pytest_asyncio.fixture(scope="module", loop_scope="module")


@shared
async def browser():
    chromium = system_tool("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
        yield launched
        await launched.close()


@shared
async def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "_run_now", run_here)
        patch.setattr(Workers, "draw", draw_here)
        async with serve_demo() as tg:
            world = World(tg, time.time, tmp_path_factory.mktemp("page") / "scorpion.db")
            async with serving_mini_app(world):
                yield world
            await world.stop()
    assert tg.violations == []


@shared
async def phone(browser):
    """Lends a blank page. Pages are used again, since a new one costs a second of CPU."""
    idle = []

    @asynccontextmanager
    async def lend(motion="reduce"):
        fingers = idle.pop() if idle else await Fingers.open(browser)
        page = fingers.page
        await page.emulate_media(reduced_motion=motion)  # animation costs CPU too
        yield fingers
        assert await page.page_errors() == []
        await page.frames[-1].evaluate("localStorage.clear()")
        await page.context.set_offline(False)
        await page.goto("about:blank")
        await page.unroute_all(behavior="ignoreErrors")
        await page.set_viewport_size(PHONE)
        idle.append(fingers)

    return lend


@pytest.fixture
def table_of(world, phone):
    @asynccontextmanager
    async def open_table(player, theme=None, language="en", **options):
        """By the board's own button."""
        button = player.board.button(catalogue(language)("button-open-table"))
        address = world.tg.open_mini_app(player.user, button.web_app or button.url)
        colours = f"&tgWebAppThemeParams={quote(json.dumps(theme))}" if theme else ""
        async with phone(**options) as fingers:
            await fingers.page.goto(address + colours)
            await fingers.page.wait_for_selector(".card", state="attached")
            yield fingers

    return open_table
