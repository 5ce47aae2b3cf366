"""Databases, buttons and links made by a release work in every later one. Never edit a fixture."""

import json
import shutil
from datetime import date

from engine.variants import SCORPION
from language import catalogue
from storage.migrations import MIGRATIONS
from storage.progress import standings
from tests.support.games import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
LINK = "https://t.me/scorpion_demo_bot?start="


def test_each_format_has_a_fixture():
    assert len(list(FIXTURES.glob("format-*.sqlite"))) == len(MIGRATIONS)


async def test_guessed_message_ids_are_dropped_and_their_messages_left_alone(world, ann):
    await world.stop()
    shutil.copy(FIXTURES / "format-1.sqlite", world.config.database)
    guessed, known = (ann.chat.post(ann.user).id for _ in range(2))
    for message_id, suspect in ((guessed, 1), (known, 0)):
        sql = "INSERT INTO stale_messages SELECT id, ?, ? FROM chats WHERE telegram_id = ?"
        world.sql(sql, message_id, suspect, ann.chat.id)
    await world.restart()
    touched = [call.params["message_id"] for call in world.tg.calls if "message_id" in call.params]
    assert touched == [known]
    assert world.sql("SELECT * FROM stale_messages") == []


async def test_format_1_opens_whole(world, ann, bob):
    group, _ = await world.group(ann, bob)
    await world.stop()
    shutil.copy(FIXTURES / "format-1.sqlite", world.config.database)
    await world.restart()
    world.sql("DELETE FROM inbox")  # each stand-in counts its updates from the same number
    assert world.sql("PRAGMA integrity_check") == [("ok",)]

    assert "Undone: Q♥ onto K♥" in (await ann.send("/board")).text
    assert "Leave all standings" in ann.messages[0].labels
    await ann.tap_data("1b:5:4:tap:6e5")
    assert ann.moves == ["c1:4 -> c3", "c3:5 -> c6", "c7:5 -> c6"]
    assert "Moves 0 · Time 0:00 · assisted" in (await ann.send("/undo 3")).text
    stats = (await ann.send("/stats")).text
    assert "Wasp\nPlayed 2 · won 1 (50%)\nAverage – · best – · fewest moves 52" in stats
    assert "Daily streak 1" in stats
    assert "Suits: four colours" in (await ann.send("/settings picture")).labels
    assert "Europe/Berlin" in (await ann.send("/timezone")).text
    assert "Wasp · Deal 5" in (await ann.send("/resume")).text
    assert "Wasp · Level 2" in (await ann.send("/level")).text

    assert "Ann: 51 moves · 0 undos · untimed" in (await group.send("/daily")).text
    assert (await group.send("/export")).text == "three-blind-mice 7\nc1:1 -> c5"
    assert "To beat Ann: 51 moves" in (await bob.open(f"{LINK}crJ8eSvR5D0wgfwDu")).text
    await bob.open(f"{LINK}dbDRO-52hlBMvO1hp")
    assert bob.saved.number == 61558645
    assert "Ann: 1 in Wasp" in (await bob.send("/top")).text
    assert sum("standings" in message.text for message in ann.messages + bob.messages) == 2


async def test_recounting_keeps_every_result_and_trophy(world, ann):
    await world.stop()
    shutil.copy(FIXTURES / "format-1.sqlite", world.config.database)
    ((won,),) = world.sql("SELECT min(game_id) FROM results WHERE won AND variant = 'scorpion'")
    kept = [name for _, name, *_ in world.sql("PRAGMA table_info(games)")]
    copied = ", ".join(name for name in kept if name not in ("id", "token", "honours"))
    for again in range(100, 200):  # the same daily, won a hundred times more
        world.sql(
            f"INSERT INTO games (id, token, {copied})"
            f" SELECT ?1, ?1, {copied} FROM games WHERE id = ?2",
            again, won,
        )  # fmt: skip
        world.sql(
            "INSERT INTO results SELECT ?1, ?1, chat_id, variant, number, proven, won, moves,"
            " undos, seconds, record_moves, record_seconds FROM results WHERE game_id = ?2",
            again, won,
        )  # fmt: skip
    before = world.sql("SELECT id, game_id, won, moves, seconds FROM results")
    await world.restart()
    world.sql("DELETE FROM inbox")
    assert world.sql("SELECT id, game_id, won, moves, seconds FROM results") == before
    stats = await ann.send("/stats")
    assert "Scorpion\nPlayed 1 · won 1" in stats.text
    await ann.tap("Trophies", stats)
    assert "Century ✓" in stats.text
    assert "On a roll ✓" in stats.text
    await ann.tap("Erase everything", await ann.send("/forget"))
    counted = world.sql("SELECT count(*), total(won) FROM results")
    assert world.sql("SELECT total(played), total(won) FROM variant_totals") == counted


