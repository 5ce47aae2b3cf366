"""The table in Chromium, at a phone's size, under real touches."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from playwright.async_api import expect

from benchmarks.fingers import Fingers
from benchmarks.process import BotProcess
from bot.demo.standin import StandIn
from bot.listener import free_port
from bot.web.views.words import PAGE_WORDS
from engine.model.moves import DEAL
from engine.notation.packing import pack_position
from engine.rules import legal_moves
from engine.variants import VARIANTS
from tests.support.accessibility import assert_accessible
from tests.support.games import ROOT, position, run_of, set_up, winning_record
from tests.support.page import answered, cards_in, double_tap, moves_are, start_by_hand, top_of
from tests.support.world import Player

pytestmark = pytest.mark.asyncio(loop_scope="module")
ONE_OF_EACH_FAMILY = ("scorpion", "spider-1suit", "yukon", "freecell", "klondike-3", "tripeaks")
DELAY = 0.3
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".card, #play nav button")].filter(node => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const frame = node.closest("main, body").getBoundingClientRect();
    return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
}).length"""
HAS_FOCUS = "() => document.activeElement.matches('button, input, [tabindex]')"


@pytest.fixture
def framed(world, phone):
    """Player 1's table, inside the demo's frame. Gives the player, and the fingers."""
    user = world.tg.world.users[1001]
    player = Player(world, user, world.tg.private(user))

    @asynccontextmanager
    async def open_table(command, **options):
        await player.send(command)
        async with phone(**options) as fingers:
            await fingers.page.goto(world.tg.url)
            await fingers.page.get_by_role("button", name="Open table").last.tap()
            yield player, await fingers.in_frame()

    return open_table


async def test_a_game_goes_between_page_and_chat_to_a_win(ann, table_of):
    record = winning_record("scorpion")
    played = len(record.moves) - 3
    await start_by_hand(ann, record, played)
    first, second, *rest = map(str, record.moves[played:])
    async with table_of(ann, motion="no-preference") as fingers:
        page = fingers.page
        await fingers.carry(first)
        await expect(top_of(fingers, first.split()[-1])).to_have_class(re.compile("target"))
        await fingers.release()
        await moves_are(fingers, played + 1)
        await ann.send(second)
        await moves_are(fingers, played + 2)
        await page.reload()
        for move in rest:
            await fingers.play(move)
        await expect(page.get_by_role("region", name="You won!")).to_be_visible()
        assert ann.saved == record
        await assert_accessible(page)
        await page.get_by_role("button", name="Same deal").tap()
        await moves_are(fingers, 0)


async def test_an_illegal_drop_slides_back_and_the_keys_play_too(ann, table_of):
    await ann.send("/new scorpion 331")
    async with table_of(ann) as touch:
        fingers = Fingers(touch.page)  # a mouse
        page, press = fingers.page, fingers.page.keyboard.press
        before = await fingers.grip("c3", 5)
        await fingers.play("c3:5 -> c1")
        assert await fingers.grip("c3", 5) == before
        await expect(page.locator("#toast")).to_contain_text("2♠")

        await fingers.tap("c3", 5)
        await moves_are(fingers, 1)
        await press("Space")
        await moves_are(fingers, 2)
        assert ann.moves == ["c3:5 -> c6", "deal"]
        await press("u"), await press("Control+z")
        await moves_are(fingers, 0)

        await page.get_by_role("button", name="Ace of spades").focus()
        for key in ("Shift+Enter", *["ArrowRight"] * 3, "Enter"):
            await press(key)
        await moves_are(fingers, 1)
        assert ann.moves == ["c3:5 -> c6"]
        await press("h")
        await expect(page.locator(".hinted")).to_have_count(1)
        await assert_accessible(page)
        await page.get_by_role("button", name="Play it").click()
        await moves_are(fingers, 2)

        await press("m")
        await page.get_by_label("Four colours").check()
        await expect(page.locator(".face[data-suit=C]").first).to_have_css(
            "color", "rgb(0, 102, 42)"
        )
        await assert_accessible(page)
        await press("Escape"), await press("n")
        await page.get_by_role("button", name="Wasp any card").click()
        await page.get_by_role("button", name="Play: Level 1").click()
        await expect(page.get_by_role("heading", level=1)).to_have_text("Wasp · Level 1")


