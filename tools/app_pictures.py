"""Screenshots of the Mini App's table, played in Chromium against the real process."""

import asyncio
import random
import shutil
from dataclasses import replace

from playwright.async_api import async_playwright

from benchmarks.fingers import LEAN, Fingers
from benchmarks.phone import OFFLINE
from benchmarks.process import BotProcess
from benchmarks.seat import Seat, record_of, seated_page
from benchmarks.web import serving
from engine.levels import level_deal
from engine.notation.records import Record
from engine.variants import SCORPION

_FONT = "document.body.style.fontFamily = 'Roboto, system-ui'"  # Android's, if it is installed
_LEVELS_WON = 2


async def app_scenes() -> dict[str, bytes]:
    async with serving() as (tg, bot, url), async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
        options = {"device_scale_factor": 3, "reduced_motion": "reduce"}
        async with seated_page(tg, url, browser, **options) as (seat, fingers):
            await fingers.page.evaluate(_FONT)
            scenes = await _play(bot, seat, fingers)
        await browser.close()
    return scenes


async def _play(bot: BotProcess, seat: Seat, fingers: Fingers) -> dict[str, bytes]:
    page, scenes = fingers.page, {}

    async def shoot(name: str, ready: str) -> None:
        await page.wait_for_selector(ready)
        await asyncio.sleep(0.5)
        scenes[name] = await page.screenshot()

    async def tap(name: str) -> None:
        await asyncio.sleep(0.5)
        await page.get_by_role("button", name=name).first.tap()

    def take_time(seconds: int) -> None:
        bot.sql("UPDATE games SET seconds = ? WHERE ending IS NULL", seconds)

    for level in range(1, _LEVELS_WON + 1):
        deal = level_deal(SCORPION, level)
        await seat.do("level", variant=SCORPION.id)
        await seat.play(Record(SCORPION, deal.number, deal.line), -1, dealt=True)
        take_time(200 + 37 * level)
        await seat.do("move", move=str(deal.line[-1]))
    await shoot("app win", "#result")

    record = record_of("scorpion")
    await seat.play(record, 13)
    board, chance = await seat.do("move", move=str(record.moves[13])), random.Random(2)
    while not board["offers"]:  # carelessly, until the game is lost
        board = await seat.do("move", move=chance.choice(board["legal"]))
    await tap("Review")
    await shoot("app review", "#reel")
    await tap("Back")

    record = record_of("klondike-3")
    await seat.play(record, 29)
    take_time(94)
    await seat.play(replace(record, moves=record.moves[29:]), 1, dealt=True)
    await tap("Hint")
    await shoot("app hint", "#notice")
    return scenes
