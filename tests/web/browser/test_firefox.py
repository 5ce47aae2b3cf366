"""The page in a second engine."""

import asyncio

import pytest

from benchmarks.fingers import DOUBLE_TAP_SECONDS, GRIP, MOVE, PHONE
from engine.model.moves import DEAL
from tests.support.firefox import firefox_at
from tests.support.games import winning_record
from tests.support.page import start_by_hand

pytestmark = [pytest.mark.soak, pytest.mark.asyncio(loop_scope="module")]
MIDDLE = """(selector, text) => {
    const nodes = [...document.querySelectorAll(selector)].filter(node => node.offsetParent);
    const box = nodes.find(node => node.textContent.includes(text))?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
READS = "(id, text) => document.getElementById(id).textContent.startsWith(text)"


async def test_a_game_is_won_by_touch_in_firefox_and_then_reviewed(world, ann, tmp_path):
    record = winning_record("klondike-3")
    await start_by_hand(ann, record)
    address = world.tg.open_mini_app(ann.user, world.config.mini_app_url)
    async with firefox_at(address, PHONE, tmp_path) as firefox:

        async def tap(selector, text=""):
            await firefox.until(MIDDLE, selector, text)
            await asyncio.sleep(DOUBLE_TAP_SECONDS)  # in which a panel has risen, too
            await firefox.touch(await firefox.until(MIDDLE, selector, text))

        await firefox.until(READS, "moves", "0")
        await tap("#menu")
        await firefox.until(MIDDLE, "label", "Four colours")
        await tap("input[name=sound]:not(:checked)")
        await tap("#close")
        for number, move in enumerate(record.moves, start=1):
            if move == DEAL:
                await tap(".slot.stock")
            else:
                pile, row, target = MOVE.fullmatch(str(move)).groups()
                start = await firefox.until(GRIP, [pile, row and int(row), True])
                await firefox.touch(start, await firefox.until(GRIP, [target, None, False]))
            await firefox.until(READS, "moves", str(number))
        await tap("#result button", "Review")
        await tap("#strip")
        ply = int(await firefox.until("() => strip.getAttribute('aria-valuenow')"))
        assert abs(ply - len(record.moves) / 2) < 2
        await tap("#reel-back")
        await tap("#home")
        await firefox.until(MIDDLE, "h2", "Recent games")
        assert await firefox.until("() => localStorage.sound") == "on"
    assert (ann.saved, firefox.errors) == (record, [])
