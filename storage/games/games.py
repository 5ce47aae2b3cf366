"""Games and their moves."""

from collections.abc import Container, Sequence
from datetime import date
from functools import lru_cache

from engine.model.moves import Move
from engine.model.position import Position
from engine.notation.packing import (
    pack_cards,
    pack_move,
    pack_position,
    unpack_cards,
    unpack_move,
    unpack_position,
)
from engine.variants import VARIANTS
from storage.database import Session
from storage.games import packed
from storage.games.codes import decode_line, decode_plies, encode_line
from storage.models import DealSpec, Ending, Game, PastMove, Table, new_token
from storage.writer import Row

_PLAIN = (
    "on_time", "rival_game_id", "revision", "ply", "stored_moves", "undos", "seconds",
    "acted_at", "batched", "assisted", "lost_at_ply", "laid", "withdrawn_result", "honours",
    "dealt_at", "hints", "losses", "searched_ply",
)  # fmt: skip
COLUMNS = (
    "g.id, g.chat_id, g.topic, g.token, g.variant, g.number, g.dealt_order, g.line, g.proven,"
    " g.day, g.level, g.position, g.attempt, g.ending, g.photo_id, g.kind,"
    " coalesce(m.position_before, k.last_position_before), coalesce(m.move, k.last_move), "
    + ", ".join(f"g.{name}" for name in _PLAIN)
)
LAST_MOVE = (
    "LEFT JOIN moves m ON m.game_id = g.id AND m.ply = g.ply"
    " LEFT JOIN packed_moves k ON k.game_id = g.id"
)
_SAVE = (
    f"UPDATE games SET position = ?, line = ?, ending = ?, {' = ?, '.join(_PLAIN)} = ?"
    " WHERE id = ? AND revision = ? RETURNING 1"
)
# A game is read for its move, and again to be drawn.
_position = lru_cache(maxsize=256)(unpack_position)
# Its line hardly ever changes, but is read and written with every move.
_decoded_line = lru_cache(maxsize=2048)(decode_line)
_encoded_line = lru_cache(maxsize=2048)(encode_line)


def from_row(row: Row) -> Game:
    id_, chat_id, topic, token, variant_id, number, order, line, proven, day, level = row[:11]
    position, attempt, ending, photo_id, kind, before, move, *plain = row[11:]
    variant = VARIANTS[variant_id]
    day, line = date.fromisoformat(day) if day else None, _decoded_line(line)
    return Game(
        id_,
        chat_id,
        topic,
        token,
        DealSpec(variant, number, unpack_cards(order), line, bool(proven), day, level, kind),
        _position(variant, position),
        attempt,
        ending=Ending(ending) if ending else None,
        photo_id=photo_id,
        may_be_packed=bool(ending),
        last=PastMove(_position(variant, before), unpack_move(move)) if move else None,
        **dict(zip(_PLAIN, plain, strict=True)),
    )


async def _latest(session: Session, where: str, *values: object) -> Game | None:
    row = await session.row(
        f"SELECT {COLUMNS} FROM games g {LAST_MOVE}"
        f" WHERE g.id = (SELECT id FROM games WHERE {where} ORDER BY laid DESC LIMIT 1)",
        values,
    )
    return from_row(row) if row else None


async def get(session: Session, game_id: int | None) -> Game | None:
    return await _latest(session, "id = ?", game_id)


async def by_token(session: Session, token: str) -> Game | None:
    return await _latest(session, "token = ?", token)


async def latest_of_deal(session: Session, table: Table, deal: DealSpec) -> Game | None:
    """The table's last played try at this deal, as the same daily or level."""
    return await _latest(
        session,
        "chat_id = ? AND variant = ? AND number = ? AND topic = ? AND day IS ? AND level IS ?",
        table.chat_id,
        deal.variant.id,
        deal.number,
        table.topic,
        deal.day and deal.day.isoformat(),
        deal.level,
    )


async def create(session: Session, table: Table, deal: DealSpec, on_time: bool) -> Game:
    position, token = deal.opening(), new_token()
    ((id_, attempt, on_time),) = await session.write_returning(
        "INSERT INTO games (chat_id, variant, number, topic, token, dealt_order, proven, line,"
        " day, level, position, kind, on_time, attempt)"
        " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?13,"
        " max(?12, coalesce(max(on_time AND day = ?9 AND acted_at), 0)), count(acted_at) + 1"
        " FROM games WHERE chat_id = ?1 AND variant = ?2 AND number = ?3"
        " RETURNING id, attempt, on_time",
        [
            table.chat_id,
            deal.variant.id,
            deal.number,
            table.topic,
            token,
            pack_cards(deal.order),
            deal.proven,
            encode_line(deal.line),
            deal.day and deal.day.isoformat(),
            deal.level,
            pack_position(position),
            on_time,
            deal.kind,
        ],
    )
    return Game(id_, table.chat_id, table.topic, token, deal, position, attempt, bool(on_time))


async def save(session: Session, game: Game, *, changed: bool) -> None:
    """`changed` raises the revision, which outdates every button shown so far."""
    if game.may_be_packed and not game.ending:
        await session.hold_writer()
        await packed.unpack(session, game)
    game.may_be_packed = bool(game.ending)
    loaded = game.revision
    game.revision += changed
    values = [getattr(game, name) for name in _PLAIN]
    position, line = pack_position(game.position), _encoded_line(game.deal.line)
    await session.write(
        _SAVE, [position, line, game.ending, *values, game.id, loaded], must_match=True
    )


