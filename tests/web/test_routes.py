"""Play through the routes: one game, in two views."""

import asyncio
import json
import re
from dataclasses import replace

from bot.services import shelves
from bot.services.game.play import MAX_GAP_SECONDS
from bot.services.turn import TableId
from bot.web import boards, routes
from bot.web.views.board import board_view
from bot.web.views.piles import deal_flights
from engine.deals import opening
from engine.model.moves import read_move
from engine.rules import describe, legal_moves
from engine.variants import VARIANTS
from storage.games.receipts import KEPT_PAGES
from tests.support.company import GAME, HOUR, command, link_of
from tests.support.games import position, set_up, winning_record
from tests.support.mini_app import table_token
from tests.support.world import UNPACED, say


def named_cards(answer):
    return set(re.findall(r"\b[2-9TJQKA][CSHD]\b", json.dumps(answer)))


async def test_every_game_is_described_and_moved_in_with_no_unseen_card(world, ann, page_of):
    page = page_of(ann)
    for variant in VARIANTS.values():
        await ann.send(f"/new {variant.id} 7")
        now, (_, board) = opening(variant, 7), await page.get()
        assert board.items() >= describe(now).items()
        assert [read_move(str(move)) for move in legal_moves(now)] == legal_moves(now)
        assert {pile["id"] for pile in board["layout"]} == set(board["cards"])
        assert sum(map(len, board["cards"].values())) == variant.cards
        assert set(board["best"]) <= set(board["legal"])
        for move in [None, *board["legal"][-1:]]:
            board = await page.do("move", move=move) if move else board
            now = list(ann.saved.positions())[-1]
            shown = [card for pile in board["cards"].values() for card in pile if card != "??"]
            assert named_cards(board) == set(shown)
            if not variant.has_twins:
                assert not named_cards(board) & {card.code for card in now.unseen_cards()}
            assert sum(pile.count("??") for pile in board["cards"].values()) == now.unseen

        # Nor does any ranking or flag depend on how the unseen cards lie.
        facts = await world.service.look(TableId(ann.chat.id))
        other = replace(facts.game, position=now.with_unseen(now.unseen_cards()))
        views = [
            board_view(say, each, world.runtime.me) for each in (facts, replace(facts, game=other))
        ]
        assert views[0] == views[1]


def test_the_page_can_show_a_deal_that_a_waiting_move_will_allow():
    spiderette = VARIANTS["spiderette"]
    held_back = position("KS QS", variant=spiderette, stock="2C 3C")
    assert "deal" not in describe(held_back)["legal"]
    assert deal_flights(held_back) == [("stock", "c1"), ("stock", "c2")]


async def test_a_move_is_played_once_or_refused_with_its_cause(ann, page_of):
    page = page_of(ann)
    await ann.send("/new scorpion 331")
    _, before = await page.get()
    causes = {"c1:1 -> c2": "face down", "AS": "record", "c3 -> c6": "record", 5: "“move”"}
    for move, cause in causes.items():
        status, answer = await page.post("move", move=move)
        assert (status, cause in answer["error"]) == (422, True), answer
    for body in (b"[]", b"{", b"\xff", b"[" * 4000, b'{"move": "deal"}'):
        assert (await page.call("POST", "move", data=body))[0] == 422

    for turns in (-1, 10**9):
        assert (await page.post("move", move="c3:5 -> c6", turns=turns))[0] == 422

    after = await page.do("move", move="c3:5 -> c6")
    status, again = await page.post("move", move="deal", revision=before["revision"])
    assert (status, again["columns"], ann.moves) == (409, after["columns"], ["c3:5 -> c6"])
    assert (await page.do("undo"))["columns"] == before["columns"]
    assert (await page.do("redo"))["columns"] == after["columns"]

    dealt = await page.do("new", variant="wasp")
    assert "/resume" not in str(dealt["lines"])  # the page has no commands
    assert (await page.post("new", game=after["game"]))[0] == 409  # a repeat deals no second game
    assert page.board["game"] == dealt["game"]


async def test_a_repeat_is_told_whether_it_was_played_even_after_a_restart(world, ann, page_of):
    page = page_of(ann)
    await ann.send("/new scorpion 331")
    _, start = await page.get()
    page.headers["X-Request"] = "a.1"
    played = await page.do("move", move="c3:5 -> c6")
    await ann.send("/deal")
    await world.restart()
    stamp = {name: played[name] for name in ("game", "revision")}
    for name, was_played in (("a.1", stamp), ("a.2", None), ("b.1", None)):
        page.headers["X-Request"] = name
        status, answer = await page.post("move", move="c3:5 -> c6", revision=start["revision"])
        assert (status, answer["played"], answer["moves"]) == (409, was_played, 2)
    page.headers["X-Request"] = "nonsense"
    assert (await page.post("undo"))[0] == 422
    assert ann.moves == ["c3:5 -> c6", "deal"]


