"""How often the column labels, all cards and the buttons are in view together on a phone.

It plays the levels' winning lines in the demo page, in Chromium at 390 x 720.
"""

import os
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from playwright.sync_api import Locator, Page, expect, sync_playwright

from benchmarks.process import COMMAND
from bot.config import NAMES
from bot.screens.table.move_buttons import move_label
from engine.deals import opening
from engine.levels import level_deal
from engine.rules import play
from engine.variants import VARIANTS
from language import catalogue
from render.table.layout import HEADER_HEIGHT, WIDTH

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Without Telegram's pace of a board a second.
_UNPACED = (
    "from functools import partial; from bot import app, cli;"
    " app.Timing = partial(app.Timing, interval=0); cli.main(['demo', '--port', '0'])"
)
_HIDDEN_ABOVE = """photo => {
    let pane = photo.parentElement;
    while (getComputedStyle(pane).overflowY !== "auto") pane = pane.parentElement;
    pane.scrollTop = pane.scrollHeight;
    const box = photo.getBoundingClientRect();
    return (pane.getBoundingClientRect().top - box.top) / box.width;
}"""


@contextmanager
def demo_page(chromium: str) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        environment = {name: value for name, value in os.environ.items() if name not in NAMES}
        environment["SCORPION_DB"] = str(Path(folder, "scorpion.db"))
        command = [str(Path(COMMAND).with_name("python")), "-c", _UNPACED]
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as demo:
            try:
                assert demo.stdout
                found = (re.search(r"http\S+", line.decode()) for line in demo.stdout)
                browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
                page = browser.new_page(viewport={"width": 390, "height": 720})
                expect.set_options(timeout=30_000)
                page.goto(next(filter(None, found))[0])
                yield page
                browser.close()
            finally:
                demo.terminate()


def send(page: Page, text: str, answer: str) -> Locator:
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")
    last = page.get_by_test_id("message").last
    expect(last).to_have_attribute("data-from", "bot")
    expect(last).to_contain_text(answer)
    return last


def is_in_view(board: Locator, header_matters: bool) -> bool:
    """With the chat scrolled to its foot. The bar above the labels matters only for a reserve."""
    photo = board.get_by_test_id("photo")
    expect(photo).to_have_js_property("naturalWidth", WIDTH)
    cut = "keys => keys.filter(key => key.scrollWidth > key.clientWidth).map(key => key.innerText)"
    assert not (labels := board.locator(".key").evaluate_all(cut)), f"cut short: {labels}"
    hidden = float(photo.evaluate(_HIDDEN_ABOVE)) * WIDTH
    return hidden <= (0 if header_matters else HEADER_HEIGHT) + 8


@click.command()
@click.option("--games", default=3, help="Of each variant.")
def main(games: int) -> None:
    with demo_page(shutil.which("chromium") or "chromium") as page:
        for variant in VARIANTS.values():
            tally: Counter[str] = Counter()
            for level in range(10, 100, 90 // games)[:games]:
                deal = level_deal(variant, level)
                board = send(page, f"/new {variant.id} {deal.number}", f"Deal {deal.number}")
                tally["openings"] += is_in_view(board, variant.has_reserve)
                position = opening(variant, deal.number)
                for number, move in enumerate(deal.line[:-1], start=1):
                    say, offered = catalogue(), board.get_by_role("button").all_inner_texts()
                    tally["one tap"] += move_label(say, position, move) in offered
                    position = play(position, move)
                    board = send(page, str(move), f"Moves {number} ")
                    tally["in view"] += is_in_view(board, any(position.reserve))
                    tally["positions"] += 1
                send(page, str(deal.line[-1]), "You won!")
            shares = (tally[name] / tally["positions"] for name in ("in view", "one tap"))
            print(
                f"{variant.name:17} openings {tally['openings']}/{games}; of {tally['positions']}"
                " positions, {:.0%} in view, and {:.0%} with the next move on a button".format(
                    *shares
                )
            )


if __name__ == "__main__":
    main()
