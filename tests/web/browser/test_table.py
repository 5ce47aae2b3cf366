"""The table's settings, its advice, the result, and reviews on it."""

import re

import pytest
from playwright.async_api import expect

from engine.notation.records import Record
from engine.variants import SCORPION
from language import catalogue
from tests.coach.games import own_games
from tests.support.accessibility import assert_accessible
from tests.support.games import set_up, winning_record
from tests.support.page import DARK, MISFITS, cards_in, moves_are, press, start_by_hand

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("text_boards")]
NARROW, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 260}
COUNT_SOUNDS = """() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };
}"""
NAMED = "[...document.querySelectorAll('.named')].map(slot => slot.dataset.id)"


async def choose(page, *labels):
    await page.keyboard.press("m")
    for label in labels:
        await page.get_by_role("radio", name=label, exact=True).check()
    await page.keyboard.press("Escape")


async def test_in_pick_mode_a_tap_chooses_a_card_and_the_next_says_where(ann, table_of):
    await ann.send("/new freecell 5")
    await ann.set("Pick mode")
    async with table_of(ann) as fingers:
        page, lifted = fingers.page, fingers.page.locator(".lifted")
        await fingers.double_tap("c1")
        await expect(lifted).to_have_count(1)
        await page.wait_for_timeout(350)
        await fingers.tap("c1")  # puts it down
        await expect(lifted).to_have_count(0)
        await fingers.tap("c4")
        await fingers.tap("f1")
        await expect(page.locator("#toast")).not_to_be_empty()
        await fingers.tap("c4")
        await fingers.tap("c8")  # where it cannot go: a change of mind
        await fingers.tap("r3")
        await cards_in(fingers, "r3", 1)
        await expect(page.locator("#moves")).not_to_have_text("0")
        assert ann.moves[0] == "c8:6 -> r3"

        await choose(page, "Plays it")
        await fingers.tap("c4")
        await cards_in(fingers, "c4", 6)


async def test_the_devices_settings_move_the_stock_hide_the_clock_and_make_sounds(ann, table_of):
    await ann.send("/new klondike-1 11")
    async with table_of(ann) as fingers:
        page = fingers.page
        await page.evaluate(COUNT_SOUNDS)
        x, y = await fingers.grip("stock")
        assert (x > 300, y > 560) == (True, True)
        await fingers.tap("stock")
        await cards_in(fingers, "w", 2)
        assert await page.evaluate("sounds") == 0
        await choose(page, "On the left", "Hidden", "On")
        await fingers.tap("stock")
        await cards_in(fingers, "w", 3)
        assert await page.evaluate("sounds") > 0
        await page.reload()
        assert (await fingers.grip("stock"))[0] < 90
        await expect(page.locator("#moves")).to_be_visible()
        await expect(page.locator("#time")).to_be_hidden()


async def test_advice_points_at_cards_names_few_columns_and_lies_beside_them(ann, table_of):
    await start_by_hand(ann, winning_record("spider-2suits"), 50)
    async with table_of(ann) as fingers:
        page = fingers.page

        async def strip():
            return (await fingers.grip("c5", 12))[1] - (await fingers.grip("c5", 11))[1]

        upright = await strip()
        assert upright > 22
        await expect(page.locator("[data-pile=c5] .card").nth(6)).to_have_class(
            re.compile("pinned")
        )
        await expect(page.locator("[data-pile] > .pinned:last-child")).to_have_count(0)
        assert await page.evaluate(NAMED) == []
        await page.set_viewport_size(SIDEWAYS)
        await page.keyboard.press("h")
        await expect(page.locator(".hinted")).to_have_count(1)
        words = await page.locator("#advice").inner_text()
        assert set(await page.evaluate(NAMED)) == set(re.findall(r"c\d+", words))
        await expect(page.locator(".arrow-hint")).to_have_count(int("Try: deal" not in words))
        felt, notice = [await page.locator(each).bounding_box() for each in ("#table", "#notice")]
        assert felt["x"] + felt["width"] <= notice["x"]
        assert 8 < await strip() < upright