async def test_drops_on_trust_outlast_automatic_moves_and_a_lost_answer(ann, table_of):
    wanted = ["c5:6 -> f3", "c6:6 -> f3", "c5:5 -> r1", "c5:4 -> f1", "c2:7 -> c8", "c2:6 -> f1"]
    await ann.send("/new freecell 3")
    dropped, statuses = asyncio.Event(), []

    async def network(route):
        await dropped.wait()
        response = await route.fetch()
        statuses.append(response.status)
        await (route.abort() if len(statuses) == 1 else route.fulfill(response=response))

    async with table_of(ann) as fingers:
        await fingers.page.route("**/api/move", network)
        for move in wanted:
            await fingers.play(move)
        assert ann.moves == []
        dropped.set()
        await moves_are(fingers, len(wanted))
        await expect(fingers.page.locator("#toast")).to_be_empty()
    assert ann.moves == wanted
    assert statuses[:2] == [200, 409]  # the repeat was refused
    assert statuses.count(200) < len(wanted)  # the server had sent a card home by itself


async def test_a_double_tap_plays_one_card_and_quick_taps_on_the_peaks_show_at_once(ann, table_of):
    await ann.send("/new freecell 5")
    async with table_of(ann) as fingers:
        await fingers.double_tap("c1")
        await fingers.tap("c3")
        await expect(fingers.page.locator("[data-pile=c3] .card")).to_have_count(6)
        await moves_are(fingers, 3)  # with an ace that went home
        assert [move[:2] for move in ann.moves] == ["c1", "c2", "c3"]

        await ann.send("/new tripeaks 1")
        await fingers.page.route("**/api/move", lambda route: None)  # never answered
        for pile in ("p24", "p25"):
            await fingers.tap(pile)
        await expect(fingers.page.locator("[data-pile=w] .card")).to_have_count(3)


async def test_offline_it_says_so_and_goes_on_afterwards(ann, table_of):
    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        await fingers.page.context.set_offline(True)
        for move in ("c3:5 -> c6", "c6:8 -> c1", "deal"):  # the second is illegal
            await fingers.play(move)
        await expect(fingers.page.get_by_role("alert")).to_contain_text("offline")
        await fingers.page.context.set_offline(False)
        await moves_are(fingers, 2)
        await expect(fingers.page.get_by_role("alert")).to_be_empty()
        await expect(fingers.page.locator("[data-pile=c6] .card")).to_have_count(10)

        await answered(fingers)  # the count can come by the watch, ahead of the moves' answers
        busy = {"status": 503, "json": {"error": "Too busy."}}
        await fingers.page.route("**/api/undo", lambda route: route.fulfill(**busy))
        await fingers.page.keyboard.press("u")
        await expect(fingers.page.get_by_role("alert")).to_have_text("Too busy.")
    assert ann.moves == ["c3:5 -> c6", "deal"]


async def test_two_players_share_a_group_table_and_are_asked_first(world, ann, table_of):
    name = "<img src=x>"
    anns_seat, bobs_seat = await world.group(ann, world.player(name, "ru"))
    await anns_seat.send("/new scorpion 331")
    async with table_of(anns_seat) as anns, table_of(bobs_seat) as bobs:
        await expect(bobs.page.get_by_label("Ace of spades")).to_be_attached()  # not in Russian
        await bobs.page.keyboard.press("m")
        await bobs.page.get_by_label("Four colours").tap()
        await expect(bobs.page.locator("#toast")).to_contain_text("admins")
        await bobs.play("c3:5 -> c6")
        await expect(anns.page.locator("#toast")).to_contain_text(name)
        await anns.play("deal")
        await moves_are(bobs, 2)
        await anns.page.get_by_role("button", name="Menu").tap()
        await anns.page.get_by_role("button", name="Restart").tap()
        await expect(anns.page.get_by_role("dialog")).to_contain_text("Replace it?")
        assert len(anns_seat.moves) == 2
        await bobs.page.keyboard.press("m")
        await anns.page.get_by_role("button", name="Replace").tap()
        await moves_are(bobs, 0)
        await expect(bobs.page.get_by_role("dialog")).to_be_hidden()  # it was the old game's


