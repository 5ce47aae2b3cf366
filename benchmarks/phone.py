"""How often the column labels, all cards and the buttons are in view together on a phone.

It plays the levels' winning lines in the demo page, in Chromium at 390 x 720, a move at a time.
A variant with no levels plays its record from the tests.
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

from benchmarks.fingers import LEAN
from benchmarks.process import COMMAND
from benchmarks.taps import RECORDS
from bot.chat.screens.table.move_buttons import move_label
from bot.config import NAMES
from engine.levels import has_levels, level_deal
from engine.model.position import Position, Variant
from engine.notation.records import Record, parse_record
from engine.variants import VARIANTS
from language import ENGLISH, catalogue
from render.table.sizes import HEADER_HEIGHT, WIDTH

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
                browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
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


def is_in_view(board: Locator, position: Position) -> bool:
    """With the chat scrolled to its foot. The bar above the labels matters if cards lie in it."""
    photo = board.get_by_test_id("photo")
    expect(photo).to_have_js_property("naturalWidth", WIDTH)
    cut = "keys => keys.filter(key => key.scrollWidth > key.clientWidth).map(key => key.innerText)"
    assert not (labels := board.locator(".key").evaluate_all(cut)), f"cut short: {labels}"
    hidden = float(photo.evaluate(_HIDDEN_ABOVE)) * WIDTH
    header_matters = any(position.reserve) or position.foundations or position.waste
    return hidden <= (0 if header_matters else HEADER_HEIGHT) + 8


def _wins(variant: Variant, games: int) -> list[Record]:
    if not has_levels(variant):
        return [parse_record((RECORDS / f"{variant.id}.txt").read_text())]
    deals = (level_deal(variant, level) for level in range(10, 100, 90 // games)[:games])
    return [Record(variant, deal.number, deal.line) for deal in deals]


def _play(page: Page, record: Record, tally: Counter[str]) -> None:
    positions = record.positions()
    board = send(page, f"/new {record.variant.id} {record.number}", f"Deal {record.number}")
    tally["games"] += 1
    tally["openings"] += is_in_view(board, positions[0])
    for number, move in enumerate(record.moves[:-1], start=1):
        offered = board.get_by_role("button").all_inner_texts()
        tally["one tap"] += move_label(catalogue(ENGLISH), positions[number - 1], move) in offered
        board = send(page, str(move), f"Moves {number} ")
        tally["in view"] += is_in_view(board, positions[number])
        tally["positions"] += 1
    send(page, str(record.moves[-1]), "You won!")


@click.command(help=__doc__)
@click.option("--games", default=3, help="Of each variant.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def main(games: int, ids: tuple[str, ...]) -> None:
    with demo_page(shutil.which("chromium") or "chromium") as page:
        safe_cards = catalogue(ENGLISH)("chosen-safe", value="auto")  # a tap turns it off
        send(page, "/settings play", "Playing").get_by_role("button", name=safe_cards).click()
        for variant in map(VARIANTS.__getitem__, ids or VARIANTS):
            tally: Counter[str] = Counter()
            for record in _wins(variant, games):
                _play(page, record, tally)
            in_view, one_tap = (tally[name] / tally["positions"] for name in ("in view", "one tap"))
            print(
                f"{variant.name:17} openings {tally['openings']}/{tally['games']};"
                f" of {tally['positions']} positions, {in_view:.0%} in view,"
                f" and {one_tap:.0%} with the next move on a button",
                flush=True,
            )


if __name__ == "__main__":
    main()
