"""What the screens round the table are told, and what can be started from them."""

import json
import re

import pytest

from bot.services.progress import character
from bot.services.progress.ladder import Rung, next_level, rungs
from bot.services.progress.variant_figures import ENOUGH_GAMES
from bot.web.screens import SCREENS
from engine.deals import MICROSOFT
from engine.measured import Figures
from engine.variants import VARIANTS
from language import languages
from tests.support.company import (
    DAY,
    GAME,
    begin,
    command,
    give_up,
    join_standings,
    link_of,
    stock_dailies,
    win_daily,
)
from tests.support.mini_app import table_token

pytestmark = pytest.mark.usefixtures("text_boards")
NEEDING_NO_GAME = [name for name in SCREENS if name != "played"]


async def look(page, screen):
    status, answer = await page.get(screen)
    assert status == 200, answer
    return answer


def figures(answer):
    return {each["label"]: each["value"] for each in answer["figures"]}


def names(listed):
    return [row["name"] for row in listed["rows"]]


async def test_a_newcomer_sees_every_screen_in_their_language_and_is_not_stored(world, page_of):
    for language in languages():
        page = page_of(world.player("New", language))
        for screen in NEEDING_NO_GAME:
            answer = await look(page, screen)
            assert answer["language"] == language
            text = json.dumps(answer, ensure_ascii=False)
            assert not re.search(r"(?<!\w)/[a-z]{3}|[\ufdd0-\ufdef]", text), screen
    assert world.sql("SELECT * FROM chats") == []
    assert (await page.accept((await look(page, "today"))["hand"]["offer"]))["status"] == "playing"


async def test_today_and_progress_say_what_the_chat_says(world, ann, page_of):
    stock_dailies(world, GAME)
    page = page_of(ann)
    await win_daily(ann)
    world.clock.advance(DAY)
    assert "keep it going" in (await look(page, "today"))["streak"]["details"][0]
    await win_daily(ann)
    number = ann.saved.number
    await ann.send(f"/level {GAME}")
    await ann.win()
    await ann.send(f"/new {GAME} 5")
    await ann.send("/deal")
    await ann.send("/new wasp 2")

    today = await look(page, "today")
    assert (today["hand"]["name"], "offer" in today["hand"]) == ("Wasp", False)
    assert [day["mark"] for day in today["week"][-3:]] == ["missed", "won", "won"]
    (won,) = (daily for daily in today["dailies"] if daily["won"])
    assert (won["variant"], len(today["dailies"])) == (GAME, len(VARIANTS))
    assert (today["streak"]["days"], today["level"]["next"]) == (2, "Level 2")
    assert [game["outcome"] for game in today["recent"]] == ["open", "won", "won"]
    played = await look(page, f"played?id={won['game']}")
    assert played["can"] == {"resume": False, "review": True, "watch": True}
    assert "Daily" in played["share"]["text"]
    assert not re.search(rf"\b{number}\b", json.dumps([today, played]))  # which is still secret

    stats = await look(page, f"stats?variant={GAME}")
    assert [each["won"] for each in stats["results"]] == [True, True, True, False]
    told = "Played {Played} · won {Won} ({Win rate})".format_map(figures(stats))
    assert told == "Played 4 · won 3 (75%)" and told in (await ann.send("/stats")).text

    trophies = {each["name"]: each for each in (await look(page, "trophies"))["trophies"]}
    assert [trophies[name]["done"] for name in ("Century", "Regular", "On a roll")] == [3, 2, 0]
    assert trophies["First sting"]["earned"] and not trophies["Full house"]["earned"]
    needs = trophies["Full house"]["needs"]
    assert "Wasp II" in needs and "1 Suit" not in needs
    await ann.tap("Trophies", ann.last)
    assert "win 100 games · 3/100" in ann.last.text

    days = (await look(page, "calendar"))["days"]
    in_chat = (await ann.send("/calendar")).labels
    assert [str(day["number"]) for day in days if day["open"]] == [*filter(str.isdigit, in_chat)]


def test_the_map_of_levels_and_the_next_one():
    assert rungs(2, [2])[:5] == [Rung.WON, Rung.SKIPPED, Rung.WON, Rung.NEXT, Rung.LOCKED]
    assert {len(rungs(*each)) for each in ((0, []), (99, []), (98, [4, 9]))} == {100}
    assert [next_level(*each) for each in ((2, [2]), (98, [4, 9]), (100, []))] == [4, 4, 100]