async def add_moves(
    session: Session,
    game: Game,
    moves: Sequence[PastMove],
    mover: int | None = None,
    automatic: Container[int] = (),
) -> None:
    """Stores moves after the cursor. Rows past `stored_moves` are dead, and get overwritten.

    Those at the indexes `automatic` were played by the bot.
    """
    first = game.ply + 1
    if mover:
        await add_mover(session, game, mover)
    await session.write_many(
        "INSERT OR REPLACE INTO moves VALUES"
        " (?1, ?2, ?3, ?4, (SELECT number FROM movers WHERE game_id = ?1 AND user_id = ?5), ?6)",
        (
            (game.id, first + n, pack_move(move), pack_position(before), mover, n in automatic)
            for n, (before, move) in enumerate(moves)
        ),
    )


async def move_at(session: Session, game: Game, ply: int) -> PastMove:
    ((before, move),) = await packed.move_rows(session, game, ply, ply)
    return PastMove(unpack_position(game.deal.variant, before), unpack_move(move))


async def line_so_far(session: Session, game: Game) -> tuple[Move, ...]:
    return tuple(
        unpack_move(move) for _, move in await packed.move_rows(session, game, 1, game.ply)
    )


async def earlier_positions(session: Session, game: Game) -> list[str]:
    """Packed, from the deal up to the one before the current position."""
    return [before for before, _ in await packed.move_rows(session, game, 1, game.ply)]


async def chosen_plies(session: Session, game: Game, count: int) -> list[int]:
    """Of a game in play: the next so many moves that a player chose, or the last `-count`."""
    side = "ply > ?2 AND ply <= ?3 ORDER BY ply" if count > 0 else "ply <= ?2 ORDER BY ply DESC"
    rows = await session.rows(
        f"SELECT ply FROM moves WHERE game_id = ?1 AND NOT automatic AND {side} LIMIT ?4",
        [game.id, game.ply, game.stored_moves, abs(count)],
    )
    return [ply for (ply,) in rows]


async def automatic_after_last(session: Session, game: Game) -> list[PastMove]:
    """Of a game in play: what the bot has played since the last move that a player chose."""
    rows = await session.rows(
        "SELECT position_before, move FROM moves WHERE game_id = ?1 AND ply <= ?2 AND ply >"
        " (SELECT ply FROM moves WHERE game_id = ?1 AND ply <= ?2 AND NOT automatic"
        " ORDER BY ply DESC LIMIT 1) ORDER BY ply",
        [game.id, game.ply],
    )
    return [PastMove(_position(game.deal.variant, b), unpack_move(move)) for b, move in rows]


async def moves_by_others(session: Session, game: Game, user_id: int, after: int) -> int:
    """Of a game in play: how many moves past that ply this person is not known to have chosen."""
    ((count,),) = await session.rows(
        "SELECT count(*) FROM moves WHERE game_id = ?1 AND ply > ?2 AND ply <= ?3"
        " AND NOT automatic AND NOT EXISTS"
        " (SELECT 1 FROM movers WHERE game_id = ?1 AND user_id = ?4 AND number = mover)",
        [game.id, after, game.ply, user_id],
    )
    return int(count)


async def hints_taken(session: Session, game: Game) -> int:
    """On this deal, in any of the chat's tries."""
    ((hints,),) = await session.rows(
        "SELECT max(hints) FROM games WHERE chat_id = ? AND variant = ? AND number = ?",
        [game.chat_id, game.deal.variant.id, game.deal.number],
    )
    return int(hints)


async def movers(session: Session, game: Game) -> list[int]:
    rows = await session.rows("SELECT user_id FROM movers WHERE game_id = ?", [game.id])
    return [user_id for (user_id,) in rows]


async def mover_of(session: Session, game: Game, ply: int) -> int | None:
    """The person who made that move of a group's game, packed or not, if they are known."""
    rows = await session.rows(
        "SELECT user_id, plies, number = (SELECT mover FROM moves WHERE game_id = ?1 AND ply = ?2)"
        " FROM movers WHERE game_id = ?1 AND user_id > 0",
        [game.id, ply],
    )
    found = (who for who, plies, made in rows if made or (plies and ply in decode_plies(plies)))
    return next(found, None)


async def has_moved_in_a_group(session: Session, user_id: int) -> bool:
    return await session.row("SELECT 1 FROM movers WHERE user_id = ?", [user_id]) is not None


async def add_mover(session: Session, game: Game, user_id: int) -> None:
    await session.write(
        "INSERT OR IGNORE INTO movers (game_id, user_id, number)"
        " SELECT ?1, ?2, coalesce(max(number), 0) + 1 FROM movers WHERE game_id = ?1",
        [game.id, user_id],
    )


async def others_have_moved(session: Session, game: Game, user_id: int) -> bool:
    sql = "SELECT 1 FROM movers WHERE game_id = ? AND user_id != ? LIMIT 1"
    return await session.row(sql, [game.id, user_id]) is not None


async def keep_photo(session: Session, game_id: int, photo_id: str) -> None:
    """Inline results cannot upload, so a win's picture is shared by Telegram's id for it."""
    await session.write("UPDATE games SET photo_id = ? WHERE id = ?", [photo_id, game_id])


async def positions_at(session: Session, game: Game, plies: Sequence[int]) -> list[Position]:
    """The position after each of these numbers of moves."""
    rows = await packed.move_rows(session, game, 1, max(plies, default=0) + 1)
    variant = game.deal.variant
    return [
        game.position if ply == game.ply else unpack_position(variant, rows[ply][0])
        for ply in plies
    ]
