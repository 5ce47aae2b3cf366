"""Fills a database with finished games, through the real schema and its triggers."""

import asyncio
import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from engine.deals import dealt_order, opening
from engine.levels import level_deal
from engine.packing import pack_cards, pack_line, pack_position
from engine.variants import SCORPION, VARIANTS
from storage.database import open_database

FIRST_PLAYER = 7_000_000_000  # Telegram ids, clear of the stand-in's
GROUP = -7_000_000_000
GROUP_MEMBERS = 200
GAMES_A_PLAYER = 50
HEAVIEST_SHARE = 50  # the first player has played one game in this many


def fill(path: Path, games: int, today: date, *, with_moves: bool) -> None:
    """One game in five is a daily of the last 30 days, and two in five are won."""

    async def create() -> None:
        async with open_database(path):
            pass

    asyncio.run(create())
    chance, players = random.Random(1), max(games // GAMES_A_PLAYER, GROUP_MEMBERS)
    order, line = pack_cards(dealt_order(SCORPION, 1)), pack_line(level_deal(SCORPION, 1).line)
    position = pack_position(opening(SCORPION, 1))

    def game(id_: int) -> tuple[object, ...]:
        chat_id = 1 if id_ % HEAVIEST_SHARE == 0 else chance.randint(1, players)
        days_ago = chance.randrange(30) if chance.random() < 0.2 else None
        day = None if days_ago is None else (today - timedelta(days_ago)).isoformat()
        number = chance.randint(100, 999_999_999) if days_ago is None else days_ago + 1
        ending = "won" if chance.random() < 0.4 else "given up"
        figures = chance.randint(45, 90), chance.randrange(20), int(chance.lognormvariate(6.2, 0.7))
        deal = chance.choice(list(VARIANTS)), number, chance.random() < 0.8, day
        return id_, chat_id, f"{chance.getrandbits(64):016x}", *deal, ending, *figures

    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        db.executemany(
            "INSERT INTO chats (id, telegram_id, name) VALUES (?, ?, 'Player')",
            [*((n + 1, FIRST_PLAYER + n) for n in range(players)), (players + 1, GROUP)],
        )
        db.execute(f"INSERT INTO members SELECT {players + 1}, id FROM chats LIMIT {GROUP_MEMBERS}")
        db.executemany(
            "INSERT INTO games (id, chat_id, token, variant, number, proven, day, ending, ply,"
            " undos, seconds, topic, attempt, on_time, dealt_order, line, position)"
            f" VALUES ({'?, ' * 11} 0, 1, 1, '{order}', '{line}', '{position}')",
            map(game, range(1, games + 1)),
        )
        db.executescript(_DERIVED)
        if with_moves:
            db.execute(_MOVES)
        db.commit()


_DERIVED = """
    INSERT INTO results SELECT id, id, chat_id, variant, number, proven, ending = 'won', ply,
        undos, seconds, iif(ending = 'won', ply, NULL), iif(ending = 'won', seconds, NULL), 0
        FROM games;
    INSERT OR IGNORE INTO first_wins SELECT chat_id, variant, number, day, 0, ply, undos, seconds,
        id, 1, 0, 0 FROM games WHERE ending = 'won';
    INSERT OR IGNORE INTO daily_wins SELECT chat_id, day, 1 FROM first_wins WHERE day IS NOT NULL;
    INSERT INTO level_progress SELECT chat_id, variant, min(count(*), 100), max(result)
        FROM first_wins GROUP BY chat_id, variant;
"""
_MOVES = """
    INSERT INTO moves WITH RECURSIVE plies (n) AS (SELECT 1 UNION SELECT n + 1 FROM plies LIMIT 90)
    SELECT id, n, '2e5', position, NULL, 0 FROM games CROSS JOIN plies WHERE n <= ply
"""