async def test_a_column_of_thirty_fits_every_screen_and_the_page_is_light(world, ann, table_of):
    spider = VARIANTS["spider-4suits"]
    long = position(
        f"?2C ?3C ?4C ?5C {run_of('S', low=2)} {run_of('H', low=2)} 9D 8D", variant=spider
    )
    await ann.send(f"/new {spider.id} 1")
    world.sql("UPDATE games SET position = ? WHERE id = ?", pack_position(long), *ann._game("g.id"))
    async with table_of(ann) as fingers:
        page = fingers.page
        await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
        await page.reload()
        await fingers.grip("c1", 30)
        loaded = await page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        assert 20_000 < sum(loaded) < 120_000
        for width, height in ((320, 568), (568, 320), (1280, 720)):
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate("new Promise(requestAnimationFrame)")
            assert await page.evaluate(OUT_OF_SIGHT) == 0, (width, height)
        await page.get_by_role("button", name="Zoom in").tap()
        await page.wait_for_function(OUT_OF_SIGHT)


async def test_the_notice_hides_no_card_and_stays_away_once_it_is_closed(ann, table_of):
    await ann.send("/new scorpion 10")
    await ann.send("/deal")  # which locks it
    async with table_of(ann) as fingers:
        page, notice = fingers.page, fingers.page.locator("#notice")
        await notice.get_by_role("button", name="Close").tap()
        await fingers.play("c2:7 -> c7")
        await moves_are(fingers, 2)
        await expect(notice).to_be_hidden()

        await page.reload()
        await notice.get_by_role("button", name="Rewind").tap()
        await expect(notice).to_contain_text("could never be won")
        await expect(notice.get_by_role("button", name="A winnable deal")).to_be_visible()

        await page.set_viewport_size({"width": 844, "height": 520})
        await ann.send("/new tripeaks 1")
        await ann.send("/hint")
        await expect(notice).to_contain_text("Try:")
        waste = await top_of(fingers, "w").bounding_box()
        assert waste["y"] + waste["height"] <= (await notice.bounding_box())["y"]


async def test_the_demo_frames_it_and_speaks_to_it_as_telegram_does(world, phone):
    record = winning_record("tripeaks")
    user = world.tg.world.users[1001]
    await set_up(
        Player(world, user, world.tg.private(user)), replace(record, moves=record.moves[:-1])
    )
    async with phone() as fingers:
        page = fingers.page
        await page.goto(world.tg.url)
        await page.evaluate("window.told = []; addEventListener('message', e => told.push(e.data))")
        await page.get_by_role("button", name="Open table").tap()
        app = page.frame_locator("iframe")

        await app.locator(f"[data-pile={record.moves[-1].origin}] .card").tap()
        await expect(app.get_by_role("region", name="You won!")).to_be_visible()
        await app.get_by_role("button", name="Menu").tap()
        await expect(app.get_by_role("dialog")).to_be_visible()
        await page.get_by_role("button", name="Back").tap()
        await expect(app.get_by_role("dialog")).to_be_hidden()
        told = await page.evaluate("told.join()")
        for event in ("ready", "expand", "setup_swipe_behavior", "trigger_haptic_feedback"):
            assert f"web_app_{event}" in told
        await app.get_by_role("button", name="Share").tap()
        await expect(page.get_by_test_id("inline-result").first).to_contain_text("TriPeaks")


async def test_a_tap_on_the_last_stock_card_deals_once(framed):
    async with framed("/new klondike-1 11") as (player, fingers):
        await player.play_exactly([DEAL] * 22)
        await cards_in(fingers, "stock", 1)
        x, y = await fingers.grip("stock")
        await fingers.press(x, y + 30)  # on the crest, which goes when the card turns up
        await fingers.page.wait_for_timeout(80)
        await fingers.release()
        await moves_are(fingers, 23)
        await answered(fingers)
        await cards_in(fingers, "w", 24)
        assert len(player.moves) == 23


