"""The screens round the table, in Chromium."""

import json
import re
from contextlib import asynccontextmanager
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from bot.web.screens import SCREENS
from engine.variants import VARIANTS
from language import catalogue
from tests.support.accessibility import assert_accessible
from tests.support.company import GAME, give_up, join_standings, stock_dailies, win_daily
from tests.support.page import DARK, MISFITS, press

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("text_boards")]


@pytest.fixture
def app_of(world, phone):
    @asynccontextmanager
    async def open_app(player, theme=None):
        """By the chat's menu button."""
        button = await world.tg.wait_for(lambda: world.tg.profile.menu_button().get("web_app"))
        address = world.tg.open_mini_app(player.user, button["url"])
        async with phone() as fingers:
            await fingers.page.goto(
                f"{address}&tgWebAppThemeParams={quote(json.dumps(theme or {}))}"
            )
            await shown(fingers.page)
            yield fingers

    return open_app


def shown(page):
    return page.wait_for_selector("#screens[data-state=shown]")


def titled(page, title):
    return expect(page.get_by_role("heading", level=1)).to_have_text(title)


@pytest.mark.parametrize(("language", "theme"), [("ru", None), ("de", DARK)], ids=["ru", "de"])
async def test_every_screen_is_reached_by_keys_fits_320_px_and_passes_axe(
    world, app_of, language, theme
):
    player, say, visited = world.player("Ann", language), catalogue(language), set()
    world.sql("DELETE FROM stock")
    stock_dailies(world, GAME)
    await join_standings(*await world.group(player))
    await win_daily(player)
    await player.send(f"/level {GAME}")
    await give_up(player)
    await player.send("/new three-blind-mice 3")
    game = say.game(VARIANTS[GAME])
    async with app_of(player, theme) as fingers:
        page = fingers.page
        await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
        await page.reload()
        await shown(page)
        await page.wait_for_selector("#table .card", state="attached")
        loaded = await page.evaluate("performance.getEntries().map(e => [e.name, e.transferSize])")
        assert re.findall(r"screens/(\w+)\.js", str(loaded)) == ["today"]
        assert 20_000 < sum(size or 0 for _, size in loaded) < 120_000
        await page.set_viewport_size({"width": 320, "height": 568})

        async def judge():
            await shown(page)
            visited.add(screen := await page.evaluate("history.state.trail.slice(-1)[0].name"))
            assert await page.evaluate(MISFITS, "#screens") == [], screen
            await assert_accessible(page, tolerated=())

        async def visit(name, then_back=True):
            await press(page, name)
            await judge()
            if then_back:
                await page.keyboard.press("Escape")
                await expect(page.get_by_role("button", name=name).first).to_be_focused()

        await visit(re.compile(f"^{say('page-games')}$"), then_back=False)
        await visit(game, then_back=False)
        await visit(say("page-rules"))
        await visit(say("page-progress"), then_back=False)
        for screen in ("trophies", "calendar", "levels", "top", "standings"):
            await visit(say(f"page-{screen}"))
        await visit(game)
        await visit(say("page-history"), then_back=False)
        await visit(game, then_back=False)
        await press(page, say("page-today"))
        await visit(say("deal-puzzle"))
        await press(page, say("page-all-games"))
        await judge()
        assert visited == set(SCREENS)
        await press(page, say("page-continue"))
        await expect(page.locator("#table")).to_be_focused()


async def test_a_newcomer_is_one_tap_from_a_game_and_telegram_leads_back(world, phone):
    async with phone() as fingers:
        page = fingers.page
        await page.goto(f"{world.tg.url}/#player=2")
        await page.get_by_role("textbox", name="Message").fill("/")
        await expect(page.get_by_role("menuitem").first).to_contain_text("/new")
        await page.get_by_role("button", name="Open the Mini App").tap()
        app, back = page.frame_locator("iframe"), page.locator("#app-back")
        await app.get_by_role("button", name="Play", exact=True).tap()
        await expect(app.get_by_role("heading", level=1)).to_contain_text("Scorpion · Deal")

        await app.get_by_role("button", name="New").tap()
        await app.get_by_role("searchbox").fill("SPID")
        await app.get_by_role("radio", name="Hard").tap()
        await expect(app.locator(".listed .name")).to_have_text(["Spider 4 Suits", "Spiderette"])
        await app.get_by_role("button", name="Spiderette Spider with").tap()
        await app.get_by_role("textbox", name="Deal number").fill("0")
        await app.get_by_role("button", name="Open", exact=True).tap()
        await expect(app.locator("#toast")).to_contain_text("Deals are numbered")
        await app.get_by_role("textbox", name="Deal number").fill("12")
        await page.keyboard.press("Enter")
        await titled(app, "Spiderette · Deal 12")

        frame = (await fingers.in_frame()).app
        async with frame.expect_navigation():  # as Android may, unasked
            await frame.evaluate("location.reload()")
        await titled(app, "Spiderette · Deal 12")
        for title in ("Spiderette", "Games"):
            await back.tap()
            await titled(app, title)
        await expect(app.get_by_role("searchbox")).to_have_value("SPID")
        await back.tap()
        await expect(app.locator(".hero")).to_contain_text("Deal 12")
        await expect(back).to_be_hidden()


