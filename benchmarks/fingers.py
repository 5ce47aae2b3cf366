"""The Mini App in Chromium, played with real touch or mouse input."""

import asyncio
import re
from functools import partial
from time import time

from playwright.async_api import Browser, CDPSession, Frame, Page

PHONE = {"width": 390, "height": 760}
# Headless or not, Chromium builds its own toolbar for each page, at over a second of CPU time.
# The list replaces Playwright's, so it repeats what keeps the browser quiet and offline.
LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning",
]
DOUBLE_TAP_SECONDS = 0.35  # a second tap on the same spot counts after this long
MOVE = re.compile(r"(\w+)(?::(\d+))? -> (\w+)")
# Where a card will lie once it has landed, since that is where the page takes a press on it.
GRIP = """([pile, row, faceUp]) => {
    const nodes = [...document.querySelectorAll(`[data-pile=${pile}] > :not([inert])`)];
    const node = row === null ? nodes.pop() : nodes[row];
    if (!node || (faceUp && node.matches(".down, .slot"))) return null;
    const { a: scale, e: x, f: y } = new DOMMatrix(node.style.transform);
    const { left, top } = node.closest("#table").getBoundingClientRect();
    const width = scale * parseFloat(getComputedStyle(node).width);
    return [left + x + width / 2, top + y + (row ? 3 : 12)];
}"""


class Fingers:
    def __init__(
        self, page: Page, touch: CDPSession | None = None, frame: Frame | None = None
    ) -> None:
        """With no session to send touches through, it is a mouse. `frame` holds the table."""
        self.page, self._touch, self.app = page, touch, frame or page.main_frame
        self._tapped = "", 0.0

    @classmethod
    async def open(cls, browser: Browser, url: str = "about:blank", **options: object) -> "Fingers":
        phone = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
        context = await browser.new_context(**phone, **options)
        page = await context.new_page()
        await page.goto(url)
        return cls(page, await context.new_cdp_session(page))

    async def in_frame(self) -> "Fingers":
        """For the table that the demo has opened."""
        frame = await (await self.page.wait_for_selector("iframe")).content_frame()
        await frame.wait_for_selector(".card", state="attached")
        return Fingers(self.page, self._touch, frame)

    async def grip(self, pile: str, row: int | None = None, face_up: bool = False) -> list[float]:
        """A point on a pile's top card, or on the one in a row counted from 1, once it is there."""
        while not (point := await self.app.evaluate(GRIP, [pile, row, face_up])):
            await self.app.wait_for_function(GRIP, arg=[pile, row, face_up])
        if self.app.parent_frame is None:
            return point
        box = await self.page.locator("iframe").bounding_box()
        return [box["x"] + point[0], box["y"] + point[1]]

    async def press(self, x: float, y: float) -> None:
        if self._touch:
            await self._send("touchStart", {"x": x, "y": y})
        else:
            await self.page.mouse.move(x, y)
            await self.page.mouse.down()

    async def slide(self, x: float, y: float) -> None:
        await (
            self._send("touchMove", {"x": x, "y": y}) if self._touch else self.page.mouse.move(x, y)
        )

    async def release(self) -> None:
        await (self._send("touchEnd") if self._touch else self.page.mouse.up())

    async def _send(self, kind: str, *points: dict[str, float], **more: float) -> None:
        event = {"type": kind, "touchPoints": points, **more}
        await self._touch.send("Input.dispatchTouchEvent", event)

    async def tap(self, pile: str, row: int | None = None) -> None:
        if pile == self._tapped[0]:
            await asyncio.sleep(self._tapped[1] + DOUBLE_TAP_SECONDS - time())
        await self.press(*await self.grip(pile, row))
        await self.release()
        self._tapped = pile, time()

    async def taps(self, x: float, y: float, count: int = 2, gap: float = 0.12) -> None:
        """By touch, each a little off the last, and clear of any tap before them.

        The events carry their own times, so a slow machine does not part them.
        """
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        start = time()
        for number in range(count):
            pressed = start + number * (0.05 + gap)
            point = {"x": x + 3 * (number % 2), "y": y + 3 * (number % 2)}
            for kind, points, at in (("touchStart", [point], 0), ("touchEnd", [], 0.05)):
                await asyncio.sleep(pressed + at - time())
                await self._send(kind, *points, timestamp=pressed + at)

    async def double_tap(self, pile: str) -> None:
        await self.taps(*await self.grip(pile))

    async def pan(self, pile: str, *path: tuple[float, float]) -> None:
        """Through points that are so far from where it began."""
        x, y = await self.grip(pile)
        await self.press(x, y)
        for across, down in path:
            await self.slide(x + across, y + down)
        await self.release()

    async def carry(self, move: str) -> None:
        """Takes a card to its target, and does not let go."""
        pile, row, target = MOVE.fullmatch(move).groups()
        grip = partial(self.grip, pile, row and int(row), face_up=True)
        await self.press(*(point := await grip()))
        # A card that turns up just then pushes those below it down: let go, and aim again.
        while row and (moved := await grip()) != point:
            await self.slide(point[0], point[1] + 20)
            await self.release()
            await self.press(*(point := moved))
        await self.slide(*await self.grip(target))

    async def play(self, move: str) -> None:
        """A move in a record's notation. It does not wait for the answer."""
        if move == "deal":
            await self.tap("stock")
        else:
            await self.carry(move)
            await self.release()