async def test_a_double_tap_or_a_pan_on_any_stock_is_one_deal_or_none(framed):
    async with framed("/new spider-1suit 1") as (player, fingers):
        for game in ("spider-1suit", "tripeaks", "klondike-3"):
            await player.send(f"/new {game} 2")
            await expect(fingers.app.locator("#title")).to_contain_text("Deal 2")
            await moves_are(fingers, 0)
            await fingers.pan("stock", (10, 20), (30, 80))
            await fingers.pan("stock", (0, 40), (0, 0))  # out and back
            await fingers.double_tap("stock")
            await answered(fingers)
            assert player.moves == ["deal"], game

        await fingers.taps(*await fingers.grip("stock"), count=5, gap=0.2)  # going through it
        await answered(fingers)
        assert player.moves == ["deal"] * 5
        await double_tap(fingers, "Zoom in")
        await expect(fingers.app.locator("#table")).to_have_css("--zoom", "1.4")
        await fingers.pan("stock", (0, -10), (0, -30), (0, -50))
        await answered(fingers)
        assert player.moves == ["deal"] * 5


async def test_a_double_tap_reaches_nothing_that_its_first_half_uncovers(framed):
    record = winning_record("tripeaks")
    ply = next(n for n, move in enumerate(record.moves) if n > 8 and move != DEAL)
    async with framed(f"/new tripeaks {record.number}") as (player, fingers):
        await player.play_exactly(record.moves[:ply])
        await moves_are(fingers, ply)
        asked = []
        fingers.page.on("request", lambda each: asked.append(each) if each.post_data else None)
        await fingers.double_tap(str(record.moves[ply].origin))
        await moves_are(fingers, ply + 1)
        await double_tap(fingers, "Undo")
        await moves_are(fingers, ply)
        await double_tap(fingers, "Menu")  # the menu rises under the second tap
        await expect(fingers.app.get_by_role("dialog", name="Menu")).to_be_visible()
        await double_tap(fingers, "Close")
        await expect(fingers.app.get_by_role("dialog")).to_be_hidden()
        await double_tap(fingers, "Hint")
        await double_tap(fingers, "Play it")
        await answered(fingers)
        await expect(fingers.app.locator("#toast")).to_be_empty()
        assert [each.url.rpartition("/")[2] for each in asked] == ["move", "undo", "hint", "move"]

        await fingers.page.wait_for_timeout(600)  # a screen reader clicks, with no press
        await fingers.app.locator(".slot.stock").dispatch_event("click")
        await answered(fingers)
        assert (len(asked), player.moves[-1]) == (5, "deal")


async def test_the_keys_never_lose_the_focus(ann, table_of):
    record = winning_record("freecell")
    played = len(record.moves) - 6
    await start_by_hand(ann, record, played)
    async with table_of(ann) as fingers:
        page = fingers.page

        async def enter(control, key="Enter"):
            await control.focus()
            await page.keyboard.press(key)
            await answered(fingers)
            assert await page.evaluate(HAS_FOCUS)

        for number, move in enumerate(record.moves[played:], start=played + 1):
            await enter(top_of(fingers, move.origin), "Shift+Enter")
            await enter(top_of(fingers, str(move).split()[-1]))
            await moves_are(fingers, number)
            assert await page.evaluate(HAS_FOCUS)
        await enter(page.get_by_role("button", name="Same deal"))
        await moves_are(fingers, 0)
        for name in ("Hint", "Play it", "Undo", "Menu"):
            await enter(page.get_by_role("button", name=name, exact=True))
        await expect(page.get_by_role("button", name="Undo")).to_be_disabled()
        await page.get_by_label("Four colours").wait_for()
        for key in ["Tab"] * 16 + ["Shift+Tab"] * 16:
            await page.keyboard.press(key)
            assert await page.evaluate("Boolean(document.activeElement.closest('#sheet'))")
        await page.keyboard.press("Escape")
        await expect(page.get_by_role("button", name="Menu")).to_be_focused()


async def test_each_move_that_the_chat_has_overtaken_is_named(ann, table_of):
    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        page = fingers.page
        await page.context.set_offline(True)
        await fingers.play("c3:5 -> c6")
        await page.keyboard.press("u")
        await ann.send("/deal")
        await page.context.set_offline(False)
        await expect(page.locator("#unplayed")).to_have_text(
            "Not played: A♠ → c6 · Undo The game had moved on."
        )
        await moves_are(fingers, 1)
        await cards_in(fingers, "c6", 7)
        await assert_accessible(page)
    assert ann.moves == ["deal"]