async def test_a_screen_says_that_it_is_loading_offline_failed_or_empty(world, app_of):
    async with app_of(world.player("New")) as fingers:
        page, held = fingers.page, []
        await page.route("**/api/progress?*", lambda route: held.append(route), times=1)
        await page.get_by_role("button", name="Progress").click()
        await expect(page.get_by_role("status", name="Loading")).to_be_visible()
        await assert_accessible(page, tolerated=())
        await world.until(lambda: held)
        await held[0].fulfill(status=500, json={"error": "Our fault."})
        await expect(page.get_by_role("alert")).to_have_text("Our fault.")
        await assert_accessible(page, tolerated=())
        await press(page, "Try again")
        await expect(page.get_by_text("No finished games yet")).to_be_visible()

        await page.context.set_offline(True)
        await press(page, "History")  # neither its facts nor its module can be had
        await expect(page.get_by_role("alert")).to_contain_text("This will open")
        await page.keyboard.press("Escape")
        await expect(page.get_by_text("No finished games yet")).to_be_visible()  # as it was seen
        await expect(page.get_by_role("alert")).to_contain_text("offline")
        await press(page, "History")
        await page.context.set_offline(False)
        await expect(page.get_by_text("No game has been started")).to_be_visible()


async def test_a_lesson_is_tried_by_drag_tap_and_key_with_no_network(ann, app_of):
    async with app_of(ann) as fingers:
        page = fingers.page
        await page.get_by_role("button", name="How to play").tap()
        first, _, third = (page.locator(".lesson").nth(n) for n in range(3))
        await first.wait_for()
        await page.context.set_offline(True)

        async def drag(*names):
            boxes = [await first.get_by_label(name).bounding_box() for name in names]
            start, end = ((box["x"] + 20, box["y"] + 8) for box in boxes)
            await fingers.press(*start), await fingers.slide(*end), await fingers.release()

        await drag("7 of hearts", "4 of diamonds")
        await expect(first.get_by_role("status")).to_have_text("7♥ goes on 8♥, not on 4♦.")
        await drag("7 of hearts", "8 of hearts")
        await expect(first.get_by_label("Queen of spades")).to_be_visible()
        await press(page, "Again")
        await press(page, "7 of hearts")
        await expect(first.get_by_role("status")).to_contain_text("turning up Q♠")
        await third.get_by_label("6 of spades").tap(position={"x": 20, "y": 8})
        await expect(third.get_by_role("status")).to_contain_text("finishing a ♠ run")


async def test_history_and_the_calendar_lead_to_their_games(world, ann, app_of):
    stock_dailies(world, "scorpion")
    await ann.send(f"/new {GAME}")
    await give_up(ann)
    await ann.send("/new wasp 2")
    await ann.send("/deal")
    async with app_of(ann) as fingers:
        page = fingers.page
        await ann.send("/new yukon 3")
        await expect(page.locator(".hero")).to_contain_text("Yukon")
        await press(page, "lost after")
        await press(page, "Review")
        await expect(page.get_by_role("region", name="Review")).to_be_visible()
        await expect(page.get_by_role("heading", level=1)).to_contain_text("Scorpion 1 Suit")
        await page.keyboard.press("Escape")
        await press(page, "Watch")
        await expect(page.get_by_role("region", name="Replay")).to_be_visible()
        await page.keyboard.press("Escape"), await page.keyboard.press("Escape")
        await press(page, "Wasp Deal 2")
        await titled(page, "Wasp")
        await press(page, "Continue")
        await titled(page, "Wasp · Deal 2")

        await press(page, "Today")
        await press(page, "No streak")
        await press(page, "Earlier")
        await expect(page.get_by_role("button", name="Later")).to_be_enabled()
        await press(page, re.compile("^15 .* Missed"))
        await expect(page.get_by_role("heading", level=1)).to_contain_text("Scorpion · Daily · 15")
