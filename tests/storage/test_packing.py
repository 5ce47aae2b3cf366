"""Games that have ended are packed small, and nobody can tell."""

import asyncio
import csv
import random
import shutil
from datetime import date
from math import inf

import pytest

from benchmarks import stored_games
from benchmarks.process import BotProcess, until
from bot.demo.standin import StandIn
from bot.services.packing import IDLE_SECONDS, pack_games
from engine.deals import opening
from engine.notation.packing import pack_line
from engine.notation.records import Record
from engine.rules import legal_moves, play
from engine.variants import VARIANTS
from storage.database import open_database
from storage.games import games, packed
from storage.games.codes import decode_line, decode_moves, encode_line, encode_moves
from storage.operations.backup import back_up
from tests.faults.model import read
from tests.support.games import ROOT, set_up, winning_record

FIXTURES = ROOT / "tests" / "fixtures"
MOST_BYTES = 1500
LIVE_MOVES = (
    "SELECT m.* FROM moves m JOIN games ON id = game_id WHERE m.ply <= stored_moves ORDER BY 1, 2"
)


class InThisProcess:
    async def run(self, job, *arguments):
        return job(*arguments)


async def pack_all(database, idle_since=inf):
    await pack_games(database, InThisProcess(), idle_since, rest=0)


async def all_that_is_read(database):
    found = []
    async with database.session() as session:
        for (id_,) in await session.rows("SELECT id FROM games"):
            game = await games.get(session, id_)
            plies = range(0, game.stored_moves, 17)
            found += [
                game,
                await games.line_so_far(session, game),
                await games.earlier_positions(session, game),
                await games.positions_at(session, game, [*plies, game.ply]),
                game.stored_moves and await games.move_at(session, game, game.stored_moves),
            ]
    return found