async def test_every_way_to_start_a_game(world, ann, page_of):
    stock_dailies(world, GAME)
    page = page_of(ann)

    async def kinds():
        return (await look(page, "variant?variant=scorpion"))["kinds"]

    dealt = [("easy", 1), ("fair", 1), ("hard", 1), ("", 0), ("easy", 1)]
    for offer, kind, marked in zip(await kinds(), dealt, (0, 1, 2, 3, 0), strict=True):
        await page.accept(offer)
        assert ann._game("g.kind, g.proven") == kind
        assert [each["next"] for each in await kinds()].index(True) == marked
    for typed, number in ((" 1,331 ", 1331), ("ms146692", MICROSOFT + 146692)):
        await page.do("new", variant="freecell", number=typed)
        assert ann.saved.number == number
    for typed in ("", "0", "-4", "wasp 3", "ms146692", "9" * 40):
        status, answer = await page.post("new", variant="wasp", number=typed)
        assert (status, "numbered 1 to" in answer["error"]) == (422, True), typed
    assert "1 Mar 2026" in (await page.do("daily", variant=GAME, day="2026-03-01"))["title"]
    for day in ("2026-03-11", "2020-01-01", "soon"):
        assert (await page.post("daily", variant=GAME, day=day))[0] == 422


async def test_an_earlier_game_is_reviewed_watched_and_resumed(ann, page_of):
    page = page_of(ann)
    await ann.send(f"/new {GAME}")
    await give_up(ann)
    await ann.send("/new wasp 2")
    await ann.send("/deal")
    await ann.send("/new yukon 3")
    await page.get()
    set_aside, lost = (await look(page, "history"))["games"]
    assert (set_aside["heading"], lost["heading"]) == ("Unfinished", "10 Mar 2026")
    earlier = (await look(page, f"played?id={lost['id']}"))["stamp"] | {"earlier": True}
    for action in ("review", "playback"):
        assert (await page.do(action, **earlier))["reel"]["game"] == lost["id"]
    assert (page.board["variant"], page.board["assisted"]) == ("yukon", "")
    assert (await page.post("undo", **earlier))[0] == 409
    assert (await page.do("resume", id=set_aside["id"]))["variant"] == "wasp"


async def test_a_race_is_neither_shared_nor_watched_from_history(world, ann, page_of):
    (seat,) = await world.group(ann)
    await ann.open(link_of(await command(seat, f"/race {GAME}")))
    await give_up(ann)
    page = page_of(ann)
    _, board = await page.get()
    played = await look(page, f"played?id={board['game']}")
    assert (played["share"], any(played["can"].values())) == (None, False)
    assert (await page.post("playback", earlier=True))[0] == 422


async def test_a_groups_table_shows_nothing_private(world, ann, bob, page_of):
    stock_dailies(world, GAME)
    seat, _ = await world.group(ann, bob)
    await seat.send("/new wasp 2")
    shared = page_of(ann, table_token(seat))
    screens = [name for name in NEEDING_NO_GAME if name not in ("games", "variant")]
    before = [await look(shared, screen) for screen in screens]
    await win_daily(ann)
    await ann.send(f"/level {GAME}")
    await begin(ann)
    assert [await look(shared, screen) for screen in screens] == before
    assert {answer["group"] for answer in before} == {"Family"}
    assert (await look(shared, "games"))["recent"] == ["wasp"]
    assert (await look(shared, f"variant?variant={GAME}"))["tally"] == "No finished games yet."

    _, own = await page_of(ann).get()
    await shared.get()
    assert (await shared.get(f"played?id={own['game']}"))[0] == 422
    assert (await shared.post("resume", id=own["game"]))[0] == 422
    stamp = {name: own[name] for name in ("game", "revision")}
    assert (await shared.post("playback", **stamp, earlier=True))[0] == 422


