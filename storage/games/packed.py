"""Games that have ended keep their moves in one short row, until they are taken up again."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.deals import lay_out
from engine.model.position import Position, Variant
from engine.notation.packing import pack_position, unpack_cards, unpack_move, unpack_position
from engine.rules import play
from engine.variants import VARIANTS
from storage.database import Session
from storage.errors import StorageError
from storage.games.codes import MoveRow, decode_moves, decode_plies, encode_plies
from storage.models import Game

# Steps from game to game in the two tables, so its cost does not grow with the packed games.
_NEXT_GAMES = """
    WITH RECURSIVE ids (id) AS (
        SELECT ?1 UNION ALL SELECT (SELECT min(next) FROM (
            SELECT min(game_id) next FROM moves WHERE game_id > ids.id UNION ALL
            SELECT min(game_id) FROM guidance WHERE game_id > ids.id
        )) FROM ids WHERE id IS NOT NULL LIMIT ?2 + 1
    )
    SELECT id, ending IS NOT NULL AND coalesce(acted_at, dealt_at) < ?3
    FROM ids CROSS JOIN games USING (id) WHERE id > ?1
"""
_UNCHANGED = "EXISTS (SELECT 1 FROM games WHERE id = ?1 AND revision = ?2 AND ending IS NOT NULL)"


class LooseGame(NamedTuple):
    """A game as it was read for packing."""

    id: int
    revision: int
    start: Position
    rows: Sequence[MoveRow]
    movers: Sequence[int | None]
    automatic: Sequence[bool]


async def next_games(
    session: Session, after: int, count: int, idle_since: float
) -> dict[int, bool]:
    """The next ids that have rows of moves or of guidance, and whether each is due for packing."""
    return {
        id_: bool(due) for id_, due in await session.rows(_NEXT_GAMES, [after, count, idle_since])
    }


async def read_loose(session: Session, game_id: int) -> LooseGame | None:
    found = await session.rows(
        "SELECT revision, variant, dealt_order, position_before, move, mover, automatic"
        " FROM games g LEFT JOIN moves m ON game_id = id AND m.ply <= stored_moves"
        " WHERE id = ? ORDER BY m.ply",
        [game_id],
    )
    if not found or found[0][1] not in VARIANTS:
        return None
    revision, variant, order = found[0][:3]
    moves = [row[3:] for row in found if row[4]]
    return LooseGame(
        game_id,
        revision,
        lay_out(VARIANTS[variant], unpack_cards(order)),
        [(before, move) for before, move, _, _ in moves],
        [mover for _, _, mover, _ in moves],
        [automatic for _, _, _, automatic in moves],
    )


async def pack(session: Session, game: LooseGame, code: bytes) -> None:
    """Does nothing if the game has changed since it was read. Hints will find their lines anew."""
    stamp = game.id, game.revision
    if game.rows:
        await session.write(
            "INSERT INTO packed_moves SELECT id, ?3, ?4, move, position_before FROM games g"
            f" LEFT JOIN moves m ON game_id = id AND m.ply = g.ply WHERE id = ?1 AND {_UNCHANGED}",
            [*stamp, code, _plies_of(True, game.automatic)],
        )
    await session.write_many(
        f"UPDATE movers SET plies = ?4 WHERE game_id = ?1 AND number = ?3 AND {_UNCHANGED}",
        ((*stamp, mover, _plies_of(mover, game.movers)) for mover in set(game.movers) if mover),
    )
    for table in ("moves", "guidance"):
        await session.write(f"DELETE FROM {table} WHERE game_id = ?1 AND {_UNCHANGED}", stamp)


def _plies_of(wanted: int, values: Sequence[int | None]) -> bytes:
    return encode_plies(ply for ply, value in enumerate(values, start=1) if value == wanted)


async def unpack(session: Session, game: Game) -> None:
    """Gives a packed game its rows again. That is slow, so call it before a session's first write.

    Saving the game calls it again, with the writer held, in case it was packed in between.
    """
    found = await session.row(
        "SELECT moves, automatic FROM packed_moves WHERE game_id = ?", [game.id]
    )
    if found is None:
        return
    rows = await _decode(session, game, found[0])
    automatic = decode_plies(found[1])
    await session.write(
        "INSERT OR IGNORE INTO moves SELECT ?, key + 1, json_extract(value, '$[0]'),"
        " json_extract(value, '$[1]'), NULL, json_extract(value, '$[2]') FROM json_each(?)",
        [
            game.id,
            json.dumps(
                [(move, before, ply in automatic) for ply, (before, move) in enumerate(rows, 1)]
            ),
        ],
    )
    people = await session.rows("SELECT number, plies FROM movers WHERE game_id = ?", [game.id])
    await session.write_many(
        "UPDATE moves SET mover = ? WHERE game_id = ? AND ply IN (SELECT value FROM json_each(?))",
        ((number, game.id, json.dumps([*decode_plies(code)])) for number, code in people if code),
    )
    await session.write("UPDATE movers SET plies = NULL WHERE game_id = ?", [game.id])
    await session.write("DELETE FROM packed_moves WHERE game_id = ?", [game.id])


async def move_rows(session: Session, game: Game, first: int, last: int) -> list[MoveRow]:
    """Those plies, packed or not. One statement looks in both places, so it cannot miss them."""
    found = await session.rows(
        "SELECT ply, position_before, move FROM moves WHERE game_id = ?1 AND ply BETWEEN ?2 AND ?3"
        " UNION ALL SELECT 0, NULL, moves FROM packed_moves WHERE game_id = ?1 ORDER BY 1",
        [game.id, first, last],
    )
    if found and not found[0][0]:
        return (await _decode(session, game, found[0][2]))[first - 1 : last]
    return [(before, move) for _, before, move in found]


async def _decode(session: Session, game: Game, code: bytes) -> list[MoveRow]:
    """Raises StorageError unless they lead to the stored position: the rules must have changed."""
    sql = "SELECT ply, stored_moves, position FROM games WHERE id = ?"
    ((ply, count, stored),) = await session.rows(sql, [game.id])
    rows = await session.database.in_slices(decode_moves(game.deal.opening(), code, count))
    if len(rows) < count or (ply and _position_after(game.deal.variant, rows[ply - 1]) != stored):
        raise StorageError(f"packed game {game.id} does not replay to its last position")
    return rows


def _position_after(variant: Variant, row: MoveRow) -> str:
    return pack_position(play(unpack_position(variant, row[0]), unpack_move(row[1])))
