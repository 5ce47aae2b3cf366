"""The two hints on the page."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_hint_is_free_and_offers_a_winning_move(world, ann, table_of):
    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        page, notice = fingers.page, fingers.page.locator("#notice")
        await page.get_by_role("button", name="Hint").tap()
        await expect(notice).to_contain_text("Try:")
        assert world.sql("SELECT assisted, hints FROM games") == [(0, 1)]
        await page.wait_for_timeout(600)  # or it would be taken for a double tap
        await notice.get_by_role("button", name="Show a winning move (no record)").tap()
        await expect(notice).to_contain_text("This wins:")
        assert world.sql("SELECT assisted, hints FROM games") == [(1, 1)]