async def test_a_lost_answer_is_not_taken_for_a_lost_move(world, ann, table_of):
    async def lose_the_answer(route):
        await route.fetch()
        await ann.send("/undo")
        await world.restart()
        await route.abort()

    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        await fingers.page.route("**/api/move", lose_the_answer, times=1)
        await fingers.play("c3:5 -> c6")
        await fingers.play("deal")
        await expect(fingers.page.locator("#unplayed")).to_have_text(
            "Not played: Deal The game had moved on."
        )
    assert (ann.moves, ann._game("g.undos")) == ([], (1,))


async def test_waiting_moves_outlast_the_page(ann, table_of):
    async def answer_nothing(route):
        sent.append(await route.fetch())

    sent = []
    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        page, address = fingers.page, fingers.page.url
        await page.route("**/api/move", lambda route: route.abort())
        await fingers.play("c3:5 -> c6")
        await fingers.play("deal")
        await page.reload()
        await cards_in(fingers, "c6", 10)
        await cards_in(fingers, "stock", 0)
        assert ann.moves == []

        await page.route("**/api/move", answer_nothing)
        await ann.world.until(lambda: sent)
        await page.goto("about:blank")  # closed, with the first one played but not answered
        await page.unroute_all(behavior="ignoreErrors")
        await page.goto(address)
        await moves_are(fingers, 2)
        await answered(fingers)
        await expect(page.locator("#unplayed")).to_be_empty()
    assert ann.moves == ["c3:5 -> c6", "deal"]


async def test_offline_undo_shows_at_once_and_takes_back_what_it_shows(ann, table_of):
    await ann.send("/new scorpion 331")
    await ann.send("/deal")
    async with table_of(ann) as fingers:
        page, press = fingers.page, fingers.page.keyboard.press
        await page.context.set_offline(True)
        await press("u")  # of a move that this page never saw
        await cards_in(fingers, "stock", 3)
        await expect(page.get_by_role("button", name="Undo")).to_be_disabled()
        await press("r")
        await cards_in(fingers, "stock", 0)
        await press("u")
        for move in ("c3:5 -> c6", "c6:8 -> c1"):  # the second is illegal
            await fingers.play(move)
        await cards_in(fingers, "c1", 10)
        await press("u")
        await cards_in(fingers, "c6", 10)
        await page.context.set_offline(False)
        await expect(page.locator("#unplayed")).to_contain_text("A♠ → c1")
        await answered(fingers)
        await cards_in(fingers, "c6", 10)
    assert ann.moves == ["c3:5 -> c6"]


async def test_a_waiting_undo_of_anothers_move_asks_first(world, ann, bob, table_of):
    anns_seat, bobs_seat = await world.group(ann, bob)
    await anns_seat.send("/new scorpion 331")
    await bobs_seat.send("/move c3:5 -> c6")
    async with table_of(anns_seat) as fingers:
        page = fingers.page
        await expect(page.locator("#group")).to_have_text("Family")
        await page.context.set_offline(True)
        await page.keyboard.press("u")
        await fingers.play("deal")
        await cards_in(fingers, "stock", 0)
        await cards_in(fingers, "c6", 10)
        await page.context.set_offline(False)
        yes = page.get_by_role("dialog").get_by_role("button", name="Take")
        await expect(yes).to_be_visible()
        await expect(page.locator("#unplayed")).to_contain_text("Deal")
        assert anns_seat.moves == ["c3:5 -> c6"]
        await yes.tap()
        await moves_are(fingers, 0)


async def test_a_slow_hint_shows_a_sign_of_life(ann, table_of):
    held = []
    await ann.send("/new scorpion 331")
    async with table_of(ann) as fingers:
        page = fingers.page
        await page.route("**/api/hint", lambda route: held.append(route))
        await page.keyboard.press("h"), await page.keyboard.press("h")
        await ann.world.until(lambda: len(held) == 2)
        await held[1].fulfill(status=422, json={"error": "Still working."})
        await expect(page.locator("#toast")).to_have_text("Still working.")
        await expect(page.locator("#busy")).to_have_text("Thinking…")
        await held[0].continue_()
        await expect(page.locator("#busy")).to_be_empty()


