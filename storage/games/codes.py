"""The smallest forms of what is kept for good. Databases hold these, so they never change."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from engine.model.position import Position
from engine.notation.packing import pack_move, pack_position
from engine.rules import legal_moves, play

MoveRow = tuple[str, str]  # the position before a move, and the move, both packed


def encode_moves(start: Position, rows: Sequence[MoveRow]) -> bytes | None:
    """About four bits a move. None unless the rules give just these rows again.

    It is one number, with a digit for each move: its place among the legal moves of that moment,
    sorted by their packed text. The first move is the lowest digit.
    """
    position, number, unit = start, 0, 1
    for before, move in rows:
        options = {pack_move(each): each for each in legal_moves(position)}
        if move not in options or before != pack_position(position):
            return None
        number += unit * sorted(options).index(move)
        unit *= len(options)
        position = play(position, options[move])
    return _as_bytes(number)


def decode_moves(start: Position, code: bytes, count: int) -> Iterator[MoveRow]:
    """The first so many."""
    position, number = start, int.from_bytes(code)
    for _ in range(count):
        options = {pack_move(each): each for each in legal_moves(position)}
        if not options:
            return
        number, digit = divmod(number, len(options))
        move = sorted(options)[digit]
        yield pack_position(position), move
        position = play(position, options[move])


def encode_plies(plies: Iterable[int]) -> bytes:
    """A bit each."""
    return _as_bytes(sum(1 << ply for ply in plies))


def decode_plies(code: bytes) -> set[int]:
    bits = int.from_bytes(code)
    return {ply for ply in range(bits.bit_length()) if bits >> ply & 1}


def encode_line(line: str) -> bytes:
    """Deflates the moves' first letters, then their second, and so on, as those are alike.

    It takes more room than `encode_moves`, but a game's line is read whenever the game is.
    """
    if not line:
        return b""
    deflate = zlib.compressobj(wbits=-9, memLevel=4, strategy=zlib.Z_FILTERED)
    blocks = [
        deflate.compress(f"{''.join(letters)}\n".encode()) + deflate.flush(zlib.Z_BLOCK)
        for letters in zip_longest(*line.split(), fillvalue=" ")
    ]
    return b"".join(blocks) + deflate.flush()


def decode_line(code: bytes | str) -> str:
    """Earlier formats stored the text itself."""
    if isinstance(code, str):
        return code
    letters = zlib.decompress(code, wbits=-9).decode().splitlines() if code else []
    return " ".join(map(str.rstrip, map("".join, zip(*letters, strict=True))))


def _as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)