def test_released_codes_keep_their_meaning():
    """If this fails, a change to the rules has garbled stored games. Never edit the fixture."""
    with (FIXTURES / "packed-moves.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 20
    for row in rows:
        line = decode_line(bytes.fromhex(row["line"]))
        start = opening(VARIANTS[row["variant"]], int(row["deal"]))
        moves = [*decode_moves(start, bytes.fromhex(row["moves"]), len(line.split()))]
        assert " ".join(move for _, move in moves) == line
        assert encode_moves(start, moves).hex() == row["moves"]
        assert decode_line(encode_line(line)) == line
    assert decode_line(encode_line("")) == ""


def long_spider_game():
    chance, position, moves = random.Random(1), opening(VARIANTS["spider-4suits"], 1), []
    while len(moves) < 400:
        moves.append(chance.choice(legal_moves(position)))
        position = play(position, moves[-1])
    return Record(position.variant, 1, tuple(moves))


@pytest.mark.parametrize(
    "records",
    [
        stored_games.wins,
        lambda: [winning_record("spider-4suits")],
        lambda: [long_spider_game()],
    ],
    ids=["all", "spider", "400 moves"],
)
def test_a_finished_game_is_small(tmp_path, records):
    for name, count in (("empty", 0), ("full", 1000)):
        stored_games.fill(tmp_path / name, count, date(2026, 3, 10), records=records())
    empty, full = (stored_games.bytes_in_use(tmp_path / name) for name in ("empty", "full"))
    assert 500 < (full - empty) / 1000 < MOST_BYTES


async def test_packing_frees_the_pages_and_changes_nothing_that_is_read(tmp_path):
    path = tmp_path / "games.db"
    await asyncio.to_thread(stored_games.fill, path, 20, date(2026, 3, 10), packed=False)
    loose = stored_games.bytes_in_use(path)
    async with open_database(path) as database:
        before = await all_that_is_read(database)
        await pack_all(database)
        assert await all_that_is_read(database) == before
    assert read(path, "SELECT 1 FROM moves UNION SELECT 1 FROM guidance") == []
    assert (loose - stored_games.bytes_in_use(path)) / 20 > 7000
    back_up(path, tmp_path / "copy.db")
    assert (tmp_path / "copy.db").stat().st_size <= stored_games.bytes_in_use(path)


@pytest.mark.parametrize("name", ["format-1.sqlite", "format-2.sqlite"])
async def test_the_games_of_a_released_database_are_packed(tmp_path, name):
    path = tmp_path / name
    shutil.copy(FIXTURES / name, path)
    async with open_database(path) as database:
        before = await all_that_is_read(database)
        await pack_all(database)
        assert await all_that_is_read(database) == before
    assert read(path, "SELECT 1 FROM packed_moves")
    assert read(path, "SELECT DISTINCT ending FROM moves JOIN games ON id = game_id") == [(None,)]


@pytest.mark.parametrize("leave", ["/new wasp 5", "/restart"])
async def test_a_packed_game_is_resumed_whole(world, ann, bob, leave):
    hers, his = await world.group(ann, bob)
    record = winning_record("freecell")
    await hers.send(f"/new freecell {record.number}")
    await hers.play_exactly(record.moves[:40])
    await his.play_exactly(record.moves[40:60])
    world.sql("UPDATE moves SET automatic = ply IN (50, 59, 60)")
    await his.send("/undo")
    rows, played = world.sql(LIVE_MOVES), hers.moves
    assert len(played) == 57
    assert [row[4] for row in rows] == [1] * 40 + [2] * 20

    question = await hers.send(leave)
    await hers.tap(question.labels[0], question)
    await pack_all(world.database, world.clock() - IDLE_SECONDS)
    assert world.sql(LIVE_MOVES) == rows
    await pack_all(world.database)
    assert world.sql("SELECT * FROM moves") == []

    await hers.send("/resume")
    assert (world.sql(LIVE_MOVES), hers.moves) == (rows, played)
    await his.send("/redo")
    assert hers.saved.moves == record.moves[:60]
    await his.send("/giveup")
    await his.tap(his.last.labels[0], his.last)
    await pack_all(world.database)
    assert world.sql("SELECT count(*) FROM packed_moves") == [(1,)]
    assert (await hers.send("/export")).text.count("\n") == 60


async def test_a_forgotten_mover_is_not_brought_back_with_a_packed_game(world, ann, bob):
    hers, his = await world.group(ann, bob)
    await hers.send("/new scorpion 331")
    await his.tap("Deal")
    world.sql("UPDATE games SET ending = 'set aside'")
    await pack_all(world.database)
    await bob.tap("Erase everything", await bob.send("/forget"))
    async with world.database.session() as session:
        await packed.unpack(session, await games.get(session, 1))
    assert world.sql("SELECT move, mover FROM moves") == [("deal", None)]


async def test_a_game_that_is_played_on_while_it_is_being_packed_is_left_alone(world, ann):
    record = winning_record("scorpion")
    await set_up(ann, Record(record.variant, record.number, record.moves[:5]))
    await ann.send("/new wasp 5")

    class Overtaken(InThisProcess):
        async def run(self, job, *arguments):
            for text in ("/resume", f"/move {record.moves[5]}", "/new wasp 6"):
                await ann.send(text)
            return job(*arguments)

    await pack_games(world.database, Overtaken(), inf, rest=0)
    assert world.sql("SELECT * FROM packed_moves") == []
    await ann.send("/resume")
    assert ann.saved.moves == record.moves[:6]


async def test_a_game_that_does_not_replay_keeps_its_rows(tmp_path, caplog):
    path = tmp_path / "games.db"
    await asyncio.to_thread(stored_games.fill, path, 3, date(2026, 3, 10), packed=False)
    async with open_database(path) as database:
        async with database.session() as session:
            await session.write("UPDATE moves SET move = '0a0' WHERE game_id = 2 AND ply = 9")
        await pack_all(database)
    assert read(path, "SELECT DISTINCT game_id FROM moves") == [(2,)]
    assert "game 2 is left unpacked" in caplog.text


async def test_a_packed_game_that_no_longer_replays_is_not_resumed(world, ann, caplog):
    record = winning_record("scorpion")
    await set_up(ann, Record(record.variant, record.number, record.moves[:9]))
    await ann.send("/new wasp 5")
    await pack_all(world.database)
    world.sql("UPDATE packed_moves SET moves = x'01'")
    assert "nothing has changed" in (await ann.send("/resume")).text
    assert "does not replay to its last position" in caplog.text
    assert world.sql("SELECT * FROM moves") == []


@pytest.mark.soak
async def test_kills_while_an_old_database_is_packed_lose_nothing(tmp_path):
    count, chance = 600, random.Random(1)
    async with StandIn() as tg, BotProcess(tg, tmp_path) as bot:
        await asyncio.to_thread(stored_games.fill, bot.database, count, date.today(), packed=False)

        def done():
            return read(bot.database, "SELECT count(*) FROM packed_moves")[0][0]

        for _ in range(4):
            before = done()
            await bot.start()
            await until(lambda before=before: done() > before)
            await asyncio.sleep(chance.uniform(0, 0.3))
            await bot.kill()
            loose = read(bot.database, "SELECT count(DISTINCT game_id) FROM moves")[0][0]
            assert 0 < loose == count - done()
        await bot.start()
        await until(lambda: done() == count, seconds=300)
        assert await bot.stop() == 0
    async with open_database(bot.database) as database, database.session() as session:
        for id_ in range(1, count + 1):
            game = await games.get(session, id_)
            line = pack_line(await games.line_so_far(session, game))
            assert line.split() == game.deal.line.split()[: game.ply]
