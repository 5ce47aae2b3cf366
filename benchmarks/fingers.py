"""The Mini App in Chromium, played with real touch or mouse input."""

import re
from functools import partial
from time import time

from playwright.async_api import Browser, CDPSession, Page

PHONE = {"width": 390, "height": 760}
_MOVE = re.compile(r"(\w+)(?::(\d+))? -> (\w+)")
# Where a card will lie once it has landed, since that is where the page takes a press on it.
_GRIP = """([pile, row, faceUp]) => {
    const nodes = [...document.querySelectorAll(`[data-pile=${pile}] > :not([inert])`)];
    const node = row === null ? nodes.at(-1) : nodes[row];
    if (!node || (faceUp && node.matches(".down, .slot"))) return null;
    const { a: scale, e: x, f: y } = new DOMMatrix(node.style.transform);
    const { left, top } = node.closest("#table").getBoundingClientRect();
    const width = scale * parseFloat(getComputedStyle(node).width);
    return [left + x + width / 2, top + y + (row ? 3 : 12)];
}"""


class Fingers:
    def __init__(self, page: Page, touch: CDPSession | None = None) -> None:
        """With no session to send touches through, it is a mouse."""
        self.page, self._touch = page, touch

    @classmethod
    async def open(cls, browser: Browser, url: str = "about:blank") -> "Fingers":
        context = await browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
        page = await context.new_page()
        await page.goto(url)
        return cls(page, await context.new_cdp_session(page))

    async def grip(self, pile: str, row: int | None = None, face_up: bool = False) -> list[float]:
        """A point on a pile's top card, or on the one in a row counted from 1, once it is there."""
        while not (point := await self.page.evaluate(_GRIP, [pile, row, face_up])):
            await self.page.wait_for_function(_GRIP, arg=[pile, row, face_up])
        return point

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
        await self.press(*await self.grip(pile, row))
        await self.release()

    async def double_tap(self, pile: str) -> None:
        """By touch. The events carry their own times, so a slow machine does not part them."""
        (x, y), now = await self.grip(pile), time()
        for number, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = [{"x": x, "y": y}] * (kind == "touchStart")
            await self._send(kind, *points, timestamp=now + 0.06 * number)

    async def carry(self, move: str) -> None:
        """Takes a card to its target, and does not let go."""
        pile, row, target = _MOVE.fullmatch(move).groups()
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
