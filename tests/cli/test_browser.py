"""`scorpion-bot` with no token, played in real Chromium."""

import os
import re
import subprocess
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.fingers import LEAN
from benchmarks.phone import OFFLINE, demo_page, is_in_view, send
from benchmarks.process import COMMAND
from bot.config import NAMES
from engine.deals import opening
from engine.rules import legal_moves
from engine.variants import VARIANTS
from tests.support.games import SCORPION_FAMILY, system_tool, winning_record


@pytest.fixture
def demo_address(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name not in NAMES}
    environment["SCORPION_DB"] = str(tmp_path / "scorpion.db")
    options = {"cwd": tmp_path, "env": environment, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND], **options) as demo:
        try:
            yield next(found[0] for line in demo.stdout if (found := re.search(r"http\S+", line)))
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert not (tmp_path / "scorpion.db").exists()


@pytest.fixture
def page():
    chromium = system_tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE + LEAN)
        expect.set_options(timeout=30_000)
        yield browser.new_page(viewport={"width": 390, "height": 844})
        browser.close()


def test_a_game_is_played_won_shared_and_taken_up_by_a_friend(page, demo_address, tmp_path):
    errors, last = [], page.locator("[data-from=bot]").last
    page.on("pageerror", lambda error: errors.append(error))

    def write(text):
        page.get_by_role("textbox", name="Message").fill(text)
        page.keyboard.press("Enter")

    def see(text, picture):
        expect(last).to_contain_text(text)
        page.screenshot(path=Path(tmp_path, f"{picture}.png"))

    page.goto(demo_address)
    write("/new scorpion 331")
    see("Moves 0", "opening")
    write("c3:5 -> c6")
    see("A♠ onto 2♠", "typed")
    expect(last.get_by_test_id("photo")).to_have_js_property("naturalWidth", 1080)
    last.get_by_role("button", name="Undo").click()
    see("Undone", "undone")
    last.get_by_role("button", name="Hint").click()
    see("Try: ", "hinted")
    write(", ".join(map(str, winning_record("scorpion").moves)))
    see("You won!", "won")

    last.get_by_role("button", name="Share").click()
    page.get_by_label("Send to").select_option(index=1)
    page.get_by_test_id("inline-result").last.click()
    page.get_by_role("button", name="Player 2").click()
    page.get_by_role("button", name="Group", exact=True).click()
    page.get_by_role("button", name="Beat this").click()
    see("To beat Player 1", "challenge")
    assert errors == []


@pytest.mark.parametrize(
    "variants",
    [
        pytest.param({key: VARIANTS[key] for key in ("scorpion", "spider-4suits")}, id="two"),
        pytest.param(VARIANTS, id="all", marks=pytest.mark.soak),
    ],
)
def test_the_opening_fits_a_small_phone_in_both_modes(variants):
    with demo_page(system_tool("chromium", "chromium-browser", "google-chrome")) as page:
        for mode in ("Pick mode", "One-tap moves"):
            send(page, "/settings play", "Playing").get_by_role("button", name="Moves:").click()
            expect(page.get_by_test_id("toast")).to_contain_text(mode)
            for variant, number in product(variants.values(), (1, 4)):
                if number > 1 and variant.id not in SCORPION_FAMILY:
                    continue
                start = opening(variant, number)
                board = send(page, f"/new {variant.id} {number}", f"{variant.name} · Deal {number}")
                assert is_in_view(board, start), (mode, variant.id, number)
                # Once this game is started, the next one's caption has a line more.
                send(page, str((legal_moves(start) or ["/help"])[-1]), "")