async def test_few_receipts_are_kept_and_none_of_someone_forgotten(world, ann, bob, page_of):
    seat, _ = await world.group(ann, bob)
    await seat.send("/new klondike-1 11")
    page = page_of(bob, table_token(seat))
    await page.get()
    for number in range(KEPT_PAGES + 2):
        world.clock.advance(1)
        page.headers["X-Request"] = f"{number}.1"
        await page.do("move", move="deal")
    kept = {int(name) for (name,) in world.sql("SELECT page FROM receipts")}
    assert kept == set(range(2, KEPT_PAGES + 2))
    await bob.tap("Erase", await bob.send("/forget"))
    assert world.sql("SELECT * FROM receipts") == []


async def test_a_board_foresees_the_undos_that_need_no_question(world, ann, bob, page_of):
    seat, bobs_seat = await world.group(ann, bob)
    await seat.send("/new freecell 3")
    anns, bobs = (page_of(player, table_token(seat)) for player in (ann, bob))
    await bobs_seat.play_exactly(["c1:7 -> r1"])
    _, before = await anns.get()
    await anns.do("move", move="c5:6 -> f3")  # and an automatic one
    _, board = await anns.get()
    (undo,) = board["past"]
    assert (board["cards"] | undo["cards"], undo["moves"]) == (before["cards"], before["moves"])
    assert (await bobs.get())[1]["past"] == []
    assert (await bobs.get("watch"))[1]["past"] == []
    assert (await anns.get("watch"))[1]["past"] == [undo]


async def test_a_move_is_drawn_once_for_all_who_watch(world, ann, page_of, monkeypatch):
    others = [world.player(f"Player {number}") for number in range(20)]
    seat, *_ = await world.group(ann, *others)
    await seat.send("/new scorpion 331")
    pages, built = [page_of(player, table_token(seat)) for player in others], []
    for page in pages:
        await page.get()
    monkeypatch.setattr(boards, "_SHARED_SECONDS", 3600)
    monkeypatch.setattr(
        boards, "board_view", lambda *facts: built.append(view := board_view(*facts)) or view
    )
    told = asyncio.gather(*(page.watch() for page in pages))
    await world.until(lambda: built)
    await seat.send("/deal")
    assert [board["stock"] for _, board in await told] == [0] * len(pages)
    assert [view["stock"] for view in built] == [3, 0]


async def test_a_racers_page_hears_that_the_race_is_over(world, ann, page_of):
    (seat,) = await world.group(ann)
    await ann.open(link_of(await command(seat, f"/race {GAME}")))
    page = page_of(ann)
    await page.get()
    told = asyncio.create_task(page.watch())
    await page.get("games")  # by when the watch has begun
    await world.reach(HOUR)
    assert (await told)[1]["can"]["hint"]


async def test_a_group_is_named_as_text(world, ann, page_of):
    (seat,) = await world.group(ann)
    seat.chat.title = "<b>Us & co"
    await seat.send("/new wasp 2")
    page = page_of(ann, table_token(seat))
    assert (await page.get())[1]["group"] == "<b>Us & co"
    world.sql("UPDATE chats SET notes = '{}'")
    assert (await page.get())[1]["group"] == "A group's table"


async def test_the_chat_catches_up_at_a_pause_and_hears_of_a_win_once(world, ann, page_of):
    await world.restart(replace(UNPACED, play_pause=3600))
    record, page = winning_record("scorpion"), page_of(ann)
    await set_up(ann, replace(record, moves=()))
    await page.get()
    calls = len(world.tg.calls_to("editMessageMedia"))
    for move in record.moves[:-1]:
        await page.do("move", move=str(move))
    await world.settle()
    assert len(world.tg.calls_to("editMessageMedia")) == calls

    won = await page.do("move", move=str(record.moves[-1]))
    await world.settle()
    assert (won["status"], "t.me/share" in won["share"]["url"]) == ("won", True)
    assert ["You won" in message.text for message in ann.messages] == [True]

    await world.restart(replace(UNPACED, play_pause=0.05))
    await page.accept(won["offers"][0])
    await ann.chat.wait_for(lambda: "You won" not in ann.board.text)


async def test_a_page_is_told_of_the_moves_of_the_chat_and_of_others(world, ann, bob, page_of):
    seat, _ = await world.group(ann, bob)
    await seat.send("/new scorpion 331")
    anns, bobs = (page_of(player, table_token(seat)) for player in (ann, bob))
    await anns.get(), await bobs.get()

    told = asyncio.create_task(anns.watch())
    await bobs.do("move", move="c3:5 -> c6")
    assert (await told)[1]["lines"][0].startswith("Bob")
    told = asyncio.create_task(anns.watch())
    await seat.send("/deal")
    assert (await told)[1]["stock"] == 0
    await bobs.get()
    await anns.do("set", key="back", value="red")  # between two watches, and with no new revision
    assert (await bobs.watch())[1]["theme"]["back"] == "red"


