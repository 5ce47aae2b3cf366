"""A puzzle, in Chromium."""

import pytest
from playwright.async_api import expect

from engine.model.moves import DEAL
from engine.puzzles.shipped import shipped_puzzle
from engine.rules import moving_card
from language import catalogue
from tests.web.browser.test_screens import app_of, shown  # noqa: F401

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("text_boards")]


async def puzzle_on(page):
    await shown(page)
    return shipped_puzzle(await page.get_attribute(".puzzle", "data-id"))


async def drag(fingers, position, move):
    page, card = fingers.page, moving_card(position, move)
    name = catalogue("en")("web-card", rank=card.rank, suit=card.suit.value)
    start = await page.locator(f'.puzzle .card[role=button][aria-label="{name}"]').bounding_box()
    end = await page.locator(f'.puzzle .slot[data-name="{move.destination}"]').bounding_box()
    await fingers.press(start["x"] + 10, start["y"] + 6)
    await fingers.slide(start["x"] + 30, start["y"] + 30)
    await fingers.slide(end["x"] + 10, end["y"] + 6)
    await page.wait_for_timeout(150)  # or Chromium sees a fling, which swallows the next tap
    await fingers.release()


async def test_from_today_by_dragging_offline_too_and_on_to_a_game(world, app_of):  # noqa: F811
    ann = world.player("Ann")
    async with app_of(ann) as fingers:
        page, words = fingers.page, fingers.page.locator(".puzzle .words")
        await page.get_by_role("button", name="Puzzle · Scorpion").tap()
        await expect(words).to_contain_text("One of these")
        puzzle = await puzzle_on(page)
        wrong = next(move for move in puzzle.choices if move not in (puzzle.win[0], DEAL))
        await page.context.set_offline(True)
        await drag(fingers, puzzle.position, wrong)
        await expect(page.locator(".arrows")).to_have_count(0)
        await page.context.set_offline(False)
        await expect(words).to_contain_text("This loses")
        await page.get_by_role("button", name="This keeps the win").tap()
        await expect(page.locator(".puzzle .figures")).to_contain_text("Only your first answer")
        assert world.sql("SELECT solved FROM puzzle_answers") == [(0,)]

        await page.get_by_role("button", name="Next puzzle").tap()
        await expect(words).to_contain_text("One of these")
        following = await puzzle_on(page)
        assert following != puzzle
        await page.locator(".choices button").nth(following.right).tap()
        await expect(words).to_contain_text("This keeps the win")
        await page.get_by_role("button", name="Play on").tap()
        await expect(page.locator("#table")).to_be_visible()
        assert ann.saved.moves == (*following.moves, following.win[0])
