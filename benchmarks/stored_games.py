"""Fills a database with finished games, through the real schema. Run, it measures their size."""

import asyncio
import random
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import aclosing, closing
from datetime import date, timedelta
from math import inf
from pathlib import Path
from time import process_time

import click

from bot.services.packing import pack_games
from bot.services.workers.pool import Workers
from engine.deals import dealt_order
from engine.notation.packing import pack_cards, pack_line, pack_move, pack_position
from engine.notation.records import Record, parse_record
from engine.variants import VARIANTS
from storage.database import open_database
from storage.games.codes import encode_line, encode_moves
from storage.models import new_token

FIRST_PLAYER = 7_000_000_000  # Telegram ids, clear of the stand-in's
GROUP = -7_000_000_000
GROUP_MEMBERS = 200
GAMES_A_PLAYER = 50
HEAVIEST_SHARE = 50  # the first player has played one game in this many
_RECORDS = Path(__file__).parents[1] / "tests" / "records"
_PHOTO_ID = "A" * 83  # as long as Telegram's


def wins() -> list[Record]:
    """One of each variant."""
    return [parse_record((_RECORDS / f"{id_}.txt").read_text()) for id_ in VARIANTS]


def fill(
    path: Path, games: int, today: date, *, packed: bool = True, records: Sequence[Record] = ()
) -> None:
    """One game in five is a daily of the last 30 days, and two in five are won.

    A variant's games all have its record as their proof, and as their moves. Those that are given
    up have taken half of them back, and have had hints for them all.
    """

    async def create() -> None:
        async with open_database(path):
            pass

    asyncio.run(create())
    chance, players = random.Random(1), max(games // GAMES_A_PLAYER, GROUP_MEMBERS)
    records = records or wins()

    def game(id_: int) -> tuple[object, ...]:
        chat_id = 1 if id_ % HEAVIEST_SHARE == 0 else chance.randint(1, players)
        days_ago = chance.randrange(30) if chance.random() < 0.2 else None
        day = None if days_ago is None else (today - timedelta(days_ago)).isoformat()
        number = chance.randint(100, 999_999_999) if days_ago is None else days_ago + 1
        ending = "won" if chance.random() < 0.4 else "given up"
        figures = chance.randrange(20), int(chance.lognormvariate(6.2, 0.7))
        deal = number, chance.random() < 0.8, day
        return id_, chat_id, new_token(), *deal, *figures, chance.choice(records).variant.id, ending

    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        _add_patterns(db, records)
        db.executemany(
            "INSERT INTO chats (id, telegram_id, name) VALUES (?, ?, 'Player')",
            [*((n + 1, FIRST_PLAYER + n) for n in range(players)), (players + 1, GROUP)],
        )
        db.execute(f"INSERT INTO members SELECT {players + 1}, id FROM chats LIMIT {GROUP_MEMBERS}")
        db.executemany(_GAME, map(game, range(1, games + 1)))
        db.executescript(_DERIVED + (_PACKED if packed else _LOOSE))


def _add_patterns(db: sqlite3.Connection, records: Sequence[Record]) -> None:
    db.executescript(
        "CREATE TEMP TABLE patterns (variant, ending, dealt_order, line, position, ply, length,"
        " code, PRIMARY KEY (variant, ending));"
        "CREATE TEMP TABLE plies (variant, ply, before, move, PRIMARY KEY (variant, ply));"
    )
    for record in records:
        variant, positions, length = record.variant, record.positions(), len(record.moves)
        rows = list(zip(map(pack_position, positions), map(pack_move, record.moves), strict=False))
        deal = pack_cards(dealt_order(variant, record.number)), encode_line(pack_line(record.moves))
        code = encode_moves(positions[0], rows)
        for ending, ply in (("won", length), ("given up", length // 2)):
            values = variant.id, ending, *deal, pack_position(positions[ply]), ply, length, code
            db.execute("INSERT INTO patterns VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
        plies = [(variant.id, ply, *row) for ply, row in enumerate(rows, start=1)]
        db.executemany("INSERT INTO plies VALUES (?, ?, ?, ?)", plies)


_GAME = f"""
    INSERT INTO games (id, chat_id, token, number, proven, day, undos, seconds, variant, ending,
        topic, attempt, on_time, dealt_order, line, position, ply, stored_moves, revision, dealt_at,
        acted_at, kind, photo_id)
    SELECT ?, ?, ?, ?, ?, ?, ?, ?, variant, ending, 0, 1, 1, dealt_order, line, position, ply,
        length, length, 0.5, 0.5, 'fair', iif(ending = 'won', '{_PHOTO_ID}', NULL)
    FROM patterns WHERE variant = ? AND ending = ?
"""
_DERIVED = """
    INSERT INTO results SELECT id, id, chat_id, variant, number, proven, ending = 'won', ply,
        undos, seconds, iif(ending = 'won', ply, NULL), iif(ending = 'won', seconds, NULL), 0
        FROM games;
    INSERT OR IGNORE INTO first_wins SELECT chat_id, variant, number, day, 0, ply, undos, seconds,
        id, 1, 0, 0 FROM games WHERE ending = 'won';
    INSERT OR IGNORE INTO daily_wins (chat_id, day, on_time)
        SELECT chat_id, day, 1 FROM first_wins WHERE day IS NOT NULL;
    INSERT INTO level_progress SELECT chat_id, variant, min(count(*), 100), max(result)
        FROM first_wins GROUP BY chat_id, variant;
    INSERT OR IGNORE INTO advised_deals
        SELECT chat_id, variant, number FROM games WHERE ending != 'won';
"""
_PACKED = """
    INSERT INTO packed_moves SELECT id, code, x'', move, before
    FROM games CROSS JOIN patterns USING (variant, ending, ply) JOIN plies USING (variant, ply);
"""
_LOOSE = """
    INSERT INTO moves SELECT id, p.ply, move, before, NULL, 0
    FROM games CROSS JOIN plies p USING (variant);
    INSERT OR IGNORE INTO guidance SELECT id, before, move
    FROM games CROSS JOIN plies USING (variant) WHERE ending != 'won';
"""


def bytes_in_use(path: Path) -> int:
    """All pages but the free ones, which new rows take first."""
    with closing(sqlite3.connect(path)) as db:
        ((used,),) = db.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
    return int(used)


async def _pack(path: Path) -> None:
    async with open_database(path) as database, aclosing(Workers()) as workers:
        await pack_games(database, workers.packing, idle_since=inf, rest=0)


@click.command()
@click.option("--games", default=500, help="How many of each variant.")
@click.argument("variants", nargs=-1, type=click.Choice(list(VARIANTS)))
def main(games: int, variants: Sequence[str]) -> None:
    print("Bytes a game, with indexes, results and guidance: before packing, and after")
    for record in wins():
        if variants and record.variant.id not in variants:
            continue
        with tempfile.TemporaryDirectory() as folder:
            empty, path = Path(folder, "empty.db"), Path(folder, "games.db")
            fill(empty, 0, date.today(), records=[record])
            fill(path, games, date.today(), packed=False, records=[record])
            base, loose, started = bytes_in_use(empty), bytes_in_use(path), process_time()
            asyncio.run(_pack(path))
            before, after = ((size - base) / games for size in (loose, bytes_in_use(path)))
            print(
                f"  {record.variant.id}, {len(record.moves)} moves: {before:,.0f}, {after:,.0f}"
                f" ({(process_time() - started) / games * 1000:.1f} ms of the bot's CPU)"
            )


if __name__ == "__main__":
    main()