async def test_standings_are_joined_at_the_groups_table_and_seen_from_ones_own(
    world, ann, bob, page_of
):
    stock_dailies(world, GAME)
    seat, bobs_seat = await world.group(ann, bob)
    await join_standings(bobs_seat)
    await seat.send("/new wasp 2")
    await win_daily(bob)
    await win_daily(ann, undos=1)
    own, shared = page_of(ann), page_of(ann, table_token(seat))
    (group,) = (await look(page_of(bob), "progress"))["groups"]
    address = f"standings?group={group['id']}"
    assert (await own.get(address))[0] == 422
    assert names((await look(own, f"top?variant={GAME}"))["lists"][0]) == ["A player", "You"]

    await shared.get()
    outside = await look(shared, "standings")
    assert (names(outside["lists"][0]), "versus" in outside["tabs"]["choices"]) == (["Bob"], False)
    await shared.accept(outside["offer"])
    assert [names(each) for each in (await look(own, address))["lists"]] == [
        ["Bob", "Ann (you)"]
    ] * 2
    (duel,) = (await look(own, f"{address}&page=versus"))["lists"][0]["rows"]
    assert (duel["name"], duel["figure"]) == ("Bob", "0–1")
    await world.reach(7 * DAY)
    own = page_of(ann)
    assert names((await look(own, f"{address}&page=weeks"))["lists"][0]) == ["Bob", "Ann (you)"]
    assert names((await look(own, f"{address}&page=titles"))["lists"][0]) == ["Bob"]

    seat.chat.leave(ann.user)
    await world.settle()
    assert (await own.get(address))[0] == 422


async def test_every_game_has_three_positions_that_answer_each_try(ann, page_of):
    page = page_of(ann)
    for variant in VARIANTS:
        lessons = (await look(page, f"rules?variant={variant}"))["lessons"]
        assert len({lesson["heading"] for lesson in lessons}) == 3
        for lesson in lessons:
            cards, tries = lesson["cards"], lesson["tries"]
            assert {pile["id"] for pile in lesson["layout"]} == set(cards)
            assert tries[lesson["goal"]]["cards"] not in (cards, None)
            assert all(each["words"] for each in tries.values())
    first = (await look(page, "rules?variant=scorpion"))["lessons"][0]["tries"]
    assert first["c1:3 -> c3"]["words"] == "7♥ onto 8♥, turning up Q♠"
    assert first["c1:3 -> c2"] == {"words": "7♥ goes on 8♥, not on 4♦."}


async def test_a_games_odds_are_the_face_up_players_and_not_the_solvers(ann, page_of, monkeypatch):
    async def shown(variant, *measured):
        monkeypatch.setattr(character, "figures_of", lambda _: Figures(*measured))
        return (await look(page_of(ann), f"variant?variant={variant}"))["character"]

    measured = (0.85, 0.05, 0.404, 0.01, 95, 143)
    spider = await shown("spider-2suits", *measured)
    assert [each["percent"] for each in spider["luck"]] == ["40%", "50%", "10%"]
    assert figures(spider) == {"Time": "~10 min", "Moves": "~145", "Luck": "Much"}
    assert figures(await shown("simple-simon", *measured))["Luck"] == "Little"  # nothing is hidden
    assert await shown("wasp", 0.8, 0, 0, 0, 0, 0) is None


async def test_how_people_fare_is_told_once_there_are_enough_games(world, ann, page_of):
    page = page_of(ann)

    async def told():
        listed = {each["variant"]: each for each in (await look(page, "games"))["games"]}
        shown = (await look(page, f"variant?variant={GAME}"))["here"]
        return listed[GAME]["here"], [each["value"] for each in shown[:1]]

    await ann.send(f"/new {GAME}")
    await ann.win()
    assert await told() == ("", [])
    world.sql("UPDATE variant_totals SET played = ?", ENOUGH_GAMES)
    assert await told() == ("People here win 5%", ["5%"])


async def test_a_bad_address_is_refused(ann, page_of):
    page = page_of(ann)
    bad = ("stats?variant=x", "played", f"played?id={10**30}", "history?page=-1")
    for address in (*bad, "calendar?month=x", "calendar?month=9999-12-01", "standings?group=x"):
        assert (await page.get(address))[0] == 422, address


async def test_the_menu_button_opens_today_while_there_is_a_mini_app(world, page_of):
    profile = world.tg.profile

    def is_published(since):
        """The button comes first, and the short description last."""
        methods = " ".join(call.method for call in world.tg.calls[since:])
        return re.search("ChatMenuButton.*getMyShortDescription", methods)

    async def restart(**settings):
        since = len(world.tg.calls)
        await world.restart(**settings)
        await world.tg.wait_for(lambda: is_published(since))

    await world.tg.wait_for(lambda: profile.menu_button()["type"] == "web_app")
    await restart()
    assert profile.menu_button()["web_app"] == {"url": f"{world.config.mini_app_url}?screen=today"}
    assert len(world.tg.calls_to("setChatMenuButton")) == 1
    await restart(mini_app_url=None)
    assert profile.menu_button() == {"type": "commands"}
    owners = {"type": "web_app", "text": "Shop", "web_app": {"url": "https://shop.example/"}}
    profile.menu_buttons[None] = owners
    await restart()
    assert profile.menu_button() == owners