async def test_a_question_is_put_and_a_yes_is_to_the_game_as_it_stood(world, ann, bob, page_of):
    seat, _ = await world.group(ann, bob)
    await seat.send("/new scorpion 331")
    anns, bobs = (page_of(player, table_token(seat)) for player in (ann, bob))
    await anns.get(), await bobs.get()
    await bobs.do("move", move="c3:5 -> c6")

    question = (await anns.do("new", variant="wasp", label="stray"))["question"]
    await bobs.do("move", move="deal")
    asked_again = await anns.accept(question["offers"][0])
    assert asked_again["variant"] == "scorpion"
    assert (await anns.accept(asked_again["question"]["offers"][0]))["variant"] == "wasp"


async def test_a_daily_keeps_its_number_and_asks_before_the_solver_helps(ann, page_of):
    page = page_of(ann)
    await ann.send("/start")
    answers = [await page.do("daily", variant="scorpion"), await page.do("hint", kind="solver")]
    assert answers[-1]["hint"] is None
    answers.append(await page.accept(answers[-1]["question"]["offers"][0]))
    assert answers[-1]["hint"]["move"] in answers[-1]["legal"]
    assert not re.search(rf"\b{ann.saved.number}\b", json.dumps(answers))


async def test_the_clock_reads_the_same_after_a_reload_and_stops_in_a_pause(world, ann, page_of):
    page = page_of(ann)
    await ann.send("/new scorpion 331")
    assert (await page.get())[1]["clock"] == {"seconds": 0, "stop": 0}
    await page.do("move", move="deal")
    for passed, reading in ((40, 40), (1000, MAX_GAP_SECONDS)):
        world.clock.advance(passed)
        assert (await page.get())[1]["clock"] == {"seconds": reading, "stop": MAX_GAP_SECONDS}


async def test_a_race_offers_no_help_and_is_tried_again_first(world, ann, page_of):
    (seat,) = await world.group(ann)
    await ann.open(link_of(await command(seat, f"/race {GAME}")))
    page = page_of(ann)
    _, board = await page.get()
    assert (board["can"]["hint"], board["can"]["giveup"]) == (False, True)
    await page.do("move", move=ann.proof[0])
    lost = await page.accept((await page.do("giveup"))["question"]["offers"][0])
    assert ([way["action"] for way in lost["offers"]], lost["share"]) == (["restart", "new"], None)

    await world.reach(HOUR)
    assert "review" in [way["action"] for way in (await page.get())[1]["offers"]]


async def test_the_button_is_offered_only_where_it_can_open(world, ann, page_of):
    (seat,) = await world.group(ann)

    async def buttons():
        boards = [await player.send("/new wasp 2") for player in (ann, seat)]
        return [
            board.button("Open table") if "Open table" in board.labels else None for board in boards
        ]

    own, shared = await buttons()
    assert own.web_app == world.config.mini_app_url
    assert shared.url == f"https://t.me/{world.tg.username}?startapp={table_token(seat)}"
    world.tg.options.main_app = None
    await world.restart()
    assert await buttons() == [own, None]
    await world.restart(mini_app_url=None)
    assert await buttons() == [None, None]


async def test_automatic_moves_come_as_steps_and_are_undone_with_their_move(ann, page_of):
    page = page_of(ann)
    await ann.send("/new freecell 3")
    _, start = await page.get()
    board = await page.do("move", move="c5:6 -> f3")
    assert (board["steps"][0]["f3"], board["cards"]["f3"]) == (["AH"], ["AH", "2H"])
    assert (await page.do("undo"))["cards"] == start["cards"]


async def test_a_deal_that_is_not_ready_is_waited_for(world, ann, page_of, monkeypatch):
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(shelves, "shipped_numbers", lambda *_: [])
    monkeypatch.setattr(routes, "WAIT_SECONDS", 0)
    page = page_of(ann)
    status, answer = await page.post("daily", variant="wasp")
    assert (status, "not ready" in answer["error"]) == (422, True)
    monkeypatch.setattr(routes, "WAIT_SECONDS", 60)
    assert "Daily" in (await page.do("daily", variant="scorpion"))["title"]


async def test_a_deal_that_is_waited_for_outlasts_a_move(world, ann, page_of, monkeypatch):
    await ann.send("/new wasp 1")
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(shelves, "shipped_numbers", lambda *_: [])
    may_find, run = asyncio.Event(), world.workers.dealing.run

    async def held(*job):
        await may_find.wait()
        return await run(*job)

    monkeypatch.setattr(world.workers.dealing, "run", held)
    page = page_of(ann)
    await page.get()
    asking = asyncio.create_task(page.do("daily", variant="scorpion"))
    await world.until(lambda: len(world.workers.background))
    other = page_of(ann)
    await other.get()
    await other.do("move", move="deal")
    may_find.set()
    assert "Daily" in (await asking)["title"]