async def test_format_2_opens_whole(world, ann, bob):
    group, _ = await world.group(ann, bob)
    await world.stop()
    shutil.copy(FIXTURES / "format-2.sqlite", world.config.database)
    await world.restart()
    world.sql("DELETE FROM inbox")

    await ann.send("/board")
    await ann.tap_data("1b:8:2:tap:0d5")
    assert len(ann.moves) == 2
    assert "⏸ Scorpion · Deal 3851048: open" in (await ann.send("/history")).text
    assert "Daily streak 1" in (await ann.send("/stats")).text
    assert {"🎲 Deals: Easy"} <= set((await ann.send("/settings")).labels)
    assert "Scorpion: 0 · skipped 1" in (await bob.send("levels")).text
    assert "Ann: 50 moves · 0 undos · 1 hint · 0:40" in (await group.send("/top")).text
    assert "takes back 2 moves" in (await group.send("/undo all")).text


async def test_format_3_opens_whole(world, ann, bob):
    group, _ = await world.group(ann, bob)
    await world.stop()
    shutil.copy(FIXTURES / "format-3.sqlite", world.config.database)
    world.clock.set("2026-03-16T13:05Z")
    await world.restart()
    world.sql("DELETE FROM inbox")

    await ann.send("/board")
    await ann.tap_data("1b:4:3:tap:wc2")
    assert ann.moves == ["deal", "deal", "w -> c3"]
    assert "Daily · 10 Mar 2026: won in 49 moves" in (await ann.send("/history")).text
    assert "FreeCell · Deal 1" in (await ann.send("/resume")).text
    assert "Moves 0" in (await ann.send("/undo")).text  # it had been packed
    assert "18:30" in (await ann.send("/remind")).text
    assert "Ann: 1 title" in (await group.send("/top titles")).text
    assert "Race" in (await ann.open(f"{LINK}rrS5m33pH6UgDsqCN")).text
    assert (await bob.send("/more")).text == catalogue("de")("more")


async def test_a_deal_that_format_3_was_waiting_for_arrives(world, ann):
    await ann.send("/start")
    await world.stop()
    shutil.copy(FIXTURES / "format-3.sqlite", world.config.database)
    ((game, revision),) = world.sql(
        "SELECT g.id, revision FROM games g JOIN tables ON game_id = g.id"
        " JOIN chats c ON c.id = g.chat_id WHERE telegram_id = ?",
        ann.chat.id,
    )
    event = {"update_id": 1, "kind": "command", "chat_id": ann.chat.id, "user_id": ann.user.id}
    event |= {"command": "await", "text": f"{game}:{revision}  wasp hard new wasp hard"}
    world.sql("INSERT INTO inbox VALUES (NULL, 1, 0, ?)", json.dumps(event))
    await world.restart()
    assert "Wasp · Deal" in ann.board.text
    assert world.sql("SELECT kind FROM games ORDER BY id DESC LIMIT 1") == [("hard",)]


async def test_format_4_opens_whole(world, ann, bob):
    group, _ = await world.group(ann, bob)
    await world.stop()
    shutil.copy(FIXTURES / "format-4.sqlite", world.config.database)
    world.clock.set("2026-03-16T13:05Z")
    await world.restart()
    world.sql("DELETE FROM inbox")
    assert "FreeCell · Pasted layout" in (await ann.send("/board")).text
    assert "Deal ms146692" in (await ann.send("/resume")).text
    assert "Ann: 1 day · 1 rival beaten" in (await group.send("/top week")).text
    assert "takes back 1 move" in (await group.send("/undo")).text


async def test_a_score_is_all_of_its_figures(world, ann):
    await ann.send("/daily")
    await ann.win(seconds=40)
    async with world.database.session() as session:
        (best,) = await standings.best_of_day(session, date(2026, 3, 10), SCORPION, 5)
    assert (best.who, *best.score) == ((1, None), 0, len(ann.moves), 0, 40, 1, 0, 0)
    assert best.score._replace(hints=1) != best.score
