"""How a database is used. It only reads, beside any running bot."""

import sqlite3
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate
from pathlib import Path

from storage.operations.activity import HOURS_KEPT
from storage.operations.condition import reading

DAYS = 28
_FIRST_WITH_ACTIVITY = 3  # of the database's formats
# What an earlier format lacks reads as empty.
_NO_ACTIVITY = """
    CREATE TEMP TABLE played_days (day, chat_id, is_first, in_app);
    CREATE TEMP TABLE hourly_errors (hour, message, count);
    CREATE TEMP TABLE hourly_delays (hour, milliseconds, count);
    CREATE TEMP TABLE blocks (telegram_id);
"""


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    players: int = 0
    new: int = 0
    in_app: int = 0


@dataclass(frozen=True, slots=True)
class Returns:
    """Of the new players who have had the time to, how many played again."""

    new: int
    returned: int


@dataclass(frozen=True, slots=True)
class Played:
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class Delay:
    moves: int
    median_ms: int
    p99_ms: int


@dataclass(frozen=True, slots=True)
class Usage:
    players: int
    groups: int
    games: int
    wins: int
    blocked: int
    players_in_7_days: int
    players_in_28_days: int
    days: list[Day]  # today is the last
    back_next_day: Returns
    back_within_week: Returns
    variants: dict[str, Played]  # the most played first
    errors: dict[str, int]  # the most frequent first; of the last 24 hours, as is the delay
    delay: Delay | None


def read_usage(path: Path, now: datetime) -> Usage:
    """It blocks, and on its own connection so that play need not wait. Raises UnusableDatabase."""
    today, first_hour = now.date(), int(now.timestamp() // 3600) - HOURS_KEPT
    with reading(path) as (db, version):
        if version < _FIRST_WITH_ACTIVITY:
            db.executescript(f"PRAGMA temp_store = MEMORY; {_NO_ACTIVITY}")
        db.execute("BEGIN")  # so that the figures agree with each other
        players, groups, blocked, in_week, in_month = db.execute(
            "SELECT (SELECT count(*) FROM (SELECT user_id FROM movers UNION SELECT telegram_id"
            "  FROM chats WHERE telegram_id > 0 AND id IN (SELECT chat_id FROM games))),"
            " (SELECT count(*) FROM chats WHERE telegram_id < 0 AND reachable),"
            " (SELECT count(*) FROM blocks),"
            " (SELECT count(DISTINCT chat_id) FROM played_days WHERE day > ?),"
            " (SELECT count(DISTINCT chat_id) FROM played_days WHERE day > ?)",
            (_ago(today, 7), _ago(today, DAYS)),
        ).fetchone()
        variants = {
            variant: Played(games, wins)
            for variant, games, wins in db.execute(
                "SELECT variant, count(*), sum(ending IS 'won') FROM games"
                " GROUP BY variant ORDER BY 2 DESC, variant"
            )
        }
        errors = db.execute(
            "SELECT message, sum(count) FROM hourly_errors WHERE hour >= ?"
            " GROUP BY message ORDER BY 2 DESC, message",
            (first_hour,),
        ).fetchall()
        return Usage(
            players,
            groups,
            sum(each.games for each in variants.values()),
            sum(each.wins for each in variants.values()),
            blocked,
            in_week,
            in_month,
            _days(db, today),
            _returns(db, today, 1),
            _returns(db, today, 7),
            variants,
            dict(errors),
            _delay(db, first_hour),
        )


def _ago(today: date, days: int) -> str:
    return (today - timedelta(days)).isoformat()


def _days(db: sqlite3.Connection, today: date) -> list[Day]:
    rows = db.execute(
        "SELECT day, count(*), sum(is_first), sum(in_app) FROM played_days WHERE day > ?"
        " GROUP BY day",
        (_ago(today, DAYS),),
    )
    counts = {day: figures for day, *figures in rows}
    days = (today - timedelta(ago) for ago in reversed(range(DAYS)))
    return [Day(day, *counts.get(day.isoformat(), ())) for day in days]


def _returns(db: sqlite3.Connection, today: date, within: int) -> Returns:
    new, returned = db.execute(
        "SELECT count(*), total(EXISTS (SELECT 1 FROM played_days"
        "  WHERE chat_id = debut.chat_id AND day > debut.day AND day <= date(debut.day, ?)))"
        " FROM played_days debut WHERE is_first AND day >= ? AND day < ?",
        (f"+{within} days", _ago(today, within + DAYS), _ago(today, within)),
    ).fetchone()
    return Returns(new, int(returned))


def _delay(db: sqlite3.Connection, first_hour: int) -> Delay | None:
    rows = db.execute(
        "SELECT milliseconds, sum(count) FROM hourly_delays WHERE hour >= ? GROUP BY 1 ORDER BY 1",
        (first_hour,),
    ).fetchall()
    if not rows:
        return None
    within = list(accumulate(count for _, count in rows))
    median, p99 = (
        next(ms for (ms, _), count in zip(rows, within, strict=True) if count >= share * within[-1])
        for share in (0.5, 0.99)
    )
    return Delay(within[-1], median, p99)
