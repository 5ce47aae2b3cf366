"""The games that count, and the figures drawn from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.database import Session
from storage.models import DealSpec, Game


class Best(NamedTuple):
    seconds: int | None
    moves: int | None


@dataclass(frozen=True, slots=True)
class Tally:
    """A chat's figures for one variant."""

    played: int
    won: int
    average_seconds: float | None  # of first wins that could set the best time
    best: Best
    flawless_wins: int  # unassisted, with no undo
    random_wins: int  # unassisted, of deals not known to be winnable
    streak: int
    best_streak: int

    @property
    def share_won(self) -> float:
        return self.won / self.played


class Totals(NamedTuple):
    """The whole bot's figures for one variant and kind of deal."""

    played: int = 0
    won: int = 0
    deals: int = 0
    deals_won: int = 0


def records_of(game: Game) -> Best:
    """The figures with which a game may set records. A hint counts as a move."""
    if not game.won or game.assisted:
        return Best(None, None)
    return Best(None if game.batched else round(game.seconds), game.ply + game.hints)


async def add(session: Session, game: Game) -> None:
    """A game of a deal that the chat has won before is a repeat: it can only set records."""
    await session.write(
        "INSERT INTO results (id, game_id, chat_id, variant, number, proven, won, moves, undos,"
        " seconds, record_seconds, record_moves, repeat)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?, ?, ?, ?, ?, ?, ?, EXISTS (SELECT 1 FROM first_wins"
        " WHERE chat_id = ?3 AND variant = ?4 AND number = ?5 AND result < coalesce(?1, 1e18)))",
        [
            game.withdrawn_result,
            game.id,
            game.chat_id,
            game.deal.variant.id,
            game.deal.number,
            game.deal.proven,
            game.won,
            game.ply,
            game.undos,
            round(game.seconds),
            *records_of(game),
        ],
    )


async def withdraw(session: Session, game: Game) -> int | None:
    """Returns the result's place among the others, if the game had one."""
    rows = await session.write_returning(
        "DELETE FROM results WHERE game_id = ? RETURNING id", [game.id]
    )
    return int(rows[0][0]) if rows else None


async def latest_game_ids(session: Session, chat_id: int, limit: int) -> list[int]:
    """Wins and dailies, newest first: the results that people share."""
    rows = await session.rows(
        "SELECT r.game_id FROM results r JOIN games g ON g.id = r.game_id"
        " WHERE r.id IN (SELECT id FROM results WHERE chat_id = ? ORDER BY +id DESC LIMIT 200)"
        " AND (r.won OR g.day IS NOT NULL OR g.ending = 'given up') ORDER BY r.id DESC LIMIT ?",
        [chat_id, limit],
    )
    return [game_id for (game_id,) in rows]


async def _best(session: Session, where: str, *values: object) -> Best:
    sql = f"SELECT min(record_seconds), min(record_moves) FROM results WHERE {where}"
    return Best(*(await session.rows(sql, values))[0])


async def personal_best(session: Session, chat_id: int, variant: Variant) -> Best:
    return await _best(session, "chat_id = ? AND variant = ?", chat_id, variant.id)


async def deal_record(session: Session, deal: DealSpec) -> Best:
    return await _best(session, "variant = ? AND number = ?", deal.variant.id, deal.number)


async def tallies(session: Session, chat_id: int) -> dict[Variant, Tally]:
    # The index is walked in (variant, id) order, which gives the outcomes in playing order.
    rows = await session.rows(
        "SELECT variant, group_concat(iif(repeat, '', won), ''),"
        " avg(iif(repeat, NULL, record_seconds)),"
        " min(record_seconds), min(record_moves),"
        " total(record_moves IS NOT NULL AND undos = 0"
        " AND (record_seconds IS NOT NULL OR NOT repeat)),"
        " total(record_moves IS NOT NULL AND NOT proven AND NOT repeat)"
        " FROM results INDEXED BY results_by_chat WHERE chat_id = ? GROUP BY variant",
        [chat_id],
    )
    found = {}
    for variant, outcomes, average, seconds, moves, flawless, random in rows:
        streaks = [len(run) for run in outcomes.split("0")]
        found[variant] = Tally(
            played=len(outcomes),
            won=sum(streaks),
            average_seconds=average,
            best=Best(seconds, moves),
            flawless_wins=int(flawless),
            random_wins=int(random),
            streak=streaks[-1],
            best_streak=max(streaks),
        )
    return {variant: found[id_] for id_, variant in VARIANTS.items() if id_ in found}


async def totals(session: Session, variant: Variant, proven: bool) -> Totals:
    row = await session.row(
        "SELECT played, won, deals, deals_won FROM variant_totals WHERE variant = ? AND proven = ?",
        [variant.id, proven],
    )
    return Totals(*row or ())


async def played_and_won(session: Session) -> dict[Variant, tuple[int, int]]:
    sql = "SELECT variant, sum(played), sum(won) FROM variant_totals GROUP BY variant"
    return {VARIANTS[id_]: (played, won) for id_, played, won in await session.rows(sql)}


async def win_counts(
    session: Session, variant: Variant, proven: bool, measure: str
) -> Counter[int]:
    """How many wins took each number of `seconds` or `moves`."""
    rows = await session.rows(
        "SELECT value, wins FROM win_counts WHERE variant = ? AND measure = ? AND proven = ?",
        [variant.id, measure, proven],
    )
    return Counter({value: wins for value, wins in rows if wins})


async def trophies(session: Session, chat_id: int) -> set[str]:
    rows = await session.rows("SELECT trophy FROM trophies WHERE chat_id = ?", [chat_id])
    return {trophy for (trophy,) in rows}


async def keep_trophies(session: Session, chat_id: int, earned: Iterable[str]) -> None:
    sql = "INSERT OR IGNORE INTO trophies VALUES (?, ?)"
    await session.write_many(sql, ((chat_id, trophy) for trophy in earned))