async def test_a_quiet_member_is_told_what_to_tap_and_then_let_in(world, ann, bob, phone):
    anns_seat, bobs_seat = await world.group(ann, bob)
    await anns_seat.send("/new scorpion 331")
    anns_seat.chat.hide_members()
    async with phone() as fingers:
        link = anns_seat.board.button("Open table").url
        await fingers.page.goto(world.tg.open_mini_app(bob.user, link))
        await expect(fingers.page.get_by_role("alert")).to_contain_text("Tap any other button")
        await bobs_seat.tap("More")
        await fingers.play("deal")
        await moves_are(fingers, 1)
        await expect(fingers.page.get_by_role("alert")).to_be_empty()


async def test_a_private_chats_topic_opens_its_own_table(ann, table_of):
    await ann.send("/new scorpion 331")
    await ann.in_topic(7).send("/new wasp 2")
    async with table_of(ann.in_topic(7)) as fingers:
        await fingers.play("deal")
        await moves_are(fingers, 1)
        await expect(fingers.page.locator("#group")).to_be_hidden()
    assert (ann.moves, ann.in_topic(7).moves) == ([], ["deal"])


async def test_the_frame_has_the_quirks_of_telegrams_clients(world, phone):
    async with phone() as fingers:
        page = fingers.page
        await page.goto(f"{world.tg.url}/#chat=group")
        await page.get_by_role("textbox", name="Message").fill("/new scorpion 331")
        await page.get_by_role("button", name="Send", exact=True).tap()
        await page.get_by_role("button", name="Open table").tap()
        app = (await fingers.in_frame()).app
        await expect(app.locator("#group")).to_have_text("Card club")
        await app.evaluate("window.isTheSame = true")
        await page.get_by_role("button", name="Minimise").tap()
        await page.get_by_role("button", name="Open table").tap()
        assert await app.evaluate("window.isTheSame")

        await app.get_by_role("button", name="Full screen").tap()
        await expect(page.locator("#app")).to_have_class("full")
        async with app.expect_navigation():  # which leaves the page not knowing that
            await app.evaluate("location.reload()")
        await app.get_by_role("button", name="Full screen").tap()
        await expect(page.locator("#app")).not_to_have_class("full")
        assert not await app.evaluate("document.fullscreenElement")


async def test_an_old_webview_plays_or_says_that_it_cannot(world, browser):
    olga = world.player("Olga", "ru")
    await olga.send("/new scorpion 331")
    fingers = await Fingers.open(browser)
    page = fingers.page
    await page.add_init_script("delete Array.prototype.at; delete window.HTMLDialogElement")
    await page.goto(world.tg.open_mini_app(olga.user, world.config.mini_app_url))
    await fingers.play("c3:5 -> c6")
    await moves_are(fingers, 1)
    assert await page.page_errors() == []

    await page.route(
        "**/drag.js", lambda route: route.fulfill(body="a ?! b", content_type="text/javascript")
    )
    await page.reload()
    await expect(page.get_by_text("играй в чате")).to_be_visible()
    await page.unroute_all()
    await page.add_init_script("delete Element.prototype.replaceChildren")
    await page.reload()
    await expect(page.get_by_text("играй в чате")).to_be_visible()
    await expect(page.locator("#play nav")).to_be_hidden()
    await page.context.close()


async def test_the_styles_use_nothing_that_an_old_webview_drops():
    static = ROOT / "bot" / "web" / "static"
    styles = "".join(path.read_text() for path in static.rglob("*.css"))
    too_new = (
        r":has\(|:is\(|:where\(|color-mix|aspect-ratio|\b(?:translate|rotate|scale):|\d[dsl]vh"
    )
    assert re.findall(too_new, styles) == []
    assert "<dialog" not in (static / "index.html").read_text()


async def test_the_page_has_no_words_of_its_own_and_uses_all_that_it_is_sent():
    static = ROOT / "bot" / "web" / "static"
    code = "".join(path.read_text() for path in static.rglob("*.js"))
    page = (static / "index.html").read_text()
    used = {
        *re.findall(r'say\("([a-z-]+)"', code),
        *re.findall(r'data-(?:text|label)="(.+?)"', page),
    }
    for key, values in re.findall(
        r"(?m)^  (\w+): (\[.*]),$", (static / "preferences.js").read_text()
    ):
        used |= {key, *(f"{key}-{value}" for value in json.loads(values))}
    assert used <= set(PAGE_WORDS)
    assert [key for key in PAGE_WORDS if key not in used and key not in code] == []
    assert not re.search(r">[^<]*[A-Za-z][^<]*<", page)


