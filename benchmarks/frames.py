"""How long the Mini App's frames take in a drag, a deal and a win, with Chromium's CPU slowed.

A frame lasts from one animation frame to the next, so none is shorter than 16.7 ms.
"""

import asyncio
import math
import shutil
from collections.abc import Awaitable, Callable
from functools import partial

import click
from playwright.async_api import async_playwright

from benchmarks.fingers import LEAN, Fingers
from benchmarks.load import percentile
from benchmarks.phone import OFFLINE
from benchmarks.seat import Seat, record_of, seated_page
from benchmarks.web import serving

TARGET_MILLISECONDS = 17
# It counts the frames that begin while a card is held, or anything moves.
_RECORD = """() => {
    window.times = [];
    let [last, moving] = [0, 0];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        moving++;
        animation.finished.catch(() => {}).then(() => moving--);
        return animation;
    };
    addEventListener("pointerdown", () => moving++);
    addEventListener("pointerup", () => moving--);
    window.isStill = () => !moving;
    requestAnimationFrame(function note(now) {
        if (last) times.push(now - last);
        last = moving ? now : 0;
        requestAnimationFrame(note);
    });
}"""


async def _still(fingers: Fingers) -> None:
    await asyncio.sleep(0.7)
    await fingers.page.wait_for_function("() => isStill()", polling=250)


async def _timed(fingers: Fingers, play: Callable[[], Awaitable[object]]) -> list[float]:
    await _still(fingers)
    await fingers.page.evaluate("times.length = 0")
    await play()
    await _still(fingers)
    return await fingers.page.evaluate("times")


async def _circle(fingers: Fingers, pile: str | None) -> None:
    """For two seconds, with a whole column or with nothing."""
    x, y = await fingers.grip(pile, 1) if pile else (200, 560)
    await fingers.press(x, y)
    for step in range(120):
        turn = step / 120 * math.tau
        await asyncio.gather(
            fingers.slide(x - 110 * (1 - math.cos(turn)) / 2, y + 60 * math.sin(turn)),
            asyncio.sleep(1 / 60),
        )
    await fingers.release()


async def _scenes(seat: Seat, fingers: Fingers, round_: int) -> dict[str, list[float]]:
    await seat.deal("scorpion", 331 + round_)
    found = {
        "Baseline, a finger on bare felt": await _timed(fingers, partial(_circle, fingers, None)),
        "Dragging seven cards": await _timed(fingers, partial(_circle, fingers, "c7")),
        "A new game of Klondike": await _timed(fingers, partial(seat.deal, "klondike-1", 1)),
        "A new game of Spider": await _timed(fingers, partial(seat.deal, "spider-1suit", 1)),
        "A row from Spider's stock": await _timed(fingers, partial(fingers.tap, "stock")),
    }
    record = record_of("freecell")
    await seat.play(record, -1)

    async def win() -> None:
        await fingers.play(str(record.moves[-1]))
        await asyncio.sleep(1.5)

    return found | {"A win": await _timed(fingers, win)}


async def _run(slowdown: int, rounds: int) -> None:
    frames: dict[str, list[float]] = {}
    async with serving() as (tg, _, url), async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
        async with seated_page(tg, url, browser) as (seat, fingers):
            await fingers.page.evaluate(_RECORD)
            session = await fingers.page.context.new_cdp_session(fingers.page)
            await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            for round_ in range(rounds):
                for name, times in (await _scenes(seat, fingers, round_)).items():
                    frames.setdefault(name, []).extend(times)
        await browser.close()
    for name, times in frames.items():
        share = sum(each < TARGET_MILLISECONDS for each in times) / len(times)
        print(
            f"{name}: {share:.0%} of {len(times)} frames under {TARGET_MILLISECONDS} ms;"
            f" p95 {percentile(times, 0.95):.0f} ms, longest {max(times):.0f} ms"
        )


@click.command(help=__doc__)
@click.option("--slowdown", default=4, help="Of the page's main thread.")
@click.option("--rounds", default=3)
def main(slowdown: int, rounds: int) -> None:
    asyncio.run(_run(slowdown, rounds))


if __name__ == "__main__":
    main()