async def test_a_review_is_scrubbed_refuted_and_tried_from_any_move(world, table_of):
    player, say = world.player("Ann", "de"), catalogue("de")
    game, _, moves = next(each for each in own_games() if each[0]["verdict"] == "mistake")
    record, ply = Record(SCORPION, game["deal"], moves), game["lost_by"] - 1
    await set_up(player, record)
    async with table_of(player, DARK, "de") as fingers:
        page, strip = fingers.page, fingers.page.get_by_role("slider")

        async def is_at(ply):
            await expect(strip).to_have_attribute("aria-valuenow", str(ply))
            for number, column in enumerate(record.positions()[ply].columns, start=1):
                await cards_in(fingers, f"c{number}", len(column))

        await page.set_viewport_size(NARROW)
        await press(page, say("page-review"))
        await is_at(ply)
        await expect(page.locator(".mistaken, .hinted")).to_have_count(2)
        await assert_accessible(page, tolerated=())
        assert await page.evaluate(MISFITS, "#reel") == []
        await press(page, say("button-why"))
        await expect(page.get_by_role("button", name=say("page-next-move"))).to_be_disabled()
        await expect(page.locator(".waiting").first).to_be_visible()  # it has played to its end
        await page.keyboard.press("Escape")
        await is_at(ply)

        box = await strip.bounding_box()
        await fingers.press(box["x"] + box["width"] - 20, box["y"] + 20)
        await is_at(len(moves))
        await fingers.slide(box["x"] + 5, box["y"] - 50)
        await fingers.release()
        await is_at(0)
        await fingers.tap("c5")  # the cards are only to be seen
        box = await page.get_by_role("button", name=say("page-next-move")).bounding_box()
        await fingers.taps(box["x"] + 20, box["y"] + 20)
        await is_at(2)
        await page.keyboard.press("ArrowLeft")
        await press(page, say("page-try-from-here"))
        await moves_are(fingers, 1)
        await expect(strip).to_be_hidden()
        await fingers.play(str(moves[1]))
        await moves_are(fingers, 2)


async def test_a_win_has_its_show_and_one_result_that_a_review_comes_back_to(world, table_of):
    player, say = world.player("Ann", "ru"), catalogue("ru")
    record = winning_record("tripeaks")
    await start_by_hand(player, record, len(record.moves) - 1)
    async with table_of(player, language="ru", motion="no-preference") as fingers:
        page, result = fingers.page, fingers.page.get_by_role("region", name=say("page-won"))
        await page.set_viewport_size(NARROW)
        await page.evaluate("new Promise(requestAnimationFrame)")
        await fingers.play(str(record.moves[-1]))
        await page.wait_for_function("() => party.getAnimations({ subtree: true }).length > 50")
        await expect(result).to_be_focused()
        await expect(page.get_by_text(say("page-won")).filter(visible=True)).to_have_count(1)
        await page.emulate_media(reduced_motion="reduce")
        await assert_accessible(page, tolerated=())
        assert await page.evaluate(MISFITS, "#result") == []
        await press(page, say("page-review"))
        await press(page, say("button-solvers-line"))
        await expect(page.get_by_role("region", name=say("web-winning-line"))).to_be_visible()
        await press(page, say("page-to-the-game"))
        await expect(page.get_by_role("region", name=say("page-review"))).to_be_visible()
        assert await page.evaluate(MISFITS, "#reel") == []
        await page.keyboard.press("Escape")
        await expect(result).to_be_visible()
        assert await page.evaluate("party.getAnimations({ subtree: true }).length") == 0
        await press(page, say("page-menu"))
        await page.get_by_label(say("setting-suits-four")).wait_for()
        assert await page.evaluate(MISFITS, "#sheet") == []
        await page.keyboard.press("Escape")
        await press(page, say("web-same-deal"))
        await expect(page.locator(".wreath")).to_have_count(0)
        await moves_are(fingers, 0)