@pytest.mark.soak
@pytest.mark.parametrize("variant_id", ONE_OF_EACH_FAMILY)
async def test_a_whole_game_is_won_by_quick_dragging_on_a_slow_network(ann, table_of, variant_id):
    record, late = winning_record(variant_id), []

    async def network(route):
        await asyncio.sleep(DELAY)
        late.append(route.request)
        await route.continue_()

    await start_by_hand(ann, record)
    async with table_of(ann, motion="no-preference") as fingers:
        await fingers.page.route("**/api/move", network)
        lead, positions = 0, list(record.positions())
        for number, move in enumerate(record.moves, start=1):
            await fingers.play(str(move))
            lead = max(lead, number - len(late))
            if positions[number].runs != positions[number - 1].runs:  # a player waits for it to go
                await moves_are(fingers, number)
        await expect(fingers.page.get_by_role("region", name="You won!")).to_be_visible(
            timeout=120_000
        )
    assert (ann.saved, len(late)) == (record, len(record.moves))
    assert lead > 1  # drops were taken on trust


@pytest.mark.soak
async def test_a_whole_game_is_won_by_keys_and_the_focus_stays(ann, table_of):
    record = winning_record("freecell")
    await start_by_hand(ann, record)
    async with table_of(ann, motion="no-preference") as fingers:
        page = fingers.page
        for number, move in enumerate(record.moves, start=1):
            pile, row, target = re.fullmatch(r"(\w+)(?::(\d+))? -> (\w+)", str(move)).groups()
            cards = page.locator(f"[data-pile={pile}] .card")
            await (cards.nth(int(row) - 1) if row else cards.last).press("Shift+Enter")
            await top_of(fingers, target).press("Enter")
            await moves_are(fingers, number)
            assert await page.evaluate(HAS_FOCUS), move
    assert ann.saved == record


@pytest.mark.soak
async def test_every_games_taps_are_single_moves(framed):
    async with framed("/new wasp 1", motion="no-preference") as (player, fingers):
        asked = []
        fingers.page.on("request", lambda each: asked.append(each) if each.post_data else None)
        for number, variant in enumerate(VARIANTS.values(), start=100):
            await player.send(f"/new {variant.id} {number}")
            await expect(fingers.app.locator("#title")).to_contain_text(f"Deal {number}")
            for _ in range(3):
                position = list(player.saved.positions())[-1]
                for move in legal_moves(position)[:1]:
                    pile, row = re.match(r"(\w+)(?::(\d+))?", str(move)).groups()
                    point = await fingers.grip("stock" if move == DEAL else pile, row and int(row))
                    asked.clear()
                    await fingers.taps(*point)
                    await answered(fingers)
                    assert len(asked) == 1, (variant.id, move)


@pytest.mark.soak
async def test_play_goes_on_through_kill_9(browser, tmp_path):
    record, port = winning_record("wasp"), free_port()
    settings = {"WEBAPP_URL": f"http://127.0.0.1:{port}", "WEBHOOK_PORT": port}
    async with StandIn() as tg, BotProcess(tg, tmp_path, **settings) as bot:
        await bot.start()
        chat = tg.private(tg.user("Ann"))
        chat.send(f"/new wasp {record.number}")
        board = await chat.wait_for_message(lambda message: message.photo)
        url = tg.open_mini_app(chat.user, board.button("Open table").web_app)
        fingers, positions = await Fingers.open(browser, url), list(record.positions())
        for number, move in enumerate(record.moves, start=1):
            await fingers.play(str(move))
            if number % 15 == 0:  # with that move on its way
                await bot.kill()
                await expect(fingers.page.get_by_role("alert")).to_contain_text("offline")
                await bot.start()
            if positions[number].runs != positions[number - 1].runs:
                await moves_are(fingers, number)
        await chat.wait_for_message("You won", timeout=60)
        await fingers.page.context.close()
        assert bot.sql("SELECT ply, undos FROM games") == [(len(record.moves), 0)]
        assert bot.all_output.count("Mini App:") > 2
        assert not re.search(f"auth_date|{tg.token}|Traceback", bot.all_output)
