"""Lays keyboards out in Chromium, with the demo page's own styles, on a phone 390 px wide."""

from importlib.resources import files

from playwright.async_api import async_playwright

from benchmarks.fingers import LEAN
from benchmarks.phone import OFFLINE
from tests.support.games import system_tool

_CUT = """rows => {
    const made = (parent, tag, className) =>
        parent.appendChild(Object.assign(document.createElement(tag), { className }));
    for (const [hasPicture, labels] of rows) {
        const message = made(document.getElementById("messages"), "div", "message");
        const stack = made(message, "div", "stack");
        made(message, "button", "reply");
        if (hasPicture) made(stack, "img", "picture");
        const keys = made(made(stack, "div", "keyboard"), "div", "keys");
        for (const label of labels) made(keys, "button", "key").textContent = label;
    }
    return [...document.querySelectorAll(".key")]
        .filter(key => key.scrollWidth > key.clientWidth)
        .map(key => `${key.textContent} (1 of ${key.parentNode.children.length})`);
}"""


async def cut_labels(rows):
    """`rows`: each as whether it lies under a picture, and its labels."""
    static = files("bot.demo.page").joinpath("static")
    styles = "".join(static.joinpath(f"{name}.css").read_text() for name in ("frame", "messages"))
    # Buttons share a row evenly, so a label's room depends only on how many there are.
    alone = {(narrow, label, len(row)) for narrow, row in rows for label in row}
    chromium = system_tool("chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        await page.set_content(
            f"<!doctype html><style>{styles}</style><main class=phone>"
            "<div id=scroller><div id=history><div id=messages>"
        )
        laid = [(narrow, [label, *[""] * (count - 1)]) for narrow, label, count in alone]
        cut = await page.evaluate(_CUT, laid)
        await browser.close()
    return sorted(set(cut))
